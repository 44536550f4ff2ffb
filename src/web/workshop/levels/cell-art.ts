import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import type { Cell } from "../../../puzzle/cell.ts";
import type { LayoutCell } from "../../../puzzle/layout.ts";
import type { Level } from "../../../puzzle/level.ts";
import { isolated, type Pen, placed } from "../../art/pen.ts";
import { rounded } from "../../art/shapes.ts";
import { drawCell } from "../../puzzle/art/cell.ts";
import { drawGem } from "../../puzzle/art/gems.ts";
import type { Look } from "../../puzzle/art/look.ts";
import { drawWardShield } from "../../puzzle/art/specials.ts";
import { drawKind, kindLook } from "../../puzzle/art/spreaders.ts";
import { cellName } from "../../puzzle/words.ts";

/** What stands on a cell when the game starts, where the layout alone decides that. */
function pieceOn(cell: LayoutCell, level: Level): Cell | undefined {
  switch (cell.kind) {
    case "colour":
      return cell;
    case "cure":
      return { kind: "cure" };
    case "collectible":
      return { kind: "collectible", type: level.collectibleType };
    case "obstacle":
      return {
        kind: "obstacle",
        type: cell.type ?? level.obstacleType,
        hits: cell.hits,
        fullHits: cell.hits,
      };
    default:
      return undefined;
  }
}

/** A cell whose colour is left to chance shows the ghost of a gem, in the colour `ghost`. */
export function drawLayoutCell(pen: Pen, cell: LayoutCell, level: Level, look: Look, ghost: number): void {
  const piece = pieceOn(cell, level);
  if (piece) drawCell(pen, piece, look);
  else if (cell.kind === "spreader") drawKind(pen, kindLook(look, cell.type ?? level.spreaderType));
  else if (cell.kind === "hole") {
    isolated(pen, () => {
      pen.setLineDash([7, 9]);
      rounded(pen, [-24, -24, 48, 48], 8, { stroke: `${PALETTE.muted}70`, width: 2.5 });
    });
  } else {
    placed(pen, [0, 0], 0.55, () => drawGem(pen, ghost, look.theme));
    isolated(pen, () => {
      // Fades the finished gem as a whole, where an alpha would let its layers show through each other.
      pen.globalCompositeOperation = "destination-out";
      rounded(pen, [-44, -44, 88, 88], 0, { fill: "#000000B8" });
    });
    if (cell.kind === "immune") drawWardShield(pen);
  }
}

export function layoutCellName(cell: LayoutCell, level: Level, look: Look): string {
  if (cell.kind === "spreader") return `${kindLook(look, cell.type ?? level.spreaderType).name} spreader`;
  if (cell.kind === "obstacle")
    return `${cell.type ?? level.obstacleType} obstacle, ${counted(cell.hits, "hit")}`;
  const piece = pieceOn(cell, level);
  if (piece) return cellName(piece, look);
  return cell.kind === "random" ? "any colour" : cell.kind;
}
