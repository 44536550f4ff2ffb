import type { Point } from "../../core/grid.ts";
import { lit, mix } from "./colour.ts";
import { isolated, type Pen, radial, TURN } from "./pen.ts";
import { circle, ellipse, polygon, shape } from "./shapes.ts";

export type Mood = "asleep" | "awake" | "ready";

const DARK = "#03170F";
const LOBES = 9;
const OUTLINE_POINTS = 120;
const SPOTS: readonly Point[] = [
  [-19, 13],
  [17, 17],
  [21, -11],
  [2, 23],
];

function blobOutline(spiked: boolean): Point[] {
  return Array.from({ length: OUTLINE_POINTS }, (_, step) => {
    const angle = (step / OUTLINE_POINTS) * TURN;
    const swell = (Math.cos(angle * LOBES) + 1) / 2;
    const radius = spiked ? 27 + swell ** 3 * 12 : 28 + swell * 5;
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
}

function drawOpenEye(pen: Pen, wide: boolean): void {
  const lids = new Path2D(wide ? "M-19 0Q0 -24 19 0Q0 22 -19 0" : "M-17 -1Q0 -10 17 -1Q0 20 -17 -1");
  shape(pen, lids, { fill: "#FBFFE8", stroke: DARK, width: 3.5 });
  isolated(pen, () => {
    pen.clip(lids);
    circle(pen, [0, 0], 9.5, { fill: wide ? "#E8352A" : "#0B8A58" });
    ellipse(pen, [0, 0], 3.2, 8.5, { fill: DARK });
    circle(pen, [-4, -3], 2, { fill: "#FFFFFF" });
  });
}

/** The one-eyed blob, around the origin, within a radius of 42. */
export function drawSpreader(pen: Pen, mood: Mood, colour: string): void {
  const outline = blobOutline(mood === "ready");
  polygon(pen, outline, { stroke: DARK, width: 6 });
  polygon(pen, outline, {
    fill: radial(pen, [-8, -11], 2, 48, lit(colour, 0.6), colour, mix(colour, DARK, 0.65)),
  });
  for (const spot of SPOTS) circle(pen, spot, 2.8, { fill: `${mix(colour, DARK, 0.65)}88` });
  if (mood === "asleep")
    shape(pen, "M-14 -1Q0 12 14 -1M-9 4l-3 5M0 6v6M9 4l3 5", { stroke: DARK, width: 3.5 });
  else drawOpenEye(pen, mood === "ready");
  shape(pen, "M-19 -14Q-14 -21 -7 -22", { stroke: "#FFFFFFB0", width: 3 });
}
