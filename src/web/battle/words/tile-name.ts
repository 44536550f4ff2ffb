import type { Point } from "../../../core/grid.ts";

/** "C4": the column's letter and the row's number. */
export function tileName([x, y]: Point): string {
  return `${String.fromCharCode("A".charCodeAt(0) + x)}${y + 1}`;
}
