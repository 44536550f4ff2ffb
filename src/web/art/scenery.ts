import type { Point } from "../../core/grid.ts";
import { lit, mix } from "./colour.ts";
import { type Pen, placed } from "./pen.ts";
import { circle, ellipse, line, rounded, shape } from "./shapes.ts";

// Each stands on `foot`, and is lit from the top left.

const SHADOW = "#0A1E2440";
const BARK = "#54391F";

export function drawPine(pen: Pen, foot: Point, height: number, colour: string): void {
  placed(pen, foot, height / 100, () => {
    ellipse(pen, [16, 0], 36, 13, { fill: SHADOW });
    rounded(pen, [-4.5, -20, 9, 20], 0, { fill: mix(BARK, colour, 0.3) });
    for (const tier of [0, 1, 2]) {
      const [base, reach, needles] = [-12 - tier * 23, 33 - tier * 7.5, lit(colour, tier * 0.06)];
      const sunnyEdge = `M0 ${base - 44}L${-reach} ${base - 2}`;
      shape(pen, `${sunnyEdge}L0 ${base + 5}L${reach} ${base - 2}z`, { fill: lit(needles, -0.3) });
      shape(pen, `${sunnyEdge}L${reach / 10} ${base + 4.5}z`, { fill: needles });
    }
  });
}

const BOUGHS = [
  { x: -20, y: -42, radius: 22 },
  { x: 20, y: -42, radius: 22 },
  { x: 0, y: -64, radius: 27 },
  { x: 0, y: -38, radius: 22 },
];

const LEAF_LAYERS = [
  { shift: 0, size: 1, light: -0.32 },
  { shift: -4, size: 0.8, light: 0 },
  { shift: -9, size: 0.42, light: 0.16 },
];

export function drawOak(pen: Pen, foot: Point, height: number, colour: string): void {
  placed(pen, foot, height / 100, () => {
    ellipse(pen, [16, 0], 42, 15, { fill: SHADOW });
    rounded(pen, [-5, -30, 10, 30], 0, { fill: BARK });
    for (const { shift, size, light } of LEAF_LAYERS) {
      const fill = lit(colour, light);
      for (const { x, y, radius } of BOUGHS)
        circle(pen, [x + shift * 0.8, y + shift], radius * size, { fill });
    }
  });
}

export function drawRock(pen: Pen, foot: Point, size: number, colour = "#9A9CA6"): void {
  placed(pen, foot, size / 100, () => {
    ellipse(pen, [25, 5], 110, 38, { fill: SHADOW });
    shape(pen, "M-100 0L-75 -75L-10 -110L70 -80L100 0L20 25z", { fill: lit(colour, -0.35) });
    shape(pen, "M-100 0L-75 -75L15 -50L20 25z", { fill: colour });
    shape(pen, "M-75 -75L-10 -110L70 -80L15 -50z", { fill: lit(colour, 0.3) });
  });
}

export function drawTuft(pen: Pen, [x, y]: Point, height: number, colour: string): void {
  for (const lean of [-1, 0, 1]) {
    const root: Point = [x + lean * height * 0.25, y];
    const tip: Point = [x + lean * height * 0.6, y - height * (lean ? 0.7 : 1)];
    line(pen, [root, tip], colour, Math.max(1, height / 4.5));
  }
}
