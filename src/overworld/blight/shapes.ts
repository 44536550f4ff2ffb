import { ORTHOGONAL, type Point } from "../../core/grid.ts";
import { scramble } from "../../core/hash.ts";
import { type GameMap, tileCode } from "../../maps/terrain.ts";
import type { BlightShape } from "../files/blight.ts";

/** All that a shape may go by. */
export interface Surroundings {
  readonly map: GameMap;
  readonly grain: number;
  readonly source: Point;
  readonly home: Point;
  /** The place nearest to the source. */
  readonly prey: Point;
}

export interface Shape {
  /** From a stained tile to those that it can take. */
  readonly steps: readonly Point[];
  /** The cheapest tile within a step is taken first. */
  cost(x: number, y: number, around: Surroundings): number;
}

const FOREST = tileCode("forest");

const LEAPS = [1, -1].flatMap((x) =>
  [2, -2].flatMap((y): Point[] => [
    [x, y],
    [y, x],
  ]),
);

function away(x: number, y: number, from: Point): number {
  return Math.sqrt((x - from[0]) * (x - from[0]) + (y - from[1]) * (y - from[1]));
}

/** From 0 to 1, and unrelated from tile to tile. */
function speckle(x: number, y: number, grain: number): number {
  return scramble(grain + Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca6b)) / 0x1_0000_0000;
}

/** From 0 to 1, in swells about `size` tiles across. */
function swell(x: number, y: number, grain: number, size: number): number {
  const column = Math.floor(x / size);
  const row = Math.floor(y / size);
  const across = x / size - column;
  const down = y / size - row;
  const upper = speckle(column, row, grain) * (1 - across) + speckle(column + 1, row, grain) * across;
  const lower = speckle(column, row + 1, grain) * (1 - across) + speckle(column + 1, row + 1, grain) * across;
  return upper * (1 - down) + lower * down;
}

export const SHAPES: Readonly<Record<BlightShape, Shape>> = {
  tide: {
    steps: ORTHOGONAL,
    cost: (x, y, { source, grain }) => away(x, y, source) + 2.5 * swell(x, y, grain, 4),
  },
  tendrils: {
    steps: ORTHOGONAL,
    cost: (x, y, { source, grain }) => 0.4 * away(x, y, source) + 24 * Math.abs(swell(x, y, grain, 5) - 0.5),
  },
  spores: {
    steps: [...ORTHOGONAL, ...LEAPS],
    cost: (x, y, { source, grain }) =>
      away(x, y, source) + 4 * speckle(x, y, grain) + 5 * swell(x, y, grain, 2),
  },
  wedge: {
    steps: ORTHOGONAL,
    cost: (x, y, { source, home, grain }) =>
      away(x, y, source) + 0.6 * away(x, y, home) + swell(x, y, grain, 3),
  },
  grasping: {
    steps: ORTHOGONAL,
    cost: (x, y, { source, prey, grain }) =>
      away(x, y, source) + 0.7 * away(x, y, prey) + 4 * swell(x, y, grain, 2),
  },
  thicket: {
    steps: ORTHOGONAL,
    cost: (x, y, { map, source, grain }) =>
      0.6 * away(x, y, source) +
      4 * swell(x, y, grain, 3) +
      (map.tiles[y * map.width + x] === FOREST ? 0 : 4),
  },
};
