import type { Point } from "../../../core/grid.ts";
import type { Box } from "../../art/shapes.ts";

/** The marks that a campaign leaves on the bare land. */
export interface Scenery {
  /** Tiles kept free of trees, because a token stands there. */
  readonly clearings: readonly Point[];
  readonly farms: readonly Point[];
  readonly roads: readonly (readonly Point[])[];
}

export const NO_SCENERY: Scenery = { clearings: [], farms: [], roads: [] };

/** How far, in tiles, a tree or a peak can reach beyond its own tile. */
export const OVERHANG = 2;

/** The part of `scenery` that can show inside `region`. */
export function sceneryWithin(scenery: Scenery, [left, top, width, height]: Box): Scenery {
  const near = ([x, y]: Point) =>
    x >= left - OVERHANG && x < left + width + OVERHANG && y >= top - OVERHANG && y < top + height + OVERHANG;
  return {
    clearings: scenery.clearings.filter(near),
    farms: scenery.farms.filter(near),
    roads: scenery.roads.filter((road) => road.some(near)),
  };
}
