import type { WorldSetup } from "../../overworld/setup.ts";
import { turnOf, type World } from "../../overworld/world.ts";
import type { Chronicle, ChronicleEvent } from "./events.ts";

/** The raids that close a campaign of survival are fought in its last turn, not in one after it. */
function withinCampaign({ victory }: WorldSetup, turn: number): number {
  return victory.kind === "survive" ? Math.min(turn, victory.turns) : turn;
}

/** The number of the turn under way, wherever it is shown. */
export function turnShown(world: World): number {
  return withinCampaign(world.setup, turnOf(world));
}

/** Each event with the turn that was shown when it happened. All that End Turn brings is of the turn that it ends. */
export function* newestFirst(
  chronicle: Chronicle,
  setup: WorldSetup,
): Generator<{ event: ChronicleEvent; turn: number }> {
  let ended: number | undefined;
  for (let index = chronicle.length - 1; index >= 0; index--) {
    const event = chronicle[index];
    if (!event) continue;
    const closing = event.type === "game_ended" ? chronicle[index - 1] : event;
    if (closing?.type === "turn_ended") ended = event.tick;
    yield { event, turn: withinCampaign(setup, event.tick === ended ? event.tick : event.tick + 1) };
  }
}
