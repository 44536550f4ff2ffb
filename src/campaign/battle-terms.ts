import type { Encounter, Opposition } from "../battle/encounter.ts";
import { goalsFor, objectiveFor } from "../battle/objectives/choose.ts";
import { indexOf, offset, type Point } from "../core/grid.ts";
import { deriveSeed } from "../core/random.ts";
import { isWalkable } from "../maps/terrain.ts";
import { stainAt } from "../overworld/blight/stains.ts";
import type { Raid, WorldNode } from "../overworld/components.ts";
import { questAt, templateOf } from "../overworld/quests/queries.ts";
import { threatTypeOf } from "../overworld/setup.ts";
import type { World } from "../overworld/world.ts";
import type { CampaignSetup } from "./setup.ts";

export type BattleTerms = Pick<Encounter, "objective" | "goal" | "blightDepth">;

const SPAN = [-4, -2, 0, 2, 4];
const SAMPLES = SPAN.flatMap((x) => SPAN.map((y): Point => [x, y]));

/** The share of the land within four tiles that is blighted, from every other tile. */
function blightDepthAt(world: World, at: Point): number {
  let land = 0;
  let blighted = 0;
  for (const step of SAMPLES) {
    const tile = offset(at, step);
    if (!isWalkable(world.map, tile)) continue;
    land++;
    if (stainAt(world, tile) !== undefined) blighted++;
  }
  return blighted / Math.max(1, land);
}

/** The objective and the goal follow from the site rather than a draw, so what is shown is what is fought. */
export function battleTerms(
  { setup, world }: { readonly setup: CampaignSetup; readonly world: World },
  node: WorldNode,
  enemy: Pick<Opposition, "faction" | "tag">,
  raid: Raid | undefined,
): BattleTerms {
  const { battle } = setup.content;
  const site = deriveSeed(indexOf(world.map, node.position), (raid ?? node).id);
  const oneOf = <Item>(items: readonly Item[], what: string) => items[deriveSeed(site, what) % items.length];
  const usual =
    node.category === "threat"
      ? oneOf(threatTypeOf(setup.world, node.type).objectives, "objective")
      : "rescue";
  const quest = questAt(world, node.id);
  const wanted = quest && templateOf(world, quest).kind === "escort" ? "escort" : usual;
  const objective = objectiveFor(battle, { defence: raid !== undefined, objective: wanted, ...enemy });
  const hasGoal = deriveSeed(site, "share") % 1000 < 1000 * battle.settings.goalShare;
  const goal = hasGoal ? oneOf(goalsFor(battle, objective), "goal") : undefined;
  const terms = objective
    ? { objective: objective.id, blightDepth: blightDepthAt(world, node.position) }
    : {};
  return goal ? { goal: goal.id, ...terms } : terms;
}
