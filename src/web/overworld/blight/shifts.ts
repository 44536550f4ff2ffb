import { indexOf, type Point, type Size } from "../../../core/grid.ts";
import { scramble } from "../../../core/hash.ts";
import { clamp } from "../../../core/numbers.ts";
import { easeInOut, quiver } from "../../art/easing.ts";
import type { Shift, ShownStains } from "./shown-stains.ts";
import type { BlightStyle, Stains } from "./styles.ts";

/** From 0 to 1 for a tile that takes `span` of an animation, and whose `turn` is from 0 (first) to 1 (last). */
export function ownProgress(progress: number, turn: number, span: number): number {
  return clamp((progress - turn * (1 - span)) / span, 0, 1);
}

/** The share of a creep, and of a wave, in which one tile turns. */
export const CREEP_SPAN = 0.35;
export const WAVE_SPAN = 0.14;

/** Blight fills these tiles in their order. */
export function creeping(map: Size, tiles: readonly Point[], style: BlightStyle, span = CREEP_SPAN): Shift[] {
  return tiles.map((tile, order) => ({
    index: indexOf(map, tile),
    style,
    amountAt: (progress) => easeInOut(ownProgress(progress, order / tiles.length, span)),
  }));
}

/** One blight takes these tiles from another, one after the other, in the middle of the animation. */
export function overtaking(map: Size, tiles: readonly Point[], style: BlightStyle): Shift[] {
  return tiles.map((tile, order) => ({
    index: indexOf(map, tile),
    style,
    startsAt: 0.25 + (0.5 * order) / tiles.length,
    amountAt: () => 1,
  }));
}

/** A front jerks back and swells again, but stays on its tiles. */
export function flinching(map: Size, front: readonly Point[], style: BlightStyle): Shift[] {
  const amountAt = (progress: number) =>
    1 - 0.49 * Math.abs(quiver(progress * 0.6)) * Math.sqrt(1 - progress);
  return front.map((tile) => ({ index: indexOf(map, tile), style, amountAt }));
}

/** A ring that runs out from `from`, over the nearest of some tiles first and the farthest last. */
export interface Wave {
  readonly from: Point;
  readonly nearest: number;
  readonly farthest: number;
}

const distance = (first: Point, second: Point) => Math.hypot(first[0] - second[0], first[1] - second[1]);

export function waveOver(tiles: readonly Point[], from: Point): Wave {
  const distances = tiles.map((tile) => distance(tile, from));
  const farthest = distances.reduce((most, each) => Math.max(most, each), 1);
  return { from, farthest, nearest: distances.reduce((least, each) => Math.min(least, each), farthest - 1) };
}

export function turnIn({ from, nearest, farthest }: Wave, tile: Point): number {
  return clamp((distance(tile, from) - nearest) / (farthest - nearest), 0, 1);
}

export function receding(map: Size, tiles: readonly Point[], style: BlightStyle, wave: Wave): Shift[] {
  return tiles.map((tile) => {
    const turn = turnIn(wave, tile);
    return {
      index: indexOf(map, tile),
      style,
      amountAt: (progress) => 1 - ownProgress(progress, turn, WAVE_SPAN),
    };
  });
}

/** From what is on show to `stains`, each tile in its own time. */
export function turningInto({ styles, amounts }: ShownStains, stains: Stains): Shift[] {
  return stains.flatMap((wanted, index): Shift[] => {
    const [style, from, to] = [wanted ?? styles[index], amounts[index] ?? 0, wanted ? 1 : 0];
    if (!style || from === to) return [];
    const turn = (scramble(index) % 100) / 100;
    return [{ index, style, amountAt: (progress) => from + (to - from) * ownProgress(progress, turn, 0.6) }];
  });
}
