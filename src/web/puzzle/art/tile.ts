import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawText } from "../../art/lettering.ts";
import { glowing, type Pen, placed } from "../../art/pen.ts";
import { type Box, circle, inked, shape } from "../../art/shapes.ts";

/** A cell's side in the pen's units. Every piece is drawn around the origin, to fit one. */
export const TILE = 88;

export const FACE: Box = [-41, -41, 82, 82];

export const OUTLINE = "#070A14";

export function shadowed(pen: Pen, draw: () => void): void {
  glowing(pen, "#000A", 7, 5, draw);
}

export function drawSparkle(pen: Pen, at: Point, size: number, colour = "#FFFFFF"): void {
  placed(pen, at, size, () => shape(pen, "M0 -1Q0 0 1 0Q0 0 0 1Q0 0 -1 0Q0 0 0 -1", { fill: colour }));
}

export function drawBadge(pen: Pen, text: string, at: Point, fill: string): void {
  circle(pen, at, 13.5, inked(fill, 3));
  drawText(pen, text, at, text.length > 1 ? 15 : 19, { colour: PALETTE.ink });
}

/** A pack's texture, stretched over the cell. */
export function drawPicture(pen: Pen, picture: HTMLImageElement): void {
  pen.drawImage(picture, ...FACE);
}

export function initialOf(name: string): string {
  return [...name.toUpperCase()][0] ?? "?";
}
