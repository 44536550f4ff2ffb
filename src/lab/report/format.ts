import type { Interval } from "../statistics.ts";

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
