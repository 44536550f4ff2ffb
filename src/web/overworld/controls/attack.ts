import { encounterBot } from "../../../bots/campaign/encounter-bot.ts";
import type { CampaignAction } from "../../../campaign/rules.ts";
import { samePoint } from "../../../core/grid.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import type { App } from "../../app/context.ts";
import { playsByTouch } from "../../kit/confirm.tsx";
import { AUTO_RESOLVE } from "../../play/use-confirm.ts";
import type { MapContext } from "./context.ts";

type Hands = "player" | "bot";

/** Walks there if need be, then opens the encounter or has the bot play all of it. */
async function fight({ controller, commander }: MapContext, node: WorldNode, by: Hands) {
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

/** On a touch screen, where a battle's own Auto-resolve asks first, so does this one. */
export function attack(context: MapContext, app: App, node: WorldNode, by: Hands): void {
  const { controller, commander } = context;
  const begin = () => void fight(context, node, by);
  if (controller.busy.peek()) controller.hurry();
  else if (by === "player" || !playsByTouch()) begin();
  else {
    const children = `The bot fights ${node.name} to the end, and never retreats. ${commander.name} can lose squads for good.`;
    app.confirm({
      question: AUTO_RESOLVE.question,
      children,
      yes: "Let the bot fight",
      no: "Not now",
      onYes: begin,
    });
  }
}
