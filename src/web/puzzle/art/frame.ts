import type { Point, Size } from "../../../core/grid.ts";
import { DIAGONAL } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { has } from "../../../puzzle/board/bits.ts";
import type { Level } from "../../../puzzle/level.ts";
import type { PuzzleSetup } from "../../../puzzle/setup.ts";
import { glowing, linear, type Pen, placed } from "../../art/pen.ts";
import { inked, rounded, shape } from "../../art/shapes.ts";
import { drawWard } from "./specials.ts";
import type { Theme } from "./themes.ts";
import { TILE } from "./tile.ts";

/** How far the frame and its studs reach beyond the cells. */
export const MARGIN = 28;

/** The middle of a cell, or of a place between cells. */
export function centreOf([x, y]: Point): Point {
  return [(x + 0.5) * TILE, (y + 0.5) * TILE];
}

export function middleOf({ width, height }: Size): Point {
  return [(width - 1) / 2, (height - 1) / 2];
}

function openCells({ layout }: Level): Point[] {
  return layout.flatMap((row, y) =>
    row.flatMap((cell, x): Point[] => (cell.kind === "hole" ? [] : [[x, y]])),
  );
}

/** The board without its holes, grown by `reach` on every side. */
export function boardShape(level: Level, reach = 0): Path2D {
  const path = new Path2D();
  for (const [x, y] of openCells(level))
    path.roundRect(x * TILE - reach, y * TILE - reach, TILE + 2 * reach, TILE + 2 * reach, reach);
  return path;
}

function drawStuds(pen: Pen, { layout, width, height }: Level): void {
  for (const [across, down] of DIAGONAL) {
    const [right, low] = [Math.max(across, 0), Math.max(down, 0)];
    if (layout[low * (height - 1)]?.[right * (width - 1)]?.kind === "hole") continue;
    placed(pen, [right * (width * TILE + 24) - 12, low * (height * TILE + 24) - 12], 1, () => {
      const fill = linear(pen, [-9, -9], [9, 9], "#FFF0BC", "#C08A2E");
      shape(pen, "M-13 0L0 -13L13 0L0 13z", inked(fill, 3));
    });
  }
}

/** All of a board that never moves: a brass frame that follows its shape, its floor, wards and exits. */
export function drawFrame(pen: Pen, { level, exits }: PuzzleSetup, theme: Theme): void {
  const [width, height] = [level.width * TILE, level.height * TILE];
  const brass = linear(
    pen,
    [0, 0],
    [width * 0.7, height * 1.14],
    "#F5D88A",
    PALETTE.brass,
    "#D9B566",
    "#7A5C2C",
  );
  glowing(pen, "#000C", 6, 2, () => shape(pen, boardShape(level, 20.5), { fill: PALETTE.ink }));
  shape(pen, boardShape(level, 18.5), { fill: brass });
  shape(pen, boardShape(level, 15.5), { fill: linear(pen, [0, 0], [0, height], ...theme.rim) });
  shape(pen, boardShape(level, 5.5), { fill: PALETTE.brass });
  shape(pen, boardShape(level, 4.5), { fill: theme.bed });
  const collects =
    level.collectibleTarget > 0 || level.layout.flat().some(({ kind }) => kind === "collectible");
  for (const [x, y] of openCells(level)) {
    placed(pen, centreOf([x, y]), 1, () => {
      rounded(pen, [-42.5, -42.5, 85, 85], 8, { fill: theme.tiles[(x + y) % 2] });
      if (level.layout[y]?.[x]?.kind === "immune") drawWard(pen);
      if (collects && has(exits[y] ?? 0, x)) shape(pen, "M-13 49H13L0 63z", inked(PALETTE.gold, 2.5));
    });
  }
  drawStuds(pen, level);
}
