import type { Point } from "../../core/grid.ts";

export const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

export const easeInOut = (progress: number) => progress * progress * (3 - 2 * progress);

/** Goes a little past 1 and comes back. */
export const overshoot = (progress: number) => 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;

/** From 0 up to 1 and down again. */
export const arch = (progress: number) => 4 * progress * (1 - progress);

/** Swings to both sides, less each time. */
export const quiver = (progress: number) => Math.sin(progress * Math.PI * 5) * (1 - progress);

/** 1 until `start`, then down to 0. */
export const fading = (progress: number, start: number) => Math.min(1, (1 - progress) / (1 - start));

export function partWay(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
