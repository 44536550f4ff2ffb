import "../../puzzle/board/board-view.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { PALETTE } from "../../../core/palette.ts";
import { percent } from "../../../core/words.ts";
import type { PuzzleSetup } from "../../../puzzle/setup.ts";
import { mix } from "../../art/colour.ts";
import { drawText } from "../../art/lettering.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { rounded } from "../../art/shapes.ts";
import { Sprites } from "../../art/sprites.ts";
import { restoredContexts, useCanvas, useDensity } from "../../kit/board/use-canvas.ts";
import { useSize } from "../../kit/use-size.ts";
import { centreOf, drawFrame } from "../../puzzle/art/frame.ts";
import type { Look } from "../../puzzle/art/look.ts";
import { FACE, TILE } from "../../puzzle/art/tile.ts";
import { fitBoard, fitPen } from "../../puzzle/board/painter.ts";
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
  heat: Heat;
  /** Laid exactly over the cells. */
  children: ComponentChildren;
}

export function BoardPicture({ setup, look, heat, children }: BoardPictureProps) {
  const well = useRef<HTMLDivElement>(null);
  const floor = useRef<HTMLCanvasElement>(null);
  const pieces = useRef<HTMLCanvasElement>(null);
  const { level } = setup;
  const [room, density] = [useSize(well), useDensity()];
  const fit = fitBoard(level, room, density);
  const [width, height, padding] = [fit.width, fit.height, fit.margin].map(
    (pixels) => `${pixels / density}px`,
  );
  const collects =
    level.collectibleTarget > 0 || level.layout.flat().some(({ kind }) => kind === "collectible");
  const ground = level.layout.map((row) => row.map(({ kind }) => ["hole", "immune"].indexOf(kind)));

  useCanvas(floor, {
    pixels: fit,
    inputs: [look.theme, collects, JSON.stringify(ground)],
    prepare: ({ pen }) => drawFrame(fitPen(pen, fit), setup, look.theme),
  });
  const spriteInputs = [fit.tile, look.key, level.obstacleType, level.collectibleType, level.spreaderType];
  const sprites = useMemo(() => new Sprites(fit.tile / TILE), [...spriteInputs, restoredContexts.value]);
  useCanvas(pieces, {
    pixels: fit,
    inputs: [sprites, JSON.stringify(level.layout), level.colours, heat],
    prepare({ pen }) {
      fitPen(pen, fit);
      const lettered = fit.tile / density >= SMALLEST_LETTERED_TILE;
      for (const [index, cell] of level.layout.flat().entries()) {
        const [x, y] = [index % level.width, Math.floor(index / level.width)];
        const [centre, share = 0] = [centreOf([x, y]), heat.get(index)];
        const ghost = ["random", "immune"].includes(cell.kind)
          ? 1 + ((x + 2 * y + (x >> 2)) % level.colours)
          : 0;
        if (share > 0) placed(pen, centre, 1, () => drawHeat(pen, share));
        sprites.stamp(pen, JSON.stringify([cell, ghost]), centre, SPRITE_EXTENT, (spritePen) =>
          drawLayoutCell(spritePen, cell, level, look, ghost),
        );
        if (share >= LEAST_LETTERED_SHARE && lettered && cell.kind !== "spreader")
          placed(pen, centre, 1, () => drawShare(pen, share));
      }
    },
  });

  return (
    <div ref={well} class="puzzle-well" style={{ "--shape": (level.width + 0.7) / (level.height + 0.7) }}>
      <div class="puzzle-board" style={{ width, height, padding }}>
        <canvas ref={floor} />
        <canvas ref={pieces} />
        {children}
      </div>
    </div>
  );
}
