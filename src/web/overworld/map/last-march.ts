import crown from "virtual:icon/crown";
import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { lit } from "../../art/colour.ts";
import { drawIcon } from "../../art/lettering.ts";
import { type Pen, placed, radial } from "../../art/pen.ts";
import { circle, halo, inked, shape } from "../../art/shapes.ts";
import { outlineOf } from "../../figures/icons.ts";
import type { Host } from "./scene.ts";

/** The host is drawn around the origin, within a square this wide. */
export const HOST_EXTENT = 170;

/** From the back rank to the front: how far down it stands, and where each of its soldiers does. */
const RANKS: readonly (readonly [down: number, files: readonly number[]])[] = [
  [-6, [-48, -33, 33, 48]],
  [8, [-56, -41, -26, 26, 41, 56]],
  [22, [-48, -33, -18, 18, 33, 48]],
  [34, [-25, -9, 9, 25]],
];

function drawSoldier(pen: Pen, colour: string): void {
  shape(pen, "M7 6V-24", { stroke: PALETTE.ink, width: 3.5 });
  shape(pen, "M7 6V-22", { stroke: "#B9A27A", width: 1.2 });
  shape(pen, "M7 -31L9.8 -22H4.2z", inked("#E8EEF8", 1.2));
  shape(pen, "M-7 8Q-8 -5 0 -5T7 8z", inked(lit(colour, -0.45), 1.6));
  circle(pen, [0, -8], 5, inked("#39425C", 1.6));
  shape(pen, "M-2.6 -8h1M1.6 -8h1", { stroke: lit(colour, 0.5), width: 1.7 });
}

function drawStandard(pen: Pen, [x, y]: Point, colour: string): void {
  const side = Math.sign(x);
  shape(pen, `M${x} ${y}v46`, { stroke: PALETTE.ink, width: 3.5 });
  shape(
    pen,
    `M${x} ${y}q${side * 14} -5 ${side * 30} 2l${side * -9} 7l${side * 9} 9q${side * -16} -6 ${side * -30} -1z`,
    inked(colour),
  );
  circle(pen, [x, y - 3], 3, inked(PALETTE.gold, 1.2));
}

/** The last march: ranks of spears and two standards around a crowned boss. */
export function drawHost(pen: Pen, { colour, icon }: Pick<Host, "colour" | "icon">): void {
  halo(pen, [0, 4], 30, 78, `${colour}B0`, `${lit(colour, -0.5)}70`, `${colour}00`);
  for (const x of [-30, 30]) drawStandard(pen, [x, -54], colour);
  for (const [down, files] of RANKS)
    for (const x of files) placed(pen, [x, down], 1, () => drawSoldier(pen, colour));
  circle(pen, [0, -8], 26, { fill: PALETTE.ink });
  const fill = radial(pen, [-6, -18], 0, 36, lit(colour, -0.15), lit(colour, -0.8));
  circle(pen, [0, -8], 22, { fill, stroke: PALETTE.gold, width: 3.5 });
  drawIcon(pen, outlineOf(icon), [0, -8], 33, { light: "#FFFFFF", dark: lit(colour, 0.6), edge: 1.2 });
  drawIcon(pen, crown, [0, -44], 38, { light: "#FFE9A8", dark: "#E9A93A", edge: 2 });
}
