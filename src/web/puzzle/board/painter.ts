import { type Point, type Size, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { threatenedCells } from "../../../puzzle/forecast.ts";
import { arch, partWay } from "../../art/easing.ts";
import { isolated, type Pen, radial, TURN } from "../../art/pen.ts";
import { circle, rounded } from "../../art/shapes.ts";
import { Sprites } from "../../art/sprites.ts";
import { drawCell } from "../art/cell.ts";
import { boardShape, centreOf, MARGIN } from "../art/frame.ts";
import type { Look } from "../art/look.ts";
import { drawWardShield } from "../art/specials.ts";
import { FACE, TILE } from "../art/tile.ts";
import { drawMarksOver, drawMarksUnder, drawThreatened, drawThreatenedIfFreed, type Marks } from "./marks.ts";
import type { Piece, Scene } from "./scene.ts";

const LARGEST_TILE = 124;
const BEAT_SECONDS = 1.5;
const MOTES = 4;

/** A board's measures in device pixels. They are whole, so that pieces at rest are stamped sharp. */
export interface Fit extends Size {
  readonly tile: number;
  readonly margin: number;
}

export function fitBoard(board: Size, room: Size, density: number): Fit {
  const along = (side: keyof Size) => room[side] / (board[side] + (2 * MARGIN) / TILE);
  const tile = Math.max(1, Math.floor(Math.min(along("width"), along("height"), LARGEST_TILE) * density));
  const margin = Math.floor((tile * MARGIN) / TILE);
  return { tile, margin, width: tile * board.width + 2 * margin, height: tile * board.height + 2 * margin };
}

/** Has the pen draw in the board's own units. */
export function fitPen(pen: Pen, { tile, margin }: Fit): Pen {
  pen.setTransform(tile / TILE, 0, 0, tile / TILE, margin, margin);
  return pen;
}

function drawStain(pen: Pen): void {
  rounded(pen, FACE, 9, { fill: radial(pen, [0, 0], 10, 60, "#0E5A40", "#08261F") });
}

/** Gives the function that paints a scene, which keeps its sprites from frame to frame. */
export function painterOf(pen: Pen, fit: Fit, scene: Scene, look: Look) {
  const sprites = new Sprites(fit.tile / TILE);
  // Room for glows. A hair under whole pixels, which the sprite's size is rounded up to.
  const extent = ((fit.tile + 2 * Math.ceil(fit.tile / 8) - 1e-6) * TILE) / fit.tile;
  const cells = boardShape(scene.setup.level);

  function stamp(key: string, centre: Point, draw: (pen: Pen) => void): void {
    sprites.stamp(pen, key, centre, extent, draw);
  }

  /** Where a piece is once a drag or a swap has moved it. The one in hand passes over the other. */
  function swapped(at: Point): { at: Point; lift: number } {
    const { swapping } = scene;
    if (swapping && samePoint(at, swapping.from))
      return { at: partWay(at, swapping.to, swapping.amount), lift: 1 + 0.14 * arch(swapping.amount) };
    if (swapping && samePoint(at, swapping.to))
      return { at: partWay(at, swapping.from, swapping.amount), lift: 1 - 0.14 * arch(swapping.amount) };
    return { at, lift: 1 };
  }

  function drawPiece({ cell, at: rest, scale, squash }: Piece, swell: number): void {
    const { at, lift } = swapped(rest);
    const [[x, y], size] = [centreOf(at), scale * swell * lift];
    if (size <= 0) return;
    isolated(pen, () => {
      // A squashed piece keeps its foot on the ground.
      pen.transform(size * (1 + squash), 0, 0, size * (1 - squash), x, y + squash * TILE * 0.36);
      stamp(JSON.stringify(cell), [0, 0], (pen) => drawCell(pen, cell, look));
    });
  }

  function drawSpreader(piece: Piece, time: number | undefined): void {
    const ready = piece.cell.kind === "spreader" && piece.cell.grace === 0;
    const beats =
      (time ?? 0) / (ready ? BEAT_SECONDS * 0.6 : BEAT_SECONDS * 1.6) +
      piece.at[0] * 0.37 +
      piece.at[1] * 0.61;
    drawPiece(piece, time === undefined ? 1 : 1 + Math.sin(beats * TURN) * (ready ? 0.05 : 0.025));
    if (!ready || time === undefined) return;
    const [x, y] = centreOf(piece.at);
    for (let mote = 0; mote < MOTES; mote++) {
      const age = beats / 2 + mote / MOTES;
      const [risen, lane] = [age % 1, Math.sin(Math.floor(age) * 7 + mote * 2.4)];
      circle(pen, [x + lane * 38, y + 10 - risen * 62], 3.4 * arch(risen), {
        fill: PALETTE.spreader,
        stroke: "#FFFFFF66",
        width: 1,
      });
    }
  }

  // `time` is in seconds. With none, nothing breathes or drifts.
  return (marks: Marks, time: number | undefined): void => {
    fitPen(pen, fit);
    const { width, height, layout } = scene.setup.level;
    const pieces = [...scene.pieces];
    const spreaders = pieces.filter(({ cell }) => cell.kind === "spreader");
    const threatened = threatenedCells(marks.threats);
    const beat = Math.sin(((time ?? 0) / BEAT_SECONDS) * TURN);
    pen.clearRect(-TILE, -TILE, (width + 2) * TILE, (height + 2) * TILE);
    for (const { at } of spreaders) if (scene.pieceAt(at)) stamp("stain", centreOf(at), drawStain);
    for (const { to, ifFreed } of threatened) if (!ifFreed) stamp("threat", centreOf(to), drawThreatened);
    drawMarksUnder(pen, marks);
    pen.translate(...scene.effects.shake);
    isolated(pen, () => {
      pen.clip(cells);
      for (const piece of pieces) if (piece.falling) drawPiece(piece, 1);
    });
    for (const piece of pieces) {
      const held = marks.selected && samePoint(marks.selected, piece.at);
      if (!piece.falling && piece.cell.kind !== "spreader") drawPiece(piece, held ? 1.1 + beat * 0.03 : 1);
    }
    // Over the pieces, because an obstacle fills its cell.
    for (const { to, ifFreed } of threatened)
      if (ifFreed) stamp("if freed", centreOf(to), drawThreatenedIfFreed);
    for (const piece of spreaders) drawSpreader(piece, time);
    for (const [y, row] of layout.entries())
      for (const [x, { kind }] of row.entries())
        if (kind === "immune") stamp("ward", centreOf([x, y]), drawWardShield);
    drawMarksOver(pen, marks, beat);
    // Lettering grows with the board, whose cells shrink on screen.
    const textScale = Math.max(width, height, 5) / 8;
    scene.effects.draw(pen, { width: width * TILE, height: height * TILE, centreOf, textScale });
  };
}
