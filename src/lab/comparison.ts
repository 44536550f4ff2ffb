import { compareText } from "../core/order.ts";
import type { Kind } from "./figures.ts";
import { describeMobs, parseMobList } from "./mob-list.ts";
import { differenceInterval, type Interval, ratio } from "./statistics.ts";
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

/** What `compare --json` prints. */
export interface ComparisonReport {
  readonly kind: Kind;
  readonly seed: number;
  readonly bot?: string;
  readonly a: string;
  readonly b: string;
  readonly results: readonly Difference[];
}

export function mergePairs(...pairs: readonly PairTally[]): PairTally {
  return {
    a: mergeTallies(...pairs.map(({ a }) => a)),
    b: mergeTallies(...pairs.map(({ b }) => b)),
    bothWon: pairs.reduce((total, pair) => total + pair.bothWon, 0),
  };
}

function difference(name: string, runs: number, a: number, b: number, both?: number): Difference {
  return {
    name,
    runs,
    a: ratio(a, runs),
    b: ratio(b, runs),
    difference: ratio(b - a, runs),
    interval: differenceInterval({ wins: a, runs }, { wins: b, runs }, both),
  };
}

export function winRateDifference(name: string, { a, b, bothWon }: PairTally): Difference {
  return difference(name, a.runs, a.wins, b.wins, bothWon);
}

/** One difference for each list of mobs that either version of a wave drew. */
export function listDifferences(wave: string, { a, b }: PairTally): Difference[] {
  const lists = new Set([a, b].flatMap((tally) => [...(tally.tables.lists?.keys() ?? [])]));
  return [...lists].sort(compareText).map((list) => {
    const times = (tally: Tally) => tally.tables.lists?.get(list) ?? 0;
    return difference(`${wave}: ${describeMobs(parseMobList(list))}`, a.runs, times(a), times(b));
  });
}
