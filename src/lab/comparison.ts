import { compareText } from "../core/order.ts";
import type { Kind } from "./figures.ts";
import { describeMobs, parseMobList } from "./mob-list.ts";
import { formatPercent } from "./report/format.ts";
import { differenceInterval, type Interval, ratio, zForAll } from "./statistics.ts";
import { mergeTallies, type Tally } from "./tally.ts";

/** Two versions played on the same seeds. */
export interface PairTally {
  readonly a: Tally;
  readonly b: Tally;
  readonly bothWon: number;
}

export interface Difference {
  readonly name: string;
  readonly runs: number;
  /** Win rates or, for spawns, the shares of one list of mobs. */
  readonly a: number;
  readonly b: number;
  /** `b - a`. */
  readonly difference: number;
  readonly interval: Interval;
}

export const FAIL_ON = ["change", "harder", "easier"] as const;

export type FailOn = (typeof FAIL_ON)[number];

/** Of B. Lists of mobs are commoner or rarer. */
export type Verdict = "harder" | "easier" | "commoner" | "rarer" | "no_clear_change";

export interface JudgedDifference extends Difference {
  /** Stricter than `interval` when there are several results, so that chance marks any of them under 1 time in 20. */
  readonly verdict: Verdict;
}

export interface Comparison {
  readonly results: readonly JudgedDifference[];
  /** The names that only A has, and those that only B has. */
  readonly missing: readonly string[];
  readonly added: readonly string[];
}

/** What `compare --json` prints. */
export interface ComparisonReport extends Comparison {
  readonly kind: Kind;
  readonly seed: number;
  readonly bot?: string;
  readonly a: string;
  readonly b: string;
  readonly verdict: "harder" | "easier" | "changed" | "no_clear_change";
  /** With `--fail-on`. */
  readonly failOn?: FailOn;
  readonly passed?: boolean;
}

export function mergePairs(...pairs: readonly PairTally[]): PairTally {
  return {
    a: mergeTallies(...pairs.map(({ a }) => a)),
    b: mergeTallies(...pairs.map(({ b }) => b)),
    bothWon: pairs.reduce((total, pair) => total + pair.bothWon, 0),
  };
}

/** How often something happened in A and in B, and in both on one seed if their runs are paired. */
interface Counts {
  readonly name: string;
  readonly runs: number;
  readonly a: number;
  readonly b: number;
  readonly both?: number;
}

function intervalOf({ runs, a, b, both }: Counts, z?: number): Interval {
  return differenceInterval({ wins: a, runs }, { wins: b, runs }, both, z);
}

function difference(counts: Counts): Difference {
  const { name, runs, a, b } = counts;
  return {
    name,
    runs,
    a: ratio(a, runs),
    b: ratio(b, runs),
    difference: ratio(b - a, runs),
    interval: intervalOf(counts),
  };
}

function winCounts(name: string, { a, b, bothWon }: PairTally): Counts {
  return { name, runs: a.runs, a: a.wins, b: b.wins, both: bothWon };
}

export function winRateDifference(name: string, tally: PairTally): Difference {
  return difference(winCounts(name, tally));
}

/** For each list of mobs that either version of a wave drew. */
function listCounts(wave: string, { a, b }: PairTally): Counts[] {
  const lists = new Set([a, b].flatMap((tally) => [...(tally.tables.lists?.keys() ?? [])]));
  return [...lists].sort(compareText).map((list) => {
    const times = (tally: Tally) => tally.tables.lists?.get(list) ?? 0;
    return { name: `${wave}: ${describeMobs(parseMobList(list))}`, runs: a.runs, a: times(a), b: times(b) };
  });
}

export function judgePairs(
  kind: Kind,
  pairs: readonly { name: string; tally: PairTally }[],
): JudgedDifference[] {
  const ofLists = kind === "spawns";
  const [more, less] = ofLists ? (["commoner", "rarer"] as const) : (["easier", "harder"] as const);
  const all = pairs.flatMap(({ name, tally }) =>
    ofLists ? listCounts(name, tally) : winCounts(name, tally),
  );
  return all.map((counts) => {
    const [low, high] = intervalOf(counts, zForAll(all.length));
    const lower = high < 0 ? less : "no_clear_change";
    return { ...difference(counts), verdict: low > 0 ? more : lower };
  });
}

/** "harder" or "easier" when every clear change goes that way, and the same names are in both. */
export function overallVerdict({ results, missing, added }: Comparison): ComparisonReport["verdict"] {
  if (missing.length + added.length > 0) return "changed";
  const changes = results.map(({ verdict }) => verdict).filter((verdict) => verdict !== "no_clear_change");
  if (changes.length === 0) return "no_clear_change";
  return (
    (["harder", "easier"] as const).find((way) => changes.every((change) => change === way)) ?? "changed"
  );
}

/** A sentence for each thing that `failOn` forbids. What is missing from B always is. */
export function forbiddenChanges({ results, missing, added }: Comparison, failOn: FailOn): string[] {
  const forbids = (verdict: Verdict) =>
    failOn === "change" ? verdict !== "no_clear_change" : verdict === failOn;
  return [
    ...results
      .filter(({ verdict }) => forbids(verdict))
      .map(
        ({ name, verdict, a, b }) =>
          `${name} is ${verdict} in B: ${formatPercent(a)} became ${formatPercent(b)}.`,
      ),
    ...missing.map((name) => `${name} is missing from B.`),
    ...(failOn === "change" ? added : []).map((name) => `${name} is new in B.`),
  ];
}
