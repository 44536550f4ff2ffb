import deadWood from "virtual:icon/dead-wood";
import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { lit, mix } from "./colour.ts";
import { drawIcon } from "./lettering.ts";
import { glowing, linear, type Pen, placed } from "./pen.ts";
import { drawOak, drawPine, drawRock, drawTuft } from "./scenery.ts";
import { circle, ellipse, rounded, shape } from "./shapes.ts";

const FOOT: Point = [0, 0];
const DEAD = "#2A2340";
const TENDRIL = "M0 0c-7 -7 -2 -14 3 -13s2 6 -1 4";

function drawPeak(pen: Pen, height: number, colour: string, snowy: boolean): void {
  placed(pen, FOOT, height / 100, () => {
    const summit = `M${(height % 3) * 7 - 7} -100`;
    shape(pen, "M0 14L96 5L40 -30z", { fill: "#10203038" });
    shape(pen, `${summit}L30 -58L66 0L-3 14L-66 0L-33 -46z`, { fill: mix(colour, "#2B3560", 0.55) });
    shape(pen, `${summit}L11 -50L-3 14L-66 0L-33 -46z`, { fill: colour });
    shape(pen, "M-33 -46L-20 -10L-3 14L-66 0z", { fill: lit(colour, -0.13) });
    if (!snowy) return;
    shape(pen, `${summit}L30 -58L18 -62L11 -50z`, { fill: "#B9C8E6" });
    shape(pen, `${summit}L11 -50L-4 -64L-13 -52L-24 -61z`, { fill: "#FFFFFF" });
  });
}

/** Everything that stands on the ground, each drawn with its foot at the origin. */
export const PROP_ART = {
  pine: (pen, size, colour) => drawPine(pen, FOOT, size, colour),
  oak: (pen, size, colour) => drawOak(pen, FOOT, size, colour),
  rock: (pen, size, colour) => drawRock(pen, FOOT, size, colour),
  tuft: (pen, size, colour) => drawTuft(pen, FOOT, size, colour),
  crag: (pen, size, colour) => drawPeak(pen, size, colour, false),
  peak: (pen, size, colour) => drawPeak(pen, size, colour, true),
  flower: (pen, size, colour) => circle(pen, FOOT, size, { fill: colour }),
  knoll(pen, size, colour) {
    const fill = linear(pen, [-10, -9], [10, 0], colour, "#5F9648");
    shape(pen, `M${-size} 0q${size - 1} -17 ${size * 2} 0z`, { fill });
  },
  reeds(pen, size, colour) {
    drawTuft(pen, FOOT, size, colour);
    shape(pen, `M0 ${-size}v-2`, { stroke: "#5A3A22" });
  },
  cactus(pen, size, colour) {
    ellipse(pen, [3, 0], 5, 2, { fill: "#00000033" });
    shape(pen, `M0 0v${-size}m0 8h-4v-4m4 2h4v-4`, { stroke: colour, width: 2.6 });
  },
  snag: (pen, size) => drawIcon(pen, deadWood, [0, -7], size, { light: DEAD, edge: 0 }),
  grave(pen, size, colour) {
    ellipse(pen, [2, 0], 5, 2, { fill: "#00000044" });
    rounded(pen, [-3.5, -size, 7, size], [4, 4, 0, 0], { fill: colour, stroke: DEAD, width: 1 });
  },
  tendril(pen, size, colour) {
    placed(pen, FOOT, size / 13, () => {
      shape(pen, TENDRIL, { stroke: "#04161A", width: 5 });
      shape(pen, TENDRIL, { stroke: colour, width: 2.2 });
    });
  },
  spores(pen, size, colour) {
    glowing(pen, PALETTE.spreader, 7, 0, () => {
      circle(pen, FOOT, size, { fill: colour });
      circle(pen, [6, 3], size * 0.6, { fill: PALETTE.spreader });
    });
  },
  wave: (pen, size, colour) => shape(pen, `M${-size} 0q4 3 8 -1q4 4 8 1`, { stroke: colour, width: 1.3 }),
} satisfies Record<string, (pen: Pen, size: number, colour: string) => void>;

const CROPS = ["#E3C25A", "#D9B04E", "#C5CE5E"];

export function drawFarm(pen: Pen, centre: Point, variant: number): void {
  const crop = CROPS[variant % CROPS.length] ?? "";
  placed(pen, centre, 1, () => {
    if (variant % 2 === 1) pen.rotate(Math.PI / 2);
    rounded(pen, [-12, -11, 24, 22], 3, { fill: crop, stroke: "#6D7A3588", width: 1 });
    shape(pen, "M-9 -7H9M-9 -2H9M-9 3H9M-9 8H9", { stroke: lit(crop, -0.2), width: 1.4 });
  });
}
