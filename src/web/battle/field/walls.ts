import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { chance, fraction, type Random } from "../../../core/random.ts";
import { lit } from "../../art/colour.ts";
import { isolated, type Pen } from "../../art/pen.ts";
import { drawRock, drawTuft } from "../../art/scenery.ts";
import { ellipse, halo, inked, polygon, rounded, shape } from "../../art/shapes.ts";
import type { Landscape } from "./landscapes.ts";
import { anywhere } from "./scatter.ts";

/** On which sides a wall tile has another. */
export interface Joins {
  readonly left: boolean;
  readonly right: boolean;
  readonly above: boolean;
  readonly below: boolean;
}

function drawCourses(
  pen: Pen,
  stone: string,
  top: number,
  rows: number,
  shade: number,
  random: Random,
): void {
  for (let row = 0; row < rows; row++) {
    for (let x = row % 2 ? -56 : -42; x < 42; x += 28) {
      const y = top + row * 14;
      const fill = lit(stone, 0.1 - row * shade + anywhere(random, -0.07, 0.07));
      rounded(pen, [x + 1, y + 0.7, 26, 12.6], 2.5, { fill });
      shape(pen, `M${x + 3} ${y + 2}h21`, { stroke: "#FFFFFF40", width: 1.2 });
    }
  }
}

/** The battlements along a wall that runs away from the eye. */
function drawParapet(pen: Pen, x: number, stone: string): void {
  rounded(pen, [x, -43, 17, 86], 0, { fill: "#0A142438" });
  for (const y of [-40, -12, 16]) {
    rounded(pen, [x, y, 13, 21], 1, { fill: stone, stroke: lit(stone, -0.7), width: 1.5 });
    rounded(pen, [x + 1, y + 1, 11, 13], 1, { fill: lit(stone, 0.65) });
  }
}

function drawIvy(pen: Pen, moss: string, random: Random): void {
  const stem = anywhere(random, -18, 18);
  for (let leaf = 0; leaf < 30; leaf++) {
    const drop = fraction(random);
    ellipse(pen, [stem + anywhere(random, -18, 18) * drop, -12 + drop * 48], 4, 3, {
      fill: lit(moss, anywhere(random, -0.2, 0.25)),
      stroke: lit(moss, -0.55),
      width: 0.7,
    });
  }
}

function drawTorch(pen: Pen): void {
  halo(pen, [0, 2], 2, 44, "#FFC060A0", "#FF903000");
  shape(pen, "M-4 8H4L1 26H-1z", inked("#5E3A1A", 1.5));
  shape(pen, "M0 9Q-11 2 0 -13Q11 2 0 9", { fill: "#FF8A2A" });
  shape(pen, "M0 8Q-5 4 0 -4Q5 4 0 8", { fill: "#FFF0B0" });
}

function drawMasonry(pen: Pen, joins: Joins, landscape: Landscape, random: Random): void {
  const { stone, moss, tuft, litter } = landscape;
  const [left, right] = [joins.left ? -42.5 : -39, joins.right ? 42.5 : 39];
  const [top, bottom] = [joins.above ? -42.5 : -36, joins.below ? 42.5 : 38];
  const edges = [
    joins.left ? "" : `M${left} ${top}V${bottom}`,
    joins.right ? "" : `M${right} ${top}V${bottom}`,
    joins.above ? "" : `M${left} ${top}H${right}`,
    joins.below ? "" : `M${left} ${bottom}H${right}`,
  ];
  const outline = new Path2D(`M${left} ${top}H${right}V${bottom}H${left}z`);
  isolated(pen, () => {
    shape(pen, outline, { fill: lit(stone, -0.16) });
    pen.clip(outline);
    drawCourses(pen, lit(stone, 0.06), -42, 6, 0, random);
    if (!joins.left) drawParapet(pen, left, stone);
    if (!joins.right) drawParapet(pen, right - 13, stone);
    if (joins.below) return;
    rounded(pen, [-43, -18, 86, 60], 0, { fill: lit(stone, -0.62) });
    drawCourses(pen, stone, -18, 4, 0.11, random);
    rounded(pen, [-43, -18, 86, 3], 0, { fill: "#00000044" });
  });
  shape(pen, edges.join(""), { stroke: PALETTE.ink, width: 2.5 });
  const merlon = (x: number, y: number) => {
    rounded(pen, [x, y, 26, 25], 1, { fill: stone, stroke: lit(stone, -0.7), width: 1.8 });
    rounded(pen, [x + 1, y + 1, 24, 10], 1, { fill: lit(stone, 0.65) });
  };
  for (const x of [-35, 9]) {
    if (!joins.below) merlon(x, -43);
    else if (!joins.above) merlon(x, -45);
  }
  if (joins.below) return;
  if (moss && chance(random, 0.5)) drawIvy(pen, moss, random);
  if (litter === "flagstones" && chance(random, 0.3)) drawTorch(pen);
  for (let clump = 0; clump < 2; clump++) drawTuft(pen, [anywhere(random, -36, 36), 40], 8, lit(tuft, 0.2));
}

function drawOutcrop(pen: Pen, joins: Joins, { stone, moss }: Landscape, random: Random): void {
  const rough = (x: number, y: number): Point => [x + anywhere(random, -4, 4), y + anywhere(random, -3, 3)];
  const [left, right] = [joins.left ? -48 : -38, joins.right ? 48 : 38];
  const top = joins.above ? -58 : -42;
  const [west, east] = [rough(left + 4, -12), rough(right - 4, -10)];
  const [westBrow, eastBrow] = [rough(-16, 2), rough(14, 4)];
  const [westFoot, eastFoot] = [rough(-20, 39), rough(18, 40)];
  const [westToe, eastToe] = [rough(left, 32), rough(right, 32)];
  const ridge = [rough(left + 12, top + 8), rough(-4, top), rough(right - 12, top + 7)];
  const tone = lit(stone, anywhere(random, -0.08, 0.08));
  polygon(pen, [west, ...ridge, east, eastToe, eastFoot, westFoot, westToe], {
    stroke: PALETTE.ink,
    width: 5,
  });
  polygon(pen, [west, westBrow, westFoot, westToe], { fill: tone });
  polygon(pen, [westBrow, eastBrow, eastFoot, westFoot], { fill: lit(tone, -0.22) });
  polygon(pen, [eastBrow, east, eastToe, eastFoot], { fill: lit(tone, -0.48) });
  polygon(pen, [west, ...ridge, east, eastBrow, westBrow], { fill: lit(tone, 0.22) });
  shape(pen, `M${eastBrow}l-9 11l3 9M${westBrow}l6 -13l12 -4`, { stroke: lit(tone, -0.45), width: 1.5 });
  if (moss)
    polygon(pen, [...ridge, rough(16, -20), rough(4, -26), rough(-8, -16), rough(-22, -24)], { fill: moss });
  drawRock(pen, rough(anywhere(random, -24, 24), 37), anywhere(random, 6, 11), lit(stone, 0.1));
}

/** Around the middle of its tile. */
export function drawWall(pen: Pen, joins: Joins, landscape: Landscape, random: Random): void {
  if (!joins.right) shape(pen, "M36 -28L53 -14V46L36 40z", { fill: "#0A1E2448" });
  if (!joins.below) shape(pen, "M-38 36H42L46 46H-30z", { fill: "#0A1E2438" });
  (landscape.wall === "masonry" ? drawMasonry : drawOutcrop)(pen, joins, landscape, random);
}
