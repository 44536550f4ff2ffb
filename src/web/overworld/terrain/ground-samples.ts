import { clamp } from "../../../core/numbers.ts";
import type { Tile } from "../../../maps/terrain.ts";
import type { Box } from "../../art/shapes.ts";
import { type Landscape, TILE } from "./landscape.ts";
import { SoftMask } from "./soft-mask.ts";

/** Where each slowly changing quantity is kept in one reading of the ground. */
export const LAND = 0;
export const CLIFF = 1;
export const SHALLOWS = 2;
export const MOTTLE = 3;
export const SUNLIGHT = 4;
export const FOREST = 5;
export const DESERT = 6;
export const MOUNTAIN = 7;
export const SWAMP = 8;
export const LOBES = 9;
export const RIPPLE = 10;
export const READING_SIZE = 11;

const MARGIN = 3;
const WOBBLE = 6 / TILE;
const CLIFF_HEIGHT = 8 / TILE;
const SHALLOWS_WEIGHTS = [0.04, 0.11, 0.21, 0.28, 0.21, 0.11, 0.04];
const SHALLOWS_REACH = 3;

function landAround(landscape: Landscape, x: number, y: number): number {
  let share = 0;
  for (let down = -SHALLOWS_REACH; down <= SHALLOWS_REACH; down++)
    for (let across = -SHALLOWS_REACH; across <= SHALLOWS_REACH; across++)
      if (landscape.groundAt(x + across, y + down) !== "sea")
        share +=
          (SHALLOWS_WEIGHTS[across + SHALLOWS_REACH] ?? 0) * (SHALLOWS_WEIGHTS[down + SHALLOWS_REACH] ?? 0);
  return share;
}

/**
 * Readings of the ground on a grid over `region`, `perTile` to a tile's side and one more row and column.
 * Noise is the painter's main cost, so all that changes slowly is read here and interpolated for each pixel.
 */
export function sampleGround(
  landscape: Landscape,
  [left, top, width, height]: Box,
  perTile: number,
): Float32Array {
  const { noise } = landscape;
  const padded: Box = [left - MARGIN, top - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
  const maskOf = (ground: Tile) =>
    new SoftMask(padded, (x, y) => Number(landscape.groundAt(x, y) === ground));
  const sea = maskOf("sea");
  const forest = maskOf("forest");
  const desert = maskOf("desert");
  const mountain = maskOf("mountain");
  const swamp = maskOf("swamp");
  const shallows = new SoftMask(padded, (x, y) => landAround(landscape, x, y));
  const rolling = (x: number, y: number) =>
    noise(x, y) * 0.62 + noise(x * 2.1 + 9, y * 2.1) * 0.27 + noise(x * 4.3, y * 4.3 + 5) * 0.11;

  const [columns, rows] = [width * perTile + 1, height * perTile + 1];
  const readings = new Float32Array(columns * rows * READING_SIZE);
  for (let index = 0; index < columns * rows; index++) {
    const start = index * READING_SIZE;
    const x = left + (index % columns) / perTile;
    const y = top + Math.floor(index / columns) / perTile;
    readings[start + MOTTLE] = rolling(x / 4.3, y / 4.3);
    if (shallows.blank) continue;
    readings[start + SHALLOWS] = shallows.at(x, y - 0.13);
    readings[start + RIPPLE] = noise(x / 1.9, y / 1.9);
    const wobbledX = x + noise(x * 0.88, y * 0.88) * WOBBLE;
    const wobbledY = y + noise(x * 0.88 + 40, y * 0.88) * WOBBLE;
    const land = 1 - sea.at(wobbledX, wobbledY);
    readings[start + LAND] = land;
    readings[start + CLIFF] = 1 - sea.at(wobbledX, wobbledY - CLIFF_HEIGHT);
    if (land === 0) continue;
    const slope = rolling((x + 0.1) / 4 + 7, (y + 0.1) / 4) - rolling((x - 0.1) / 4 + 7, (y - 0.1) / 4);
    readings[start + SUNLIGHT] = clamp(slope * 0.52, -0.15, 0.15);
    readings[start + FOREST] = forest.at(wobbledX, wobbledY);
    readings[start + DESERT] = desert.at(wobbledX, wobbledY);
    readings[start + MOUNTAIN] = mountain.at(wobbledX, wobbledY);
    readings[start + SWAMP] = swamp.at(wobbledX, wobbledY);
    readings[start + LOBES] = noise(x * 0.95 + 70, y * 0.95);
  }
  return readings;
}
