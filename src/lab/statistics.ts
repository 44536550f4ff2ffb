import { clamp, sumBy } from "../core/numbers.ts";

/** The range that holds the true figure 95 times in 100. */
export type Interval = readonly [low: number, high: number];

export interface Wins {
  readonly wins: number;
  readonly runs: number;
}

/** The half-width of a 95% interval, in standard errors. */
export const Z = 1.959963984540054;

/**
 * The width, in standard errors, at which `count` intervals all hold together 95 times in 100 (Bonferroni).
 * The quantile is Hastings' approximation, good to 0.0005.
 */
export function zForAll(count: number): number {
  if (count <= 1) return Z;
  const t = Math.sqrt(-2 * Math.log(0.025 / count));
  return (
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
  );
}

/** `part / whole`, and 0 of nothing. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** Wilson's score interval, which stays honest near 0%, near 100% and over few runs. */
export function wilson(wins: number, runs: number, z = Z): Interval {
  if (runs === 0) return [0, 1];
  const centre = (wins + (z * z) / 2) / (runs + z * z);
  const reach = (z * Math.sqrt((wins * (runs - wins)) / runs + (z * z) / 4)) / (runs + z * z);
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
export function differenceInterval(first: Wins, second: Wins, bothWon?: number, z = Z): Interval {
  const together = bothWon === undefined ? 0 : correlation(first, second, bothWon);
  const reach = (one: number, other: number) =>
    Math.sqrt(Math.max(0, one * one - 2 * together * one * other + other * other));
  const [firstRate, secondRate] = [ratio(first.wins, first.runs), ratio(second.wins, second.runs)];
  const [firstLow, firstHigh] = wilson(first.wins, first.runs, z);
  const [secondLow, secondHigh] = wilson(second.wins, second.runs, z);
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

/** The two values, of some in rising order, between which the true median lies. Too few values give none. */
export function medianInterval(
  ascending: readonly (readonly [value: number, times: number])[],
  z = Z,
): Interval | null {
  const count = sumBy(ascending, ([, times]) => times);
  const rank = Math.floor((count + 1 - z * Math.sqrt(count)) / 2);
  const valueAt = (wanted: number) => {
    let seen = 0;
    for (const [value, times] of ascending) {
      seen += times;
      if (seen >= wanted) return value;
    }
    return Number.NaN;
  };
  return rank < 1 ? null : [valueAt(rank), valueAt(count + 1 - rank)];
}
