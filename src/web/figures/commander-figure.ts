import { PALETTE } from "../../core/palette.ts";
import { lit } from "../art/colour.ts";
import { drawIcon } from "../art/lettering.ts";
import { linear, type Pen, placed, radial, TURN, turned } from "../art/pen.ts";
import { circle, ellipse, inked, rounded, shape } from "../art/shapes.ts";
import { HEAD_BY_NAME, HEADS } from "./heads.ts";
import { outlineOf } from "./icons.ts";

export interface CommanderLook {
  readonly head: string;
  /** Of the cloak, the backdrop and the token. */
  readonly colour: string;
  readonly emblem?: string;
}

const RAYS = 12;

export function drawCommanderHead(pen: Pen, { head, colour }: CommanderLook): void {
  (HEADS.get(head) ?? HEAD_BY_NAME["visored-helm"]).draw(pen, { cloak: lit(colour, -0.2) });
}

/** Head and shoulders against a burst of its colour. It fills a square of 100 around the origin. */
export function drawCommanderBust(pen: Pen, look: CommanderLook): void {
  const { colour, emblem } = look;
  const glow = radial(pen, [0, -8], 8, 68, lit(colour, -0.1), lit(colour, -0.62), lit(colour, -0.88));
  rounded(pen, [-50, -50, 100, 100], 0, { fill: glow });
  for (let ray = 0; ray < RAYS; ray++)
    turned(pen, [0, -4], (ray * TURN) / RAYS, () => shape(pen, "M0 0L-10 -80H10z", { fill: "#FFFFFF12" }));
  const cloth = linear(pen, [-30, 16], [30, 56], lit(colour, 0.1), lit(colour, -0.55));
  shape(pen, "M-46 54Q-44 26 -20 22L-23 10L0 16L23 10L20 22Q44 26 46 54z", inked(cloth, 3));
  shape(pen, "M-15 22L-11 54H11L15 22z", inked(linear(pen, [0, 22], [0, 54], "#4A5878", PALETTE.panel), 2.5));
  const steel = linear(pen, [0, -9], [0, 9], "#E4ECFA", "#66759A");
  for (const side of [-1, 1])
    turned(pen, [side * 33, 36], side * 0.5, () => ellipse(pen, [0, 0], 15, 9, inked(steel, 2.5)));
  placed(pen, [0, 0], 1.36, () => drawCommanderHead(pen, look));
  if (!emblem) return;
  circle(pen, [30, 32], 14.5, inked(PALETTE.gold, 2.5));
  circle(pen, [30, 32], 11.5, { fill: lit(colour, -0.72) });
  drawIcon(pen, outlineOf(emblem, "knight-banner"), [30, 32], 18, { light: "#FFF6D8", edge: 0 });
}
