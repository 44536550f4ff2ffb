import { encounterBot } from "../../../bots/campaign/encounter-bot.ts";
import type { CampaignAction } from "../../../campaign/rules.ts";
import { samePoint } from "../../../core/grid.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import type { MapContext } from "./context.ts";

/** Walks there if need be, then opens the encounter or has the bot play all of it. */
export async function attack({ controller, commander }: MapContext, node: WorldNode, by: "player" | "bot") {
  if (controller.busy.peek()) return controller.hurry();
  if (!samePoint(commander.position, node.position)) {
    if (controller.act({ type: "move", commander: commander.id, to: node.position })) return;
    await controller.shown();
  }
  const engage: CampaignAction = { type: "engage", commander: commander.id };
  if (by === "player" || controller.refusal(engage)) return void controller.act(engage);
  // A win can let its commander fight again, so only the encounter's end says when to stop.
  let opened = false;
  controller.autoplay(
    (state, random) => {
      opened = true;
      return state.encounter ? encounterBot(state, random) : engage;
    },
    ({ encounter }) => opened && !encounter,
  );
}
