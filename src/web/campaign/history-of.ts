import * as z from "zod";
import type { ChronicleEntry } from "../../history/chronicle.ts";

const censusSchema = z.object({
  tick: z.number(),
  doom: z.number(),
  threats: z.number(),
  playerNodes: z.number(),
  factions: z.array(z.object({ name: z.string(), strength: z.number(), threats: z.number() })),
});

/** The campaign in figures. */
export interface History {
  /** One for each turn's end, and one for the end of the game. */
  readonly censuses: readonly z.infer<typeof censusSchema>[];
  readonly fights: readonly { readonly turn: number; readonly won: boolean }[];
  readonly raidTurns: readonly number[];
  count(type: string): number;
}

export function historyOf(entries: readonly ChronicleEntry[]): History {
  const ofType = (...types: string[]) => entries.filter(({ type }) => types.includes(type));
  const censuses = ofType("turn_ended", "game_ended").flatMap(
    ({ data }) => censusSchema.safeParse(data).data ?? [],
  );
  return {
    // A game won in mid-turn ends one turn later than the census before it, on the same tick.
    censuses: censuses.map((census, index) =>
      census.tick === censuses[index - 1]?.tick && census.threats !== censuses[index - 1]?.threats
        ? { ...census, tick: census.tick + 1 }
        : census,
    ),
    fights: ofType("encounter_ended").map(({ tick, data }) => ({ turn: tick + 1, won: data.won === true })),
    raidTurns: ofType("raid_arrived").map(({ tick }) => tick),
    count: (type) => ofType(type).length,
  };
}
