import * as z from "zod";
import { compareText } from "../core/order.ts";

const count = z.int().min(0);
const byNumber = z.array(z.tuple([z.int(), count])).transform((pairs) => new Map(pairs));
const byName = z.array(z.tuple([z.string(), count])).transform((pairs) => new Map(pairs));

/** Counts kept under a number: a length, a turn, a share or a cell. */
const SERIES = [
  "turns",
  "winTurns",
  "actions",
  "movesToSpare",
  "spreadersByMove",
  "spreadersByCell",
  "cellsTaken",
  "raids",
  "firstRaid",
  "encounters",
  "winEncounters",
  "busyPercent",
  "score",
  "winScore",
  "doomByTurn",
  "startDoom",
  "landLostByTurn",
  "lossLandLost",
  "winPeakLandLost",
] as const;

/** Counts kept under a name: a reason, a mob, an intent, a list of mobs or a kind of case. */
const TABLES = [
  "losses",
  "damageByMob",
  "spawnsByMob",
  "goalsSet",
  "goalsReached",
  "purges",
  "intents",
  "lists",
  "randomPlay",
  "newThreats",
  "winPeaks",
] as const;

export type Series = (typeof SERIES)[number];
export type Table = (typeof TABLES)[number];

/**
 * What some runs came to, in whole numbers only. Sums of whole numbers do not depend on their order, so
 * however runs are split among workers or machines, the merged tally is the same. It can be posted to and
 * from a worker, and does not grow with the number of runs.
 */
export interface Tally {
  runs: number;
  wins: number;
  actions: number;
  /** The lowest numbers of a won and of a lost run, for replays. */
  firstWin: number | null;
  firstLoss: number | null;
  readonly series: { [Name in Series]?: Map<number, number> };
  readonly tables: { [Name in Table]?: Map<string, number> };
}

/** Reads what `tallyToJson` wrote. */
export const tallySchema: z.ZodType<Tally> = z.object({
  runs: count,
  wins: count,
  actions: count,
  firstWin: count.nullable(),
  firstLoss: count.nullable(),
  series: z.partialRecord(z.enum(SERIES), byNumber),
  tables: z.partialRecord(z.enum(TABLES), byName),
});

export function emptyTally(): Tally {
  return { runs: 0, wins: 0, actions: 0, firstWin: null, firstLoss: null, series: {}, tables: {} };
}

export function addTo<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** The counts themselves, for whoever adds to them at every move. */
export function openSeries(tally: Tally, name: Series): Map<number, number> {
  tally.series[name] ??= new Map();
  return tally.series[name];
}

export function addToSeries(tally: Tally, name: Series, key: number, amount = 1): void {
  addTo(openSeries(tally, name), key, amount);
}

export function addToTable(tally: Tally, name: Table, key: string, amount = 1): void {
  tally.tables[name] ??= new Map();
  addTo(tally.tables[name], key, amount);
}

/** In rising order of key. */
export function seriesOf(tally: Tally, name: Series): [key: number, count: number][] {
  return [...(tally.series[name] ?? [])].sort(([first], [second]) => first - second);
}

/** The highest count first. */
export function tableOf(tally: Tally, name: Table): [key: string, count: number][] {
  return [...(tally.tables[name] ?? [])].sort(
    (first, second) => second[1] - first[1] || compareText(first[0], second[0]),
  );
}

function earlier(first: number | null, second: number | null): number | null {
  return first === null || second === null ? (first ?? second) : Math.min(first, second);
}

/** The tally of all the runs that these tallies cover. */
export function mergeTallies(...tallies: readonly Tally[]): Tally {
  const merged = emptyTally();
  for (const tally of tallies) {
    merged.runs += tally.runs;
    merged.wins += tally.wins;
    merged.actions += tally.actions;
    merged.firstWin = earlier(merged.firstWin, tally.firstWin);
    merged.firstLoss = earlier(merged.firstLoss, tally.firstLoss);
    for (const name of SERIES) {
      for (const [key, amount] of tally.series[name] ?? []) addToSeries(merged, name, key, amount);
    }
    for (const name of TABLES) {
      for (const [key, amount] of tally.tables[name] ?? []) addToTable(merged, name, key, amount);
    }
  }
  return merged;
}

export function tallyToJson(tally: Tally) {
  return {
    ...tally,
    series: Object.fromEntries(
      SERIES.filter((name) => tally.series[name]).map((name) => [name, seriesOf(tally, name)]),
    ),
    tables: Object.fromEntries(
      TABLES.filter((name) => tally.tables[name]).map((name) => [name, tableOf(tally, name)]),
    ),
  };
}
