import { createNoise2D } from "simplex-noise";
import type { Size } from "../../core/grid.ts";
import { fraction, type Random } from "../../core/random.ts";

/** Both run from 0 to 1 on every map. */
export interface Climate {
  readonly elevation: Float64Array;
  readonly moisture: Float64Array;
}

/** How a map compares with the full 100×80, for which distances are given. */
export function scaleOf({ width, height }: Size): number {
  return Math.min(width / 100, height / 80);
}

/** Fractal Brownian motion from 0 to 1: each octave is twice as fine and half as strong as the last. */
function fractalNoise(
  { width, height }: Size,
  random: Random,
  octaves: number,
  frequency: number,
): Float64Array {
  const noise = createNoise2D(() => fraction(random));
  const field = new Float64Array(width * height).fill(0.5);
  const totalStrength = 2 - 2 / (1 << octaves);
  for (let octave = 0; octave < octaves; octave++) {
    const step = frequency * (1 << octave);
    const strength = 0.5 / (1 << octave) / totalStrength;
    // The noise is zero at its origin, which would give every map the same corner.
    const shift = fraction(random) * 256;
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) {
        field[index] = (field[index] ?? 0) + strength * noise(x * step + shift, y * step);
      }
    }
  }
  return field;
}

export function stretch(field: Float64Array): Float64Array {
  let lowest = Number.POSITIVE_INFINITY;
  let highest = Number.NEGATIVE_INFINITY;
  for (const value of field) {
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  const range = highest - lowest || 1;
  for (let index = 0; index < field.length; index++) field[index] = ((field[index] ?? 0) - lowest) / range;
  return field;
}

const FALLOFF = 0.6;
/** Shares of the way from the edge to the middle: how far a bay can reach in, and how wide the shore slopes. */
const DEEPEST_BAY = 0.2;
const SHORE = 0.14;

/** Lowers the land away from the middle, and down to nothing along a wavering line inside the map's edge. */
function shapeIsland({ width, height }: Size, elevation: Float64Array, random: Random): void {
  const bays = createNoise2D(() => fraction(random));
  for (let y = 0, index = 0; y < height; y++) {
    const down = (2 * y) / (height - 1) - 1;
    for (let x = 0; x < width; x++, index++) {
      const across = (2 * x) / (width - 1) - 1;
      const fromCentre = Math.sqrt((across * across + down * down) / 2);
      // A square with rounded corners leaves room for a faction in each.
      const inland = 1 - Math.sqrt(Math.sqrt(across * across * across * across + down * down * down * down));
      let shore = 1;
      if (inland < DEEPEST_BAY + SHORE) {
        const waver = 0.5 + 0.35 * bays(across * 2, down * 2) + 0.15 * bays(across * 5, down * 5);
        shore = Math.min(1, Math.max(0, inland - DEEPEST_BAY * waver * waver) / SHORE);
      }
      elevation[index] = (elevation[index] ?? 0) * (1 - FALLOFF * fromCentre) * shore;
    }
  }
}

export function drawClimate(size: Size, random: Random): Climate {
  // A smaller map has both fewer and smaller ranges and woods.
  const fineness = 1 / Math.sqrt(scaleOf(size));
  const elevation = fractalNoise(size, random, 4, 0.035 * fineness);
  const moisture = fractalNoise(size, random, 3, 0.045 * fineness);
  shapeIsland(size, elevation, random);
  return { elevation: stretch(elevation), moisture: stretch(moisture) };
}
