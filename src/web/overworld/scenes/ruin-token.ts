import { PALETTE } from "../../../core/palette.ts";
import { glowing, linear, type Pen, radial } from "../../art/pen.ts";
import { circle, ellipse, shape } from "../../art/shapes.ts";

export const RUIN_COLOUR = "#E8C98F";
export const RUIN_RADIUS = 20;

const { ink } = PALETTE;
const STEPS = "M-19 16v-5h3v-4h32v4h3v5z";
const ARCH = "M-14 7V-9Q-14 -21 -1 -22L3 -19L0 -15Q-7 -15 -7 -8V7z";
const STUMP = "M7 7V-9L10 -6L12 -11L14 -7V7z";
const JOINTS = "M-14 0h7M-14 -8h7M-11 -17l5 4M7 0h7M-16 11h32";

/** A broken arch with a light in it, around the origin. */
export function drawRuin(pen: Pen): void {
  glowing(pen, "#000A", 7, 3, () => ellipse(pen, [0, 13], 21, 6, { fill: ink }));
  circle(pen, [0, -3], 22, { fill: radial(pen, [0, -3], 2, 22, "#FFE9A8E0", "#FFD45E00") });
  shape(pen, "M-7 7V-8Q-7 -15 0 -15Q7 -15 7 -8V7z", {
    fill: linear(pen, [0, -15], [0, 7], "#2A1F3D", "#F0A93A"),
  });
  const stone = linear(pen, [-14, -22], [14, 16], "#FFF6DF", "#B39A72");
  for (const part of [ARCH, STUMP, STEPS]) shape(pen, part, { stroke: ink, width: 4.5 });
  for (const part of [ARCH, STUMP, STEPS]) shape(pen, part, { fill: stone });
  shape(pen, JOINTS, { stroke: "#6E5B3E", width: 1 });
  shape(pen, "M-14 -6q3 2 1 6t2 6M12 7q1 3 4 4", { stroke: "#4E9A45", width: 2.5 });
  shape(pen, "M0 -7l1.4 3.6 3.6 1.4-3.6 1.4L0 3l-1.4-3.6L-5 -2l3.6-1.4z", { fill: "#FFFFFF" });
}
