import type { Curve } from "../../content/targets-file.ts";
import { clamp } from "../../core/numbers.ts";
import { required } from "../../core/required.ts";

/** What levels are generated to when no target speaks of them. It is the base pack's too. */
export const USUAL_CURVE: Curve = {
  points: [
    { level: 1, winRate: 0.95 },
    { level: 60, winRate: 0.35 },
  ],
  relief: { every: 5, by: 0.15, upTo: 0.95 },
  tolerance: 0.1,
};

export function spanOf({ points }: Curve): { first: number; last: number } {
  return { first: required(points[0], "point").level, last: required(points.at(-1), "point").level };
}

export function isOnCurve(curve: Curve, levelNumber: number): boolean {
  const { first, last } = spanOf(curve);
  return levelNumber >= first && levelNumber <= last;
}

/** Beyond its ends a curve stays level, and its relief goes on. */
export function curveWinRate({ points, relief }: Curve, levelNumber: number): number {
  const passed = points.findLastIndex(({ level }) => level <= levelNumber);
  const index = clamp(passed, 0, points.length - 2);
  const [from, to] = [required(points[index], "point"), required(points[index + 1], "point")];
  const along = clamp((levelNumber - from.level) / (to.level - from.level), 0, 1);
  const line = from.winRate + along * (to.winRate - from.winRate);
  if (!relief || levelNumber % relief.every !== 0) return line;
  return Math.max(line, Math.min(relief.upTo, line + relief.by));
}
