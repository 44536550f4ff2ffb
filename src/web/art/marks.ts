import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { isolated, type Pen } from "./pen.ts";
import { type Box, circle, line, rounded, roundedPath, shape } from "./shapes.ts";

/** Diagonal stripes: a tile in danger, told without colour. */
export function drawHatch(pen: Pen, box: Box, stripe: string, ground: string, spacing = 12): void {
  const [x, y, width, height] = box;
  const tile = roundedPath(box, 7);
  isolated(pen, () => {
    shape(pen, tile, { fill: ground });
    pen.clip(tile);
    for (let across = -height; across < width; across += spacing) {
      const foot: Point = [x + across, y + height];
      line(pen, [foot, [x + across + height, y]], stripe, spacing * 0.3);
    }
  });
}

/** A tile that can be walked to. */
export function drawReach(pen: Pen, [x, y]: Point, size: number): void {
  const large = size > 40;
  const side = size - (large ? 8 : 5);
  const paint = { fill: `${PALETTE.reach}A4`, stroke: "#BFE3FFB0", width: large ? 1.5 : 1 };
  rounded(pen, [x - side / 2, y - side / 2, side, side], large ? 7 : 4, paint);
  if (large) circle(pen, [x, y], 3.5, { fill: "#E2F2FFC0" });
}
