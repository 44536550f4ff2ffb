import shield from "virtual:icon/checked-shield";
import curse from "virtual:icon/cursed-star";
import { ROLES } from "../../../army/units.ts";
import { type Point, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawIcon, drawText } from "../../art/lettering.ts";
import { isolated, type Pen, placed, radial } from "../../art/pen.ts";
import { circle, ellipse, rounded } from "../../art/shapes.ts";
import { drawMobFigure } from "../../figures/mob-figure.ts";
import { drawSquadFigure } from "../../figures/squad-figure.ts";
import { drawBanner, drawKeep } from "../field/standards.ts";
import { centreOf } from "../field/view.ts";
import type { DrawContext } from "./draw-context.ts";
import type { Piece } from "./scene.ts";

const FIGURE_EXTENT = 150;
const FEET = 22;
const BAR_WIDTH = 52;
const BAR_PIPS = 6;

function pictureOf(
  { lookOf }: DrawContext,
  { side, kind }: Pick<Piece, "side" | "kind">,
): [string, (pen: Pen) => void] {
  if (side === "mob") return [lookOf(kind).key, (pen) => drawMobFigure(pen, lookOf(kind))];
  const role = ROLES.find((candidate) => candidate === kind);
  if (role) return [role, (pen) => drawSquadFigure(pen, role)];
  return [kind, kind === "keep" ? drawKeep : drawBanner];
}

/** Stamps a figure around the origin, washed with `tint` if there is one. */
export function stampFigure(context: DrawContext, piece: Pick<Piece, "side" | "kind">, tint?: string): void {
  const [key, draw] = pictureOf(context, piece);
  context.sprites.stamp(context.pen, `${key} ${tint}`, [0, 0], FIGURE_EXTENT, (pen) => {
    draw(pen);
    pen.globalCompositeOperation = "source-atop";
    rounded(pen, [-FIGURE_EXTENT / 2, -FIGURE_EXTENT / 2, FIGURE_EXTENT, FIGURE_EXTENT], 0, { fill: tint });
  });
}

function drawPiece(context: DrawContext, piece: Piece): void {
  const { pen, view, time } = context;
  const [x, y] = centreOf(view, piece.at);
  const { side, lift, scale, flash, spent } = piece;
  const boss = side === "mob" && context.lookOf(piece.kind).boss;
  const facing = side !== "banner" && centreOf(view, piece.gaze)[0] < x - 1 ? -1 : 1;
  const breath = side === "banner" || spent ? 1 : 1 + Math.sin(time * 2.6 + piece.id * 1.7) * 0.018;
  placed(pen, [x, y + FEET - 2], scale, () => {
    pen.globalAlpha = piece.opacity;
    ellipse(pen, [2, 2], 31, 11, { fill: "#0A142466" });
    if (side === "squad")
      ellipse(pen, [0, 0], 28, 10, { fill: "#12395A", stroke: spent ? "#66759A" : PALETTE.cyan, width: 2.5 });
    if (side === "mob")
      ellipse(pen, [0, 0], boss ? 36 : 28, boss ? 12 : 10, {
        fill: "#5A1512",
        stroke: boss ? PALETTE.gold : PALETTE.foe,
        width: 2.5,
      });
    pen.translate(0, -lift);
    pen.rotate(piece.tilt);
    pen.scale(facing, breath);
    pen.translate(0, -FEET);
    stampFigure(context, piece, spent ? `${PALETTE.panel}78` : undefined);
    if (piece.statuses.some(({ name }) => name === "warded")) {
      const fill = radial(pen, [0, -6], 24, 44, "#9FF3FF00", "#9FF3FF90");
      circle(pen, [0, -6], 43, { fill, stroke: "#E2FBFF" });
    }
    pen.globalAlpha *= flash;
    if (flash > 0) stampFigure(context, piece, "#FFFFFF");
  });
}

function drawBadge(pen: Pen, icon: string, at: Point, light: string): void {
  circle(pen, at, 10, { fill: PALETTE.ink });
  drawIcon(pen, icon, at, 14, { light, edge: 0 });
}

/** Cover steps aside and in front of whoever stands in it. */
export function drawPieces(context: DrawContext, pieces: readonly Piece[]): void {
  const { pen, view, sprites, landscape } = context;
  const stampCover = (at: Point, extent: number) =>
    placed(pen, at, extent, () =>
      sprites.stamp(pen, "cover", [0, 0], 90, (coverPen) => {
        ellipse(coverPen, [4, 22], 35, 10, { fill: "#0A1E2450" });
        landscape.cover(coverPen);
        drawBadge(coverPen, shield, [-26, -26], "#FFFFFF");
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

/** The hollow part of the bar is the health that is about to be lost. */
export function drawHealth({ pen, view, textScale }: DrawContext, piece: Piece, loss: number): void {
  const { health, maxHealth, side } = piece;
  const [x, y] = centreOf(view, piece.at);
  const widthOf = (amount: number) => (BAR_WIDTH * Math.max(0, amount)) / maxHealth;
  isolated(pen, () => {
    pen.globalAlpha = piece.opacity;
    pen.translate(x - 16, y + 33);
    rounded(pen, [-3, -6.5, BAR_WIDTH + 6, 13], 4, { fill: PALETTE.ink });
    rounded(pen, [0, -4, BAR_WIDTH, 8], 1.5, { fill: PALETTE.line });
    const kept = widthOf(health - loss);
    rounded(pen, [0, -4, kept, 8], 1.5, { fill: side === "mob" ? PALETTE.foe : PALETTE.health });
    for (let pip = 1; pip < BAR_PIPS; pip++)
      rounded(pen, [(BAR_WIDTH * pip) / BAR_PIPS - 0.7, -4, 1.4, 8], 0, { fill: PALETTE.ink });
    const hollow = { fill: PALETTE.ink, stroke: PALETTE.preview, width: 1.4 };
    if (loss > 0) rounded(pen, [kept + 0.7, -3.3, Math.max(1, widthOf(health) - kept - 1.4), 6.6], 1, hollow);
    // A ward has its bubble. Any other status is explained in the details.
    if (piece.statuses.some(({ name }) => name !== "warded"))
      drawBadge(pen, curse, [BAR_WIDTH - 4, -17], "#D9BCFF");
    placed(pen, [-11, 0], textScale, () => {
      const width = Math.max(2, `${health}`.length) * 8 + 6;
      rounded(pen, [11 - width, -8.5, width, 17], 5, { fill: PALETTE.ink });
      drawText(pen, `${health}`, [11 - width / 2, 0], 14);
    });
  });
}
