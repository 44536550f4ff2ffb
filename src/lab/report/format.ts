import type { Interval } from "../statistics.ts";

export type WithMedian<Name extends string> = Readonly<Record<Name, number | null>> & {
  readonly medianRuns: Readonly<Record<Name, number>>;
};

/** "41.5%". A rate reads 0% or 100% only when it is exactly that. */
export function formatPercent(share: number): string {
  const text = (share * 100).toFixed(1);
  if (text === "0.0" && share > 0) return "<0.1%";
  return text === "100.0" && share < 1 ? ">99.9%" : `${text}%`;
}

/** "34.9–48.4%". */
export function formatInterval([low, high]: Interval): string {
  return `${(low * 100).toFixed(1)}–${(high * 100).toFixed(1)}%`;
}

/** A difference of two rates, in points: "+12.5". */
export function formatPoints(difference: number): string {
  return `${difference > 0 ? "+" : ""}${(difference * 100).toFixed(1)}`;
}

export function formatCount(count: number | null): string {
  return count === null ? "–" : `${count}`;
}

/** A median with the number of runs that it is of: "12 (n=40)". */
export function formatMedian<Name extends string>(
  figures: WithMedian<NoInfer<Name>> | undefined,
  name: Name,
  format: (median: number) => string = String,
): string {
  if (!figures) return "–";
  const median: number | null = figures[name];
  return median === null ? "–" : `${format(median)} (n=${figures.medianRuns[name]})`;
}
