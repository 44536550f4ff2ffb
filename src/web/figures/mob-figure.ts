import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { isolated, linear, type Pen, placed, turned } from "../art/pen.ts";
import { circle, ellipse, inked, roundedPath, shape } from "../art/shapes.ts";
import { drawBeast, drawCape, drawPauldrons, drawSpider, drawWalker } from "./bodies.ts";
import type { Head } from "./head.ts";
import { PLAIN_HEAD } from "./heads.ts";
import type { MobLook } from "./mob-look.ts";

const FEET = 22;
const PICTURE_SIZE = 68;

function faceOf({ body, size }: Head): Point {
  const standing = FEET + 3 - size / 2;
  const faces: Record<Head["body"], Point> = {
    walker: [0, -17],
    beast: [16, -13],
    spider: [0, 5],
    creature: [0, standing],
    flier: [0, standing - 9],
  };
  return faces[body];
}

function drawFeathers(pen: Pen): void {
  for (const feather of [-2, -1, 0, 1, 2]) {
    const paint = inked(feather % 2 ? PALETTE.gold : "#B57BFF");
    turned(pen, [0, -20], feather * 0.36, () => ellipse(pen, [0, -17], 4.5, 12, paint));
  }
}

function drawCrown(pen: Pen, at: Point): void {
  placed(pen, at, 1, () => {
    shape(
      pen,
      "M-11 3L-14 -11L-6 -5L0 -14L6 -5L14 -11L11 3z",
      inked(linear(pen, [0, -14], [0, 3], "#FFF0B0", "#E9A93A"), 2.5),
    );
    circle(pen, [0, -2], 2.4, { fill: "#E8352A" });
  });
}

function drawBody(pen: Pen, { head, weapon, skin, cloak, role, tier, boss }: MobLook): void {
  if (head.body === "beast") drawBeast(pen, cloak);
  else if (head.body === "spider") drawSpider(pen, cloak, PALETTE.foe);
  else if (head.body === "walker") {
    if (boss) drawCape(pen);
    drawWalker(pen, cloak, boss ? PALETTE.gold : "#2A1A14");
    if (boss || (tier > 1 && role === "melee")) drawPauldrons(pen, boss ? PALETTE.gold : "#8A93A6");
    weapon(pen);
    if (role === "magic" && head === PLAIN_HEAD && !boss) drawFeathers(pen);
  }
  const face = faceOf(head);
  isolated(pen, () => {
    // The spider's icon fills its square, and has to be cut to a head.
    if (head.body === "spider") pen.clip(roundedPath([-16, -10, 32, 34], [16, 16, 4, 4]));
    placed(pen, face, 1, () => head.draw(pen, { skin, cloak }));
  });
  if (boss && !head.hatted)
    drawCrown(pen, [face[0] - (head.body === "beast" ? 4 : 0), face[1] - head.size * 0.38]);
}

/** Around the origin, facing right, within a square of 140. Higher tiers stand taller. */
export function drawMobFigure(pen: Pen, look: MobLook): void {
  const stature = look.boss ? 1.2 : 0.92 + Math.min(Math.max(look.tier - 1, 0), 2) * 0.09;
  placed(pen, [0, FEET * (1 - stature)], stature, () => {
    if (!look.picture) return drawBody(pen, look);
    const { width, height } = look.picture;
    const fit = PICTURE_SIZE / Math.max(width, height);
    pen.imageSmoothingEnabled = fit < 1;
    pen.drawImage(look.picture, (-width * fit) / 2, FEET + 3 - height * fit, width * fit, height * fit);
    if (look.boss) drawCrown(pen, [0, FEET + 6 - height * fit]);
  });
}
