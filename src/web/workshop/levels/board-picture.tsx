import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { indexOf, type Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { percent } from "../../../core/words.ts";
import type { PuzzleSetup } from "../../../puzzle/setup.ts";
import { mix } from "../../art/colour.ts";
import { drawText } from "../../art/lettering.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { rounded } from "../../art/shapes.ts";
import { Sprites } from "../../art/sprites.ts";
import { centreOf, drawFrame } from "../../puzzle/art/frame.ts";
import type { Look } from "../../puzzle/art/look.ts";
import { FACE, TILE } from "../../puzzle/art/tile.ts";
import { type Fit, fittedPen } from "../../puzzle/board/painter.ts";
import { drawLayoutCell } from "./cell-art.ts";

/** By cell, row after row: the share of runs in which a spreader stood there. */
export type Heat = ReadonlyMap<number, number>;

/** Under this many CSS pixels a cell has no room for its figure. */
const SMALLEST_LETTERED_TILE = 36;
const LEAST_LETTERED_SHARE = 0.05;
const SPRITE_EXTENT = TILE * 1.25;

export function formatHeat(share: number): string {
  return share < 0.01 ? "<1%" : percent(share);
}

function drawHeat(pen: Pen, share: number): void {
  pen.globalAlpha = 0.08 + 0.8 * share ** 0.75;
  rounded(pen, FACE, 8, { fill: mix("#12C98A", "#B6FF4A", share) });
}

function drawShare(pen: Pen, share: number): void {
  rounded(pen, [-9, 18, 50, 23], 8, { fill: `${PALETTE.ink}D8` });
  drawText(pen, formatHeat(share), [16, 29.5], 18);
}

interface BoardPictureProps {
  setup: PuzzleSetup;
  look: Look;
  fit: Fit;
  heat: Heat;
}

export function BoardPicture({ setup, look, fit, heat }: BoardPictureProps) {
  const floor = useRef<HTMLCanvasElement>(null);
  const pieces = useRef<HTMLCanvasElement>(null);
  const { level } = setup;
  const { obstacleType, collectibleType, spreaderType, colours } = level;
  const sprites = useMemo(
    () => new Sprites(fit.tile / TILE),
    [fit.tile, look.key, obstacleType, collectibleType, spreaderType],
  );
  const cells = JSON.stringify(level.layout);
  const collects = level.collectibleTarget > 0 || cells.includes('"collectible"');
  const ground = level.layout.map((row) =>
    row.map(({ kind }) => (["hole", "immune"].includes(kind) ? kind : "")),
  );

  useLayoutEffect(() => {
    if (floor.current) drawFrame(fittedPen(floor.current, fit), setup, look.theme);
  }, [fit.tile, look.theme, collects, JSON.stringify(ground)]);

  useLayoutEffect(() => {
    if (!pieces.current) return;
    const pen = fittedPen(pieces.current, fit);
    const lettered = fit.tile / devicePixelRatio >= SMALLEST_LETTERED_TILE;
    for (const [y, row] of level.layout.entries()) {
      for (const [x, cell] of row.entries()) {
        const at: Point = [x, y];
        const share = heat.get(indexOf(level, at));
        const ghost = ["random", "immune"].includes(cell.kind) ? 1 + ((x + 2 * y + (x >> 2)) % colours) : 0;
        if (share) placed(pen, centreOf(at), 1, () => drawHeat(pen, share));
        sprites.stamp(pen, JSON.stringify([cell, ghost]), centreOf(at), SPRITE_EXTENT, (spritePen) =>
          drawLayoutCell(spritePen, cell, level, look, ghost),
        );
        if (share && share >= LEAST_LETTERED_SHARE && lettered && cell.kind !== "spreader")
          placed(pen, centreOf(at), 1, () => drawShare(pen, share));
      }
    }
  }, [sprites, cells, colours, heat]);

  return (
    <>
      <canvas ref={floor} />
      <canvas ref={pieces} />
    </>
  );
}
