import * as z from "zod";
import type { ChronicleEntry } from "../../history/chronicle.ts";

const censusSchema = z.object({
  tick: z.number(),
  doom: z.number(),

  factions: z.array(z.object({ name: z.string(), strength: z.number(), threats: z.number() })),
});

/** The campaign in figures. */
export interface History {
  /** How things stood as each turn began; for the last, how they ended. */
  readonly censuses: readonly (z.infer<typeof censusSchema> & { readonly turn: number })[];
  readonly raidTurns: readonly number[];
  readonly encountersWon: number;
  count(type: string): number;
}

export function historyOf(entries: readonly ChronicleEntry[]): History {
  const ofType = (...types: string[]) => entries.filter(({ type }) => types.includes(type));
  const censuses = ofType("turn_ended", "game_ended").flatMap(
    ({ data }) => censusSchema.safeParse(data).data ?? [],
  );
  return {
    censuses: [
      ...new Map(censuses.map((census) => [census.tick, { ...census, turn: census.tick + 1 }])).values(),
    ],
    raidTurns: ofType("raid_arrived").map(({ tick }) => tick + 1),
    encountersWon: ofType("encounter_ended").filter(({ data }) => data.won).length,
    count: (type) => ofType(type).length,
  };
}
