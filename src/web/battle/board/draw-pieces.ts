import shield from "virtual:icon/checked-shield";
import crown from "virtual:icon/crown";
import { ROLES } from "../../../army/units.ts";
import { offset, type Point, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawIcon } from "../../art/lettering.ts";
import { type Pen, placed, radial } from "../../art/pen.ts";
import { circle, ellipse, halo, rounded } from "../../art/shapes.ts";
import { drawMobFigure } from "../../figures/mob-figure.ts";
import { drawSquadFigure } from "../../figures/squad-figure.ts";
import { drawNestFigure } from "../creep/nest-figure.ts";
import { drawBanner, drawKeep } from "../field/standards.ts";
import { centreOf } from "../field/view.ts";
import { drawWagon } from "../objectives/props.ts";
import type { DrawContext } from "./draw-context.ts";
import type { Piece } from "./scene.ts";

const FIGURE_EXTENT = 150;
const FEET = 22;
/** Of a mob with a second phase, on top of what its figure has as a leader. */
const BOSS_STATURE = 1.22;

type Figure = Pick<Piece, "side" | "kind" | "duty"> & { readonly id?: number };

function pictureOf(context: DrawContext, { id = 0, side, kind, duty }: Figure): [string, (pen: Pen) => void] {
  if (side === "mob") {
    const look = context.lookOf(kind);
    if (duty === "nest") return [`nest ${kind}`, (pen) => drawNestFigure(pen, look, context.creepStyle)];
    return [`mob ${kind}`, (pen) => drawMobFigure(pen, look)];
  }
  const role = ROLES.find((candidate) => candidate === kind);
  if (role) return [`squad ${id}`, (pen) => drawSquadFigure(pen, role, context.unitsOf(id))];
  return [kind, kind === "keep" ? drawKeep : kind === "wagon" ? drawWagon : drawBanner];
}

/** Stamps a figure around the origin, washed with `tint` if there is one. */
export function stampFigure(context: DrawContext, figure: Figure, tint?: string, stature = 1): void {
  const [key, draw] = pictureOf(context, figure);
  const extent = FIGURE_EXTENT * stature;
  context.sprites.stamp(
    context.pen,
    `${key} ${tint} ${stature}`,
    [0, FEET * (1 - stature)],
    extent,
    (pen) => {
      placed(pen, [0, 0], stature, () => draw(pen));
      pen.globalCompositeOperation = "source-atop";
      rounded(pen, [-extent / 2, -extent / 2, extent, extent], 0, { fill: tint });
    },
  );
}

/** A nest beats like a heart, where others breathe. */
function swellOf({ id, side, duty, spent }: Piece, time: number): number {
  if (duty === "nest") return Math.max(0, Math.sin(time * 3.4 + id)) ** 3 * 0.07;
  return side === "banner" || spent ? 0 : Math.sin(time * 2.6 + id * 1.7) * 0.018;
}

/** A ring underfoot marks those who act. A nest has only its glow. */
function drawFooting({ pen, creepStyle, time }: DrawContext, piece: Piece): void {
  const { side, duty, phase, spent } = piece;
  if (duty === "nest") {
    const { colour } = creepStyle;
    halo(pen, [0, -22], 8, 48 + swellOf(piece, time) * 150, `${colour}B0`, `${colour}00`);
    return;
  }
  if (phase === "second") halo(pen, [0, -34], 10, 64 + Math.sin(time * 5) * 4, "#FF3A1ED0", "#FF3A1E00");
  ellipse(pen, [2, 2], 31, 11, { fill: "#0A142466" });
  if (side === "squad")
    ellipse(pen, [0, 0], 28, 10, {
      fill: "#12395A",
      stroke: spent ? PALETTE.slate : PALETTE.cyan,
      width: 2.5,
    });
  else if (duty === "leader")
    ellipse(pen, [0, 0], 37, 12, { fill: "#5A1512", stroke: PALETTE.gold, width: 3 });
  else if (side === "mob") ellipse(pen, [0, 0], 28, 10, { fill: "#5A1512", stroke: PALETTE.foe, width: 2.5 });
}

function drawPiece(context: DrawContext, piece: Piece): void {
  const { pen, view, time, sprites } = context;
  const [x, y] = centreOf(view, offset(piece.at, piece.sway));
  const { side, duty, lift, scale, squash, flash, spent } = piece;
  const look = side === "mob" && duty !== "nest" ? context.lookOf(piece.kind) : undefined;
  const stature = piece.phase ? BOSS_STATURE : 1;
  const turns = side === "squad" || look !== undefined;
  const facing = turns && centreOf(view, piece.gaze)[0] < centreOf(view, piece.at)[0] - 1 ? -1 : 1;
  const swell = swellOf(piece, time);
  placed(pen, [x, y + FEET - 2], scale, () => {
    pen.globalAlpha = piece.opacity;
    if (piece.health > 0) drawFooting(context, piece);
    pen.translate(0, -lift);
    pen.rotate(piece.tilt);
    pen.scale(facing * (1 + squash + (duty === "nest" ? swell : 0)), 1 + swell - squash);
    pen.translate(0, -FEET);
    stampFigure(context, piece, spent ? `${PALETTE.panel}78` : undefined, stature);
    // A boss's own figure wears one, unless a hat is in the way.
    if (duty === "leader" && look && (!look.boss || look.head.hatted))
      sprites.stamp(
        pen,
        "crown",
        [0, FEET - stature * (look.boss ? 86 : 76) + Math.sin(time * 2.6) * 2],
        40,
        (badge) => drawIcon(badge, crown, [0, 0], 30, { light: "#FFF0B0", dark: "#E9A93A", edge: 2 }),
      );
    if (piece.statuses.some(({ name }) => name === "warded")) {
      const fill = radial(pen, [0, -6], 24, 44, "#9FF3FF00", "#9FF3FF90");
      circle(pen, [0, -6], 43, { fill, stroke: "#E2FBFF" });
    }
    pen.globalAlpha *= flash;
    if (flash > 0) stampFigure(context, piece, "#FFFFFF", stature);
  });
}

/** Cover steps aside and in front of whoever stands in it. */
export function drawPieces(context: DrawContext, pieces: readonly Piece[]): void {
  const { pen, view, sprites, landscape } = context;
  const stampCover = (at: Point, extent: number) =>
    placed(pen, at, extent, () =>
      sprites.stamp(pen, "cover", [0, 0], 90, (coverPen) => {
        ellipse(coverPen, [4, 22], 35, 10, { fill: "#0A1E2450" });
        landscape.cover(coverPen);
        circle(coverPen, [-26, -26], 10, { fill: PALETTE.ink });
        drawIcon(coverPen, shield, [-26, -26], 14, { light: "#FFFFFF", edge: 0 });
      }),
    );
  const held = (tile: Point) => pieces.some(({ at }) => samePoint(at, tile));
  for (const tile of context.cover) if (!held(tile)) stampCover(centreOf(view, tile), 1);
  const depth = (piece: Piece) => centreOf(view, piece.at)[1];
  for (const piece of pieces.toSorted((first, second) => depth(first) - depth(second)))
    drawPiece(context, piece);
  for (const tile of context.cover.filter(held)) {
    const [x, y] = centreOf(view, tile);
    stampCover([x - 21, y + 13], 0.58);
  }
}
