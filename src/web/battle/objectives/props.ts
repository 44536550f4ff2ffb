import { PALETTE } from "../../../core/palette.ts";
import { linear, type Pen, placed, turned } from "../../art/pen.ts";
import { circle, ellipse, inked, rounded, shape } from "../../art/shapes.ts";
import { drawShaft } from "../../figures/weapons.ts";

// What objectives and goals put on the board, each around the middle of its tile.

const WOOD = "#B07A44";
const IRON = "#AEB6C8";
const SHADOW = { fill: "#0A142455" };

export function drawWagon(pen: Pen): void {
  drawShaft(pen, "M26 8L41 14", WOOD, 3);
  const canvas = inked(linear(pen, [0, -42], [0, 0], "#FFFBEA", "#C9BFA4"), 3);
  shape(pen, "M-30 -2Q-38 -36 -24 -38Q-12 -34 0 -39Q12 -34 24 -38Q38 -36 30 -2z", canvas);
  shape(pen, "M-12 -35V-3M12 -35V-3", { stroke: "#8A7F6666" });
  shape(pen, "M-7 -32H7V-12L0 -16L-7 -12z", { fill: "#27B6D6", stroke: PALETTE.gold, width: 1.6 });
  rounded(pen, [-33, -5, 66, 17], 3, inked(linear(pen, [0, -5], [0, 12], WOOD, "#6B4424"), 3));
  for (const x of [-18, 18]) {
    circle(pen, [x, 14], 12, inked("#4A2F1A", 3));
    for (const spoke of [0, 1, 2])
      turned(pen, [x, 14], spoke * 1.047, () => shape(pen, "M-9 0H9", { stroke: "#D9A869" }));
    circle(pen, [x, 14], 9.5, { stroke: "#D9A869" });
  }
}

export function drawCage(pen: Pen): void {
  ellipse(pen, [3, 26], 30, 8, SHADOW);
  shape(pen, "M-25 22V-18Q-25 -36 0 -36Q25 -36 25 -18V22z", inked("#1A2238D8", 3));
  shape(pen, "M-14 21Q-15 -3 0 -3Q15 -3 14 21z", inked("#58C4E0"));
  circle(pen, [0, -12], 10.5, inked("#F5CFA6"));
  shape(pen, "M-11 -13Q-10 -25 0 -24Q11 -25 11 -13Q2 -20 -11 -13z", inked("#8A5A2B", 1.5));
  shape(pen, "M-4 -11v1M4 -11v1M-2.5 -5q2.5 -2 5 0", { stroke: PALETTE.ink, width: 1.9 });
  drawShaft(pen, "M-24 20V-18Q-24 -35 0 -35Q24 -35 24 -18V20M-12 20V-32M12 20V-32M-24 5H24", IRON, 2.2);
  circle(pen, [0, -40], 4.5, { stroke: IRON, width: 2.5 });
  rounded(pen, [-29, 19, 58, 8], 2, inked(WOOD, 2.5));
  rounded(pen, [-5, 2, 10, 9], 2, inked(PALETTE.gold, 1.6));
}

export function drawChest(pen: Pen): void {
  placed(pen, [0, 4], 1, () => {
    ellipse(pen, [3, 19], 30, 8, SHADOW);
    const planks = inked(linear(pen, [0, -24], [0, 20], "#C98A4B", "#6B3F1E"), 3);
    shape(pen, "M-25 19V-8Q-25 -23 -12 -23H12Q25 -23 25 -8V19z", planks);
    drawShaft(pen, "M-15 -21V17M15 -21V17M-23 -3H23", PALETTE.gold, 3);
    rounded(pen, [-6, -9, 12, 15], 3, inked("#FFF0B0"));
    circle(pen, [0, -2], 2.2, { fill: PALETTE.ink });
  });
}

/** A hole with square sides and its spoil beside it, unlike the pits that the land came with. */
export function drawDugPit(pen: Pen): void {
  rounded(pen, [-36, -33, 72, 68], 15, inked("#8A6238", 2.5));
  const depth = linear(pen, [0, -28], [0, 12], "#5E3F22", "#1A1210", "#07080F");
  rounded(pen, [-29, -26, 58, 54], 10, inked(depth, 2));
  for (const x of [-24, -6, 14, 28]) ellipse(pen, [x, 31], 8, 4.5, inked("#A87A48", 1.5));
  drawShaft(pen, "M30 -22L37 -40M33 -42l8 3", WOOD, 2.5);
}
