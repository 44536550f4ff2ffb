import type { Point } from "../../../core/grid.ts";
import type { Box } from "../../art/shapes.ts";

/** Ground that a threat has spoiled: corruption's living creep, or the dead land around a seat. */
export interface Stain {
  readonly kind: "creep" | "blight";
  readonly at: Point;
  /** In tiles. */
  readonly radius: number;
  readonly colour: string;
}

/** The marks that a campaign leaves on the bare land. */
export interface Scenery {
  /** Tiles kept free of trees, because a token stands there. */
  readonly clearings: readonly Point[];
  readonly farms: readonly Point[];
  readonly roads: readonly (readonly Point[])[];
  readonly stains: readonly Stain[];
}

export const NO_SCENERY: Scenery = { clearings: [], farms: [], roads: [], stains: [] };

/** How far, in tiles, a tree or a ragged edge can reach beyond its own tile. */
export const OVERHANG = 2;

/** The part of `scenery` that can show inside `region`. */
export function sceneryWithin(scenery: Scenery, [left, top, width, height]: Box): Scenery {
  const shows = ([x, y]: Point, reach: number) =>
    x >= left - reach && x < left + width + reach && y >= top - reach && y < top + height + reach;
  const near = (tile: Point) => shows(tile, OVERHANG);
  return {
    clearings: scenery.clearings.filter(near),
    farms: scenery.farms.filter(near),
    roads: scenery.roads.filter((road) => road.some(near)),
    stains: scenery.stains.filter((stain) => shows(stain.at, stain.radius + OVERHANG + 1)),
  };
}

/** 1 well inside a stain, a half at its edge, 0 away from it. Neighbouring stains run together. */
export function stainDepth(stains: readonly Stain[], x: number, y: number): number {
  let depth = 0;
  for (const { at, radius } of stains) {
    const [across, down] = [x - at[0] - 0.5, y - at[1] - 0.5];
    const bearing = Math.atan2(down, across) + at[0] + at[1] * 2;
    const lobes = 0.88 + 0.12 * Math.sin(bearing * 3) + 0.08 * Math.sin(bearing * 5 + at[0]);
    const inside = radius * lobes - Math.sqrt(across * across + down * down);
    depth += Math.max(0, 0.5 + inside / 2);
  }
  return Math.min(depth, 1);
}
