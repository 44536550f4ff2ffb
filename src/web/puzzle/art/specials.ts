import gem from "virtual:icon/cut-diamond";
import hearts from "virtual:icon/hearts";
import key from "virtual:icon/key";
import star from "virtual:icon/round-star";
import { PALETTE } from "../../../core/palette.ts";
import type { Arrow } from "../../../puzzle/cell.ts";
import { drawIcon, drawText } from "../../art/lettering.ts";
import { glowing, linear, type Pen, radial, TURN, turned } from "../../art/pen.ts";
import { circle, halo, inked, rounded, shape } from "../../art/shapes.ts";
import { drawSparkle, FACE, initialOf, OUTLINE, shadowed } from "./tile.ts";

const QUARTERS = { row: [0, 2], column: [1, 3], "four-way": [0, 1, 2, 3] };

/** Arrows have no colour, so they are bare steel. */
export function drawArrow(pen: Pen, arrow: Arrow): void {
  rounded(pen, FACE, 9, {
    fill: radial(pen, [0, 0], 4, 58, "#AEB9CC", "#4B566C", "#222A3B"),
    stroke: "#E4EAF5",
  });
  const head = arrow === "four-way" ? "M0 -5H22V-14L40 0L22 14V5H0z" : "M0 -8H17V-22L40 0L17 22V8H0z";
  const heads = (draw: () => void) => {
    for (const quarter of QUARTERS[arrow]) turned(pen, [0, 0], (quarter * TURN) / 4, draw);
  };
  glowing(pen, "#FFFFFF", 10, 0, () => heads(() => shape(pen, head, { stroke: OUTLINE, width: 5 })));
  heads(() => shape(pen, head, { fill: linear(pen, [0, 0], [34, 0], "#9FAEC8", "#FFFFFF") }));
  circle(pen, [0, 0], 11, {
    fill: radial(pen, [-3, -4], 1, 15, "#FFFFFF", "#8493B0"),
    stroke: OUTLINE,
    width: 2.5,
  });
  glowing(pen, "#FFFFFF", 8, 0, () => drawSparkle(pen, [0, 0], 10));
}

const CROWN = "M-12 9L-15 -9L-6 -2L0 -14L6 -2L15 -9L12 9z";

const INLAYS = new Map([
  ["gem", { icon: gem, light: "#E6FFFB", dark: "#2FE0D0" }],
  ["key", { icon: key, light: "#FFFBE0", dark: "#FFDC6A" }],
  ["star", { icon: star, light: "#FFFFFF", dark: "#FFDC6A" }],
  ["heart", { icon: hearts, light: "#FFC2CC", dark: "#FF4F6E" }],
]);

/** Whatever is to be collected is a round of gold, so that it is never taken for a gem. */
export function drawCollectible(pen: Pen, type: string): void {
  const inlay = INLAYS.get(type);
  const face = inlay ? ["#0E2A44", "#1D5674"] : ["#C98614", "#FFD657"];
  glowing(pen, "#FFC93CAA", 14, 0, () =>
    circle(pen, [0, 2], 31, { fill: "#8A5410", stroke: OUTLINE, width: 4 }),
  );
  circle(pen, [0, -1], 29, { fill: linear(pen, [-20, -25], [20, 25], "#FFF3B0", "#F5B92C", "#C07A12") });
  circle(pen, [0, -1], 22, {
    fill: linear(pen, [-20, -25], [20, 25], ...face),
    stroke: "#8A5410",
    width: 1.5,
  });
  if (inlay) drawIcon(pen, inlay.icon, [0, 0], 36, inlay);
  else if (type === "coin") {
    shape(pen, CROWN, { stroke: "#7A460A", width: 3.5 });
    shape(pen, CROWN, { fill: linear(pen, [0, -14], [0, 9], "#FFFBE0", "#FFDC6A") });
  } else drawText(pen, initialOf(type), [0, -1], 30, { colour: "#FFFBE0", edge: 4, display: true });
  drawSparkle(pen, [-19, -21], 9);
}

const FLASK = "M-8 -28H8V-16A26 26 0 1 1 -8 -16z";

export function drawCure(pen: Pen): void {
  halo(pen, [0, 6], 16, 42, "#7FF3FFAA", "#7FF3FF00");
  shadowed(pen, () => shape(pen, FLASK, { fill: "#CFEFFF", stroke: OUTLINE, width: 4 }));
  circle(pen, [0, 9], 21.5, { fill: radial(pen, [-5, 3], 2, 30, "#6FF0F0", "#12A5C4", "#0A4E86") });
  rounded(pen, [-11, -37, 22, 12], 3, { fill: "#C8935A", stroke: OUTLINE, width: 3 });
  shape(pen, "M-4.5 -4H4.5V4.5H13V13.5H4.5V22H-4.5V13.5H-13V4.5H-4.5z", {
    fill: "#FFFFFF",
    stroke: "#0A3A5E",
  });
  drawSparkle(pen, [-16, -6], 7);
}

export const WARD = "#8FE6FF";

/** The floor of a cell that cannot be converted. */
export function drawWard(pen: Pen): void {
  rounded(pen, FACE, 9, {
    fill: radial(pen, [0, 0], 14, 60, "#1B4B70", "#3E8FB8"),
    stroke: WARD,
    width: 2.5,
  });
  rounded(pen, [-35, -35, 70, 70], 6, { stroke: `${WARD}66`, width: 1.5 });
}

/** Goes over whatever stands on a ward. */
export function drawWardShield(pen: Pen): void {
  shape(pen, "M-40 -37L-29 -41L-18 -37V-28Q-18 -19 -29 -14Q-40 -19 -40 -28z", inked(WARD, 3));
  shape(pen, "M-34 -29L-30 -24L-24 -33", { stroke: PALETTE.ink, width: 2.6 });
}
