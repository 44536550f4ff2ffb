import type { Point, Size } from "../../../core/grid.ts";
import { fraction, type Random } from "../../../core/random.ts";
import { TILE } from "./view.ts";

export function anywhere(random: Random, lowest: number, highest: number): number {
  return lowest + fraction(random) * (highest - lowest);
}

/** How far a point lies outside the board; negative inside it. */
export function beyondBoard(board: Size, [x, y]: Point): number {
  const [halfWidth, halfHeight] = [(board.width * TILE) / 2, (board.height * TILE) / 2];
  const [across, down] = [Math.abs(x - halfWidth) - halfWidth, Math.abs(y - halfHeight) - halfHeight];
  const longer = Math.max(across, down);
  return across > 0 && down > 0 ? Math.hypot(across, down) : longer;
}
