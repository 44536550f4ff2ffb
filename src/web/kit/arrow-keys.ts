import type { Point } from "../../core/grid.ts";

/** The step across a grid that each arrow key asks for. */
export const ARROW_KEYS: ReadonlyMap<string, Point> = new Map<string, Point>([
  ["ArrowUp", [0, -1]],
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowDown", [0, 1]],
]);
