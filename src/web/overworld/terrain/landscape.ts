import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import type { Size } from "../../../core/grid.ts";
import type { GameMap, Tile } from "../../../maps/terrain.ts";

/** The art's unit: everything on the map is drawn for tiles this wide, then scaled. */
export const TILE = 30;
/** Below this many pixels to a tile, the grid and the smaller props would only be dirt. */
export const FINE = 10;

/** A map as the painter sees it: an island in an endless sea. */
export interface Landscape extends Size {
  groundAt(x: number, y: number): Tile;
  readonly noise: NoiseFunction2D;
}

/** All that a landscape is made from, as data: the worker then needs none of the game's code, which is large. */
export interface Survey {
  readonly map: GameMap;
  /** By their codes in the map. */
  readonly grounds: readonly Tile[];
  /** Numbers from 0 to 1 that fix the noise. */
  readonly luck: readonly number[];
}

export function landscapeOf({ map: { width, height, tiles }, grounds, luck }: Survey): Landscape {
  let drawn = 0;
  return {
    width,
    height,
    groundAt: (x, y) =>
      x >= 0 && x < width && y >= 0 && y < height ? (grounds[tiles[y * width + x] ?? 0] ?? "sea") : "sea",
    noise: createNoise2D(() => luck[drawn++] ?? 0),
  };
}
