import { encounterBot } from "../../../bots/campaign/encounter-bot.ts";
import { refusalOf } from "../../../campaign/play.ts";
import { type CampaignAction, campaignRules } from "../../../campaign/rules.ts";
import { indexOf, samePoint } from "../../../core/grid.ts";
import { preview } from "../../../core/rules.ts";
import { counted } from "../../../core/words.ts";
import { Pathfinder } from "../../../maps/paths.ts";
import type { Commander, WorldNode } from "../../../overworld/components.ts";
import { hostileNodes } from "../../../overworld/sides.ts";
import { get } from "../../../overworld/store.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import type { World } from "../../../overworld/world.ts";
import type { CampaignController, Desk } from "./desk.ts";

/** Threats and captured places, the shortest walk first. */
export function hostilesNear(world: World, commander: Commander): WorldNode[] {
  const { map } = world;
  const steps = new Pathfinder(map, 8).distances(map.walkable, [indexOf(map, commander.position)]);
  const stepsTo = ({ position }: WorldNode) => steps[indexOf(map, position)] ?? 0;
  return hostileNodes(world).sort((first, second) => stepsTo(first) - stepsTo(second));
}

/** Why the selected commander cannot walk to `node` and attack it this turn. */
export function attackRefusal(desk: Desk, node: WorldNode): string | undefined {
  const { state, world, commander } = desk;
  const engage: CampaignAction = { type: "engage", commander: commander.id };
  if (samePoint(commander.position, node.position)) return desk.refusal(engage);
  const move: CampaignAction = { type: "move", commander: commander.id, to: node.position };
  const turns = routeOf(world, commander, node.position)?.turns ?? 0;
  return (
    desk.refusal(move) ??
    (turns > 0
      ? `${commander.name} is ${counted(turns, "turn")} away. March there first.`
      : refusalOf(preview(campaignRules, state, move).after, engage)?.message)
  );
}

function whenShown({ busy }: CampaignController): Promise<void> {
  return new Promise((resolve) => {
    if (!busy.peek()) return resolve();
    const stop = busy.subscribe((stillBusy) => {
      if (stillBusy) return;
      stop();
      resolve();
    });
  });
}

/** Walks there if need be, then opens the encounter or has the bot play all of it. */
export async function attack(
  { controller, commander }: Desk,
  node: WorldNode,
  by: "player" | "bot",
): Promise<void> {
  // The panel still shows the world as it was before the step on show, so a second press only hurries that.
  if (controller.busy.peek()) return controller.hurry();
  const { tick } = controller.state.peek().world;
  if (!samePoint(commander.position, node.position))
    controller.act({ type: "move", commander: commander.id, to: node.position });
  await whenShown(controller);
  const engage: CampaignAction = { type: "engage", commander: commander.id };
  const arrived = controller.state.peek();
  const there = samePoint(get(arrived.world.commanders, commander.id).position, node.position);
  if (!there || arrived.world.tick !== tick || refusalOf(arrived, engage)) return;
  if (by === "player") return void controller.act(engage);
  controller.autoplay(
    (state, random) => (state.encounter ? encounterBot(state, random) : engage),
    ({ world, encounter }) => !encounter && get(world.commanders, commander.id).hasFought,
  );
}
