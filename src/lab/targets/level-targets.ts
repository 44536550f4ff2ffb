import { levelNameOf } from "../../content/paths.ts";
import type { Band, Curve, TargetOptions, Targets } from "../../content/targets-file.ts";
import { clamp } from "../../core/numbers.ts";
import { bestBy, compareText } from "../../core/order.ts";
import type { Level } from "../../puzzle/level.ts";
import { curveWinRate, isOnCurve, spanOf, USUAL_CURVE } from "./curve.ts";

type NamedLevel = Pick<Level, "name" | "number">;
type LevelTarget = Targets["levels"][number];

/** The win rate to aim at, and the band around it that will do. */
export interface WantedRate {
  readonly winRate: number;
  readonly min: number;
  readonly max: number;
}

export function middleOf({ min = 0, max = 1 }: Band): WantedRate {
  return { winRate: (min + max) / 2, min, max };
}

function onCurve(curve: Curve, levelNumber: number): WantedRate {
  const winRate = curveWinRate(curve, levelNumber);
  // Rounded, or 0.95 - 0.1 would be a hair off the rate that 85 wins in 100 give.
  const end = (reach: number) => clamp(Number((winRate + reach).toFixed(6)), 0, 1);
  return { winRate, min: end(-curve.tolerance), max: end(curve.tolerance) };
}

function playedAlike(first: TargetOptions = {}, second: TargetOptions = {}): boolean {
  const spelled = (options: TargetOptions) =>
    Object.entries({ bot: "greedy", ...options })
      .map((option) => option.join("=").toLowerCase())
      .sort(compareText)
      .join();
  return spelled(first) === spelled(second);
}

export function isAbout({ level }: LevelTarget, { name }: Pick<Level, "name">): boolean {
  return level === name || levelNameOf(level) === name;
}

function ownBand({ levels }: Targets, level: NamedLevel, options?: TargetOptions): Band | undefined {
  return levels.find(
    (target) => target.winRate && isAbout(target, level) && playedAlike(target.options, options),
  )?.winRate;
}

/** What is wanted of a level when it is played with these options: its own band, or else its place on a curve. */
export function wantedOfLevel(
  targets: Targets | undefined,
  level: NamedLevel,
  options?: TargetOptions,
): WantedRate | undefined {
  const band = targets && ownBand(targets, level, options);
  if (band) return middleOf(band);
  const curve = targets?.curves.find(
    (each) => isOnCurve(each, level.number) && playedAlike(each.options, options),
  );
  return curve && onCurve(curve, level.number);
}

/** The same for the greedy bot, but a level that no target covers goes by the nearest curve. */
export function wantedOfNewLevel(targets: Targets | undefined, level: NamedLevel): WantedRate {
  const nearness = (curve: Curve) => {
    const { first, last } = spanOf(curve);
    return -Math.abs(level.number - clamp(level.number, first, last));
  };
  const curves = targets?.curves.filter(({ options }) => playedAlike(options)) ?? [];
  return wantedOfLevel(targets, level) ?? onCurve(bestBy(curves, nearness) ?? USUAL_CURVE, level.number);
}

/** A curve as a target for each of its levels that has no band of its own. */
export function targetsAlong(curve: Curve, targets: Targets, levels: readonly NamedLevel[]): LevelTarget[] {
  const { options, runs } = curve;
  return levels
    .filter((level) => isOnCurve(curve, level.number) && !ownBand(targets, level, options))
    .map(({ name, number }) => {
      const { min, max } = onCurve(curve, number);
      return { level: name, options, runs, winRate: { min, max } };
    });
}

/** The stretches of a curve that no level has a number in, as "7" or "21–60". */
export function gapsIn(curve: Curve, levels: readonly NamedLevel[]): string[] {
  const { first, last } = spanOf(curve);
  const numbers = levels.map(({ number }) => number).filter((number) => isOnCurve(curve, number));
  const posts = [first - 1, ...numbers.sort((one, other) => one - other)];
  return posts.flatMap((post, index) => {
    const [from, to] = [post + 1, (posts[index + 1] ?? last + 1) - 1];
    if (from > to) return [];
    return from === to ? `${from}` : `${from}–${to}`;
  });
}
