import type { Point } from "../../../core/grid.ts";
import { lit } from "../../art/colour.ts";
import { linear, type Pen, placed } from "../../art/pen.ts";
import { drawRock } from "../../art/scenery.ts";
import { type Box, circle, ellipse, rounded, shape } from "../../art/shapes.ts";

// What squads and mobs duck behind. Each is drawn around the middle of its tile.

const EDGE = "#2E1C10";

const LOG_ENDS: readonly Point[] = [
  [-20, 13],
  [0, 14],
  [20, 13],
  [-10, -4],
  [10, -4],
];

export function drawLogs(pen: Pen): void {
  for (const [x, y] of LOG_ENDS)
    shape(pen, `M${x - 8} ${y - 6}l7 -14l15 5l-5 19z`, { fill: "#7A4E2A", stroke: EDGE });
  for (const end of LOG_ENDS) {
    circle(pen, end, 10, { fill: "#E5BE80", stroke: EDGE });
    circle(pen, end, 5, { stroke: "#B4854A", width: 1.5 });
  }
}

const STACK: readonly Box[] = [
  [-31, 1, 31, 23],
  [0, 2, 31, 23],
  [-15, -20, 31, 23],
];

export function drawBales(pen: Pen): void {
  for (const bale of STACK) {
    const [x, y] = bale;
    rounded(pen, bale, 6, { fill: linear(pen, [x, y], [x + 8, y + 24], "#FBE38A", "#CF9A38"), stroke: EDGE });
    shape(pen, `M${x + 3} ${y + 7}h12m3 4h10m-22 5h14`, { stroke: "#B07E2A", width: 1.2 });
    shape(pen, `M${x + 9} ${y + 1}v21m13 0v-21`, { stroke: "#7A4E2A" });
  }
}

export function drawCrates(pen: Pen): void {
  for (const crate of STACK) {
    const [x, y] = crate;
    rounded(pen, crate, 2, {
      fill: linear(pen, [x, y], [x + 20, y + 24], "#D9A866", "#94622F"),
      stroke: EDGE,
    });
    shape(pen, `M${x + 4} ${y + 4}h23v15h-23zl23 15m0 -15l-23 15`, { stroke: "#5E3A1A", width: 1.8 });
  }
}

export function drawUrns(pen: Pen): void {
  const urn = (at: Point, scale: number, clay: string) =>
    placed(pen, at, scale, () => {
      shape(pen, "M-8 -36H8L6 -30Q24 -20 9 0H-9Q-24 -20 -6 -30z", {
        fill: linear(pen, [-14, -26], [16, -8], lit(clay, 0.3), clay, lit(clay, -0.4)),
        stroke: EDGE,
      });
      shape(pen, "M-14 -18l5 3l4 -3l5 3l5 -3l4 3l5 -3", { stroke: "#3FC4C9" });
      ellipse(pen, [0, -36], 8, 2.5, { fill: EDGE, stroke: lit(clay, 0.3), width: 1.5 });
    });
  urn([2, 16], 1.1, "#B8552F");
  urn([-18, 25], 0.85, "#C9713A");
  urn([19, 26], 0.75, "#A8482C");
}

export function drawReeds(pen: Pen): void {
  for (const [index, x] of [-24, -14, -4, 8, 18, 26].entries()) {
    const [tip, top] = [x * 1.15, -12 - (index % 3) * 6];
    shape(pen, `M${x} 14L${tip} ${top}`, { stroke: "#A9C060", width: 2.5 });
    rounded(pen, [tip - 3, top - 4, 6, 14], 3, { fill: "#8A5A2E", stroke: EDGE, width: 1.5 });
  }
  rounded(pen, [-31, 5, 58, 20], 9, {
    fill: linear(pen, [0, 5], [0, 25], "#8A6A40", "#4A3620"),
    stroke: EDGE,
  });
  shape(pen, "M-24 8q10 5 16 0t18 1", { stroke: "#86B04A", width: 4 });
  ellipse(pen, [24, 15], 7, 10, { fill: "#D2B078", stroke: EDGE });
}

export function drawBoulders(pen: Pen): void {
  drawRock(pen, [0, 8], 22, "#B9A892");
  drawRock(pen, [-16, 22], 17, "#C8B8A0");
  drawRock(pen, [16, 23], 16, "#AE9C88");
}
