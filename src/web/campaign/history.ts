import { type Chronicle, eventsOfType } from "../../campaign/chronicle/events.ts";
import { newestFirst } from "../../campaign/chronicle/turns.ts";
import type { Census } from "../../overworld/events.ts";
import type { WorldSetup } from "../../overworld/setup.ts";

/** A finished campaign, turn by turn. */
export interface History {
  readonly lastTurn: number;
  /** How things stood as each turn ended, the last one included. */
  readonly censuses: readonly (Census & { readonly turn: number })[];
  /** For each raid, the turn in which it was fought or took its place unopposed. */
  readonly raidTurns: readonly number[];
  readonly encountersWon: number;
}

export function historyOf(chronicle: Chronicle, setup: WorldSetup): History {
  const dated = [...newestFirst(chronicle, setup)].reverse();
  const censuses = dated.flatMap(({ event, turn }) => ("census" in event ? { ...event.census, turn } : []));
  return {
    lastTurn: dated.at(-1)?.turn ?? 1,
    censuses: [...new Map(censuses.map((census) => [census.turn, census])).values()],
    raidTurns: dated
      .filter(({ event }) => event.type === "raid_repelled" || event.type === "place_captured")
      .map(({ turn }) => turn),
    encountersWon: eventsOfType(chronicle, "encounter_ended").filter(({ won }) => won).length,
  };
}
