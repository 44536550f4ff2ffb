import { clamp, sumBy } from "../core/numbers.ts";

/** The range that holds the true figure 95 times in 100. */
export type Interval = readonly [low: number, high: number];

export interface Wins {
  readonly wins: number;
  readonly runs: number;
}

const Z = 1.959963984540054;

/** `part / whole`, and 0 of nothing. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** Wilson's score interval, which stays honest near 0%, near 100% and over few runs. */
export function wilson(wins: number, runs: number): Interval {
  if (runs === 0) return [0, 1];
  const centre = (wins + (Z * Z) / 2) / (runs + Z * Z);
  const reach = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return [wins === 0 ? 0 : centre - reach, wins === runs ? 1 : centre + reach];
}

/** How strongly the outcomes of paired runs go together, with Newcombe's continuity correction. */
function correlation(first: Wins, second: Wins, bothWon: number): number {
  const { runs } = first;
  const margins = first.wins * (runs - first.wins) * second.wins * (runs - second.wins);
  const excess = runs * bothWon - first.wins * second.wins;
  return ratio(excess > 0 ? Math.max(excess - runs / 2, 0) : excess, Math.sqrt(margins));
}

/**
 * Newcombe's interval for the second win rate minus the first. When both played the same seeds, `bothWon`
 * takes out the luck that they share.
 */
export function differenceInterval(first: Wins, second: Wins, bothWon?: number): Interval {
  const together = bothWon === undefined ? 0 : correlation(first, second, bothWon);
  const reach = (one: number, other: number) =>
    Math.sqrt(Math.max(0, one * one - 2 * together * one * other + other * other));
  const [firstRate, secondRate] = [ratio(first.wins, first.runs), ratio(second.wins, second.runs)];
  const [firstLow, firstHigh] = wilson(first.wins, first.runs);
  const [secondLow, secondHigh] = wilson(second.wins, second.runs);
  const difference = secondRate - firstRate;
  return [
    clamp(difference - reach(secondRate - secondLow, firstHigh - firstRate), -1, 1),
    clamp(difference + reach(secondHigh - secondRate, firstRate - firstLow), -1, 1),
  ];
}

/** The median of values that each occurred some number of times; none of no values. */
export function median(occurrences: Iterable<readonly [value: number, times: number]>): number | null {
  const ascending = [...occurrences].sort(([first], [second]) => first - second);
  const half = sumBy(ascending, ([, times]) => times) / 2;
  let seen = 0;
  let lower: number | undefined;
  for (const [value, times] of ascending) {
    seen += times;
    if (seen >= half) lower ??= value;
    if (seen > half) return ((lower ?? value) + value) / 2;
  }
  return null;
}
