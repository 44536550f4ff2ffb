import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { lit, mix } from "../../art/colour.ts";
import { linear, type Pen, placed, radial } from "../../art/pen.ts";
import { drawRock } from "../../art/scenery.ts";
import { circle, ellipse, halo, inked, shape } from "../../art/shapes.ts";
import { drawMobFigure } from "../../figures/mob-figure.ts";
import type { MobLook } from "../../figures/mob-look.ts";
import { drawShaft } from "../../figures/weapons.ts";
import type { BlightStyle, Look } from "../../overworld/blight/styles.ts";

interface Parts {
  /** The colour of its creep. */
  readonly glow: string;
  readonly body: string;
  head(at: Point, size: number): void;
}

const shaded = (pen: Pen, colour: string) =>
  inked(linear(pen, [-26, -30], [30, 26], lit(colour, 0.42), lit(colour, 0.08), lit(colour, -0.4)), 3);

function flame(pen: Pen, at: Point, scale: number, colour: string): void {
  const tongues =
    "M-16 0Q-27 -18 -13 -34Q-12 -24 -7 -22Q-10 -40 4 -52Q3 -36 12 -28Q15 -32 16 -38Q29 -16 16 0z";
  placed(pen, at, scale, () =>
    shape(pen, tongues, inked(linear(pen, [0, -50], [0, 0], colour, lit(colour, 0.25), "#FFFBE8"), 2.5)),
  );
}

function burrow(pen: Pen, { glow, body, head }: Parts): void {
  drawShaft(pen, "M-24 4L-33 -22M25 4L35 -17", "#E4DCCB", 3);
  shape(pen, "M-38 22Q-36 -6 -17 -20Q-4 -38 13 -24Q35 -10 38 22Q0 33 -38 22z", shaded(pen, body));
  shape(pen, "M-26 -2q5 -6 10 -4M15 -13q7 1 10 8M-7 -22q6 -4 11 -1", { stroke: lit(body, -0.45) });
  shape(pen, "M-19 25Q-20 -9 0 -9Q20 -9 19 25Q0 29 -19 25z", inked("#0B0608", 2.5));
  halo(pen, [0, 16], 0, 19, `${glow}E0`, `${glow}00`);
  head([0, 10], 23);
  drawRock(pen, [-30, 27], 8);
  drawRock(pen, [29, 28], 6);
}

function idol(pen: Pen, { glow, body, head }: Parts): void {
  shape(pen, "M-33 27L-28 14H28L33 27z", shaded(pen, "#5C5870"));
  shape(pen, "M-21 15L-17 -36L0 -52L17 -36L21 15z", shaded(pen, body));
  shape(pen, "M0 -2V24M0 8L-11 14L-20 25M0 4L12 12L19 25M-11 14L-16 2", { stroke: glow, width: 2.4 });
  halo(pen, [0, -18], 0, 24, `${glow}B0`, `${glow}00`);
  head([0, -19], 31);
  for (const x of [-28, 28]) flame(pen, [x, 14], 0.36, glow);
}

function grave(pen: Pen, { glow, body, head }: Parts): void {
  shape(pen, "M-22 10V-24Q-22 -46 0 -46Q22 -46 22 -24V10z", shaded(pen, lit(body, 0.22)));
  shape(pen, "M9 -44l-4 8l6 5M-22 -6l8 2l2 6", { stroke: lit(body, -0.5), width: 1.6 });
  head([0, -19], 27);
  shape(pen, "M-38 27Q-34 4 -22 4H22Q34 4 38 27Q0 33 -38 27z", shaded(pen, "#5A4330"));
  shape(pen, "M-26 24L-19 9H19L26 24z", inked(linear(pen, [0, 9], [0, 26], "#090A12", glow), 2));
  drawShaft(pen, "M9 21L13 5M13 5l-5 -6M13 5l1 -8M13 5l6 -4", "#E8E4D2", 2.2);
}

function pyre(pen: Pen, { glow, body, head }: Parts): void {
  ellipse(pen, [0, 22], 36, 9, inked("#55565F", 2.5));
  flame(pen, [0, 6], 1.12, glow);
  drawShaft(pen, "M-29 22L-8 -8M29 22L8 -8M-13 25L-3 -4M13 25L3 -4", lit(body, 0.2), 6);
  drawShaft(pen, "M-26 13H26", lit(body, 0.32), 5);
  head([0, -1], 26);
}

function vent(pen: Pen, { glow, body, head }: Parts): void {
  flame(pen, [0, -20], 0.66, glow);
  shape(pen, "M-39 25L-27 2L-17 -23H17L25 -2L39 25Q0 33 -39 25z", shaded(pen, lit(body, 0.14)));
  ellipse(pen, [0, -23], 17, 6, inked(radial(pen, [0, -23], 1, 16, "#FFFBE8", glow), 2.5));
  shape(pen, "M-13 -18L-19 -2L-27 10L-26 24M13 -18L18 0L26 12L24 25", { stroke: glow, width: 3.2 });
  head([0, 6], 27);
}

function briars(pen: Pen, { glow, body, head }: Parts): void {
  const thorns = "M-31 -3l-10 -5l9 -3M-20 -29l-5 -10l10 4M8 -37l6 -10l3 12M29 -17l11 -3l-7 10M33 10l9 4l-9 4";
  shape(pen, thorns, inked(PALETTE.preview));
  ellipse(
    pen,
    [0, -3],
    29,
    29,
    inked(radial(pen, [0, -3], 4, 30, "#FFFBE8", glow, mix(glow, PALETTE.ink, 0.4)), 3),
  );
  head([0, -5], 32);
  const stems = "M-34 25Q-42 -26 -6 -35Q34 -38 32 4Q30 26 -2 22Q-26 18 -24 -8M36 26Q10 10 -16 27";
  drawShaft(pen, stems, mix(body, "#A9D468", 0.6), 5);
}

const BODIES: Record<Look, (pen: Pen, parts: Parts) => void> = {
  burrows: burrow,
  veins: idol,
  bones: grave,
  ash: pyre,
  embers: vent,
  thorns: briars,
};

/** Around the origin, within a square of 120. It is built for its faction's blight, and bears the mob's head. */
export function drawNestFigure(pen: Pen, look: MobLook, { look: kind, colour: glow }: BlightStyle): void {
  if (look.picture) {
    drawMobFigure(pen, look);
    return;
  }
  const { head, skin, cloak } = look;
  BODIES[kind](pen, {
    glow,
    body: cloak,
    head: (at, size) => placed(pen, at, size / head.size, () => head.draw(pen, { skin, cloak })),
  });
  for (const x of [-34, 35]) circle(pen, [x, 25], 3.5, inked(glow, 1.5));
}
