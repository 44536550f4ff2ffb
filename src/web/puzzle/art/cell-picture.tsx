import type { Cell } from "../../../puzzle/cell.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { Picture } from "../../kit/picture.tsx";
import { drawCell } from "./cell.ts";
import type { Look } from "./look.ts";
import { TILE } from "./tile.ts";

/** Anything drawn to fit a tile, inside a panel. `of` names all that `draw` depends on. */
export function TilePicture({ size, of, draw }: { size: number; of: string; draw: (pen: Pen) => void }) {
  return <Picture size={size} of={of} draw={(pen) => placed(pen, [0, 0], size / TILE, () => draw(pen))} />;
}

export function CellPicture({ cell, look, size }: { cell: Cell; look: Look; size: number }) {
  return (
    <TilePicture size={size} of={look.key + JSON.stringify(cell)} draw={(pen) => drawCell(pen, cell, look)} />
  );
}
