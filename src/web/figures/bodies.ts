import { lit } from "../art/colour.ts";
import { linear, type Pen } from "../art/pen.ts";
import { ellipse, inked, rounded, shape } from "../art/shapes.ts";
import { drawShaft } from "./weapons.ts";

// Each stands with its feet 22 below the origin, and faces right.

function cloth(pen: Pen, colour: string): CanvasGradient {
  return linear(pen, [-18, -8], [20, 14], lit(colour, 0.25), colour, lit(colour, -0.4));
}

export function drawWalker(pen: Pen, cloak: string, belt: string): void {
  for (const foot of [-14, 2]) rounded(pen, [foot, 14, 12, 11], 4, inked("#3A2A22", 2.5));
  shape(pen, "M-11 -10Q-20 2 -20 17Q0 24 20 17Q20 2 11 -10z", inked(cloth(pen, cloak), 3));
  shape(pen, "M-17 9L0 12L17 9", { stroke: belt, width: 3 });
}

export function drawPauldrons(pen: Pen, metal: string): void {
  for (const side of [-16, 16]) ellipse(pen, [side, -3], 9, 7, inked(metal, 2.5));
}

export function drawCape(pen: Pen): void {
  shape(
    pen,
    "M-14 -16Q-34 0 -31 22Q-20 17 -12 22H12Q20 17 31 22Q34 0 14 -16z",
    inked(cloth(pen, "#A31E2C"), 3),
  );
}

export function drawBeast(pen: Pen, fur: string): void {
  const hide = inked(cloth(pen, fur), 3);
  shape(pen, "M-22 -2Q-38 -4 -35 -22Q-26 -16 -17 -9z", hide);
  for (const leg of [-14, 14]) rounded(pen, [leg, 6, 8, 16], 3, { ...hide, fill: lit(fur, -0.4) });
  shape(
    pen,
    "M-26 2Q-26 -12 -10 -12L-6 -17L-2 -13L3 -19L7 -14Q22 -14 21 4L15 12V25H6L4 14H-13L-15 25H-25z",
    hide,
  );
  shape(pen, "M9 25v-3M12 25v-3M-22 25v-3M-19 25v-3", { stroke: "#FFFBEA", width: 1.5 });
}

export function drawSpider(pen: Pen, shell: string, marking: string): void {
  for (const side of [-1, 1]) {
    for (const leg of [0, 1, 2]) {
      const knee = `${side * (30 - leg * 4)} ${-14 + leg * 10}`;
      drawShaft(pen, `M0 4L${knee}L${side * (36 - leg * 8)} ${14 + leg * 5}`, lit(shell, 0.25));
    }
  }
  ellipse(pen, [0, -14], 20, 18, inked(cloth(pen, lit(shell, 0.12)), 3));
  shape(pen, "M-6 -28H6L0 -21L6 -14H-6L0 -21z", { fill: marking });
}
