import type { SHARES } from "../content/targets-file.ts";
import type { Table, Tally } from "./tally.ts";

const rowOf = (tally: Tally, table: Table, row: string) => tally.tables[table]?.get(row) ?? 0;

/** What each share counts, and out of what, for reports and targets alike. */
export const SHARE_COUNTS: Record<
  (typeof SHARES)[number],
  (tally: Tally) => readonly [part: number, whole: number]
> = {
  winRate: ({ wins, runs }) => [wins, runs],
  spreadShare: (tally) => [rowOf(tally, "purges", "withSpread"), tally.runs],
  latePeakShare: (tally) => [rowOf(tally, "winPeaks", "late"), tally.wins],
  distantThreatShare(tally) {
    const distant = rowOf(tally, "newThreats", "distant");
    return [distant, distant + rowOf(tally, "newThreats", "near")];
  },
};
