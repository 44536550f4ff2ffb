import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import type { Size } from "../../../core/grid.ts";
import { createRandom, fraction } from "../../../core/random.ts";
import { type GameMap, TILES, type Tile } from "../../../maps/terrain.ts";

/** The art's unit: everything on the map is drawn for tiles this wide, then scaled. */
export const TILE = 30;
/** Below this many pixels to a tile, the grid and the smaller props would only be dirt. */
export const FINE = 10;

/** A map as the painter sees it: an island in an endless sea. */
export interface Landscape extends Size {
  groundAt(x: number, y: number): Tile;
  readonly noise: NoiseFunction2D;
}

const NOISE_SEED = 11;

export function landscapeOf({ width, height, tiles }: GameMap): Landscape {
  const random = createRandom(NOISE_SEED, "cosmetics");
  return {
    width,
    height,
    groundAt: (x, y) =>
      x >= 0 && x < width && y >= 0 && y < height ? (TILES[tiles[y * width + x] ?? 0] ?? "sea") : "sea",
    noise: createNoise2D(() => fraction(random)),
  };
}
