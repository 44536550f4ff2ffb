import type { Point } from "../../../core/grid.ts";
import type { Box } from "../../art/shapes.ts";

/** The side of a square of land, in tiles. */
export const CHUNK = 8;

/** What is in view: the canvas pixel of the map's top left corner, a tile's width, and the canvas's size. */
export interface Viewport {
  readonly origin: Point;
  readonly pixels: number;
  readonly width: number;
  readonly height: number;
}

/** The squares that show, and `border` more on every side. */
export function squaresIn({ origin, pixels, width, height }: Viewport, border: number): Box[] {
  const chunkAt = (offset: number) => Math.floor(offset / pixels / CHUNK);
  const squares: Box[] = [];
  for (let row = chunkAt(-origin[1]) - border; row <= chunkAt(height - origin[1]) + border; row++)
    for (let column = chunkAt(-origin[0]) - border; column <= chunkAt(width - origin[0]) + border; column++)
      squares.push([column * CHUNK, row * CHUNK, CHUNK, CHUNK]);
  return squares;
}

export const isAmong = (square: Box, squares: readonly Box[]) => squares.map(String).includes(String(square));

export function shownAt({ origin, pixels }: Viewport, [x, y, width, height]: Box): Box {
  return [origin[0] + x * pixels, origin[1] + y * pixels, width * pixels, height * pixels];
}
