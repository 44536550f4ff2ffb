import type { Point, Size } from "../../../core/grid.ts";

/** The side of a tile in the units that all battle art is drawn in. */
export const TILE = 84;

/** How the board lies on the screen. Its size is in tiles as shown; `upright` turns it a quarter, west down. */
export interface View extends Size {
  readonly upright: boolean;
}

export function viewOf(board: Size, upright: boolean): View {
  const { width, height } = board;
  return upright ? { width: height, height: width, upright } : { width, height, upright };
}

/** The column and row in which a tile of the board is shown. */
export function shownAt(view: View, [x, y]: Point): Point {
  return view.upright ? [y, view.height - 1 - x] : [x, y];
}

export function tileShownAt(view: View, [column, row]: Point): Point {
  return view.upright ? [view.height - 1 - row, column] : [column, row];
}

/** Also takes a place between tiles. */
export function centreOf(view: View, tile: Point): Point {
  const [column, row] = shownAt(view, tile);
  return [(column + 0.5) * TILE, (row + 0.5) * TILE];
}
