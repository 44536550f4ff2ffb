import type { Cell } from "../../../puzzle/cell.ts";
import type { Pen } from "../../art/pen.ts";
import { drawGem, gemOf } from "./gems.ts";
import type { Look } from "./look.ts";
import { drawObstacle, materialOf } from "./obstacles.ts";
import { drawArrow, drawCollectible, drawCure, WARD } from "./specials.ts";
import { drawSpreaderCell, kindLook } from "./spreaders.ts";

/** Draws what a cell holds, around the origin, to fit a `TILE`. */
export function drawCell(pen: Pen, cell: Cell, look: Look): void {
  if (cell.kind === "colour") drawGem(pen, cell.colour, look.theme);
  else if (cell.kind === "arrow") drawArrow(pen, cell.arrow);
  else if (cell.kind === "collectible") drawCollectible(pen, cell.type);
  else if (cell.kind === "obstacle") drawObstacle(pen, cell, look.obstacles.get(cell.type) ?? []);
  else if (cell.kind === "spreader") drawSpreaderCell(pen, cell, look);
  else if (cell.kind === "cure") drawCure(pen);
}

/** The colour of what flies off when it breaks. */
export function colourOf(cell: Cell, look: Look): string {
  if (cell.kind === "colour") return gemOf(cell.colour).colour;
  if (cell.kind === "obstacle") return materialOf(cell.type).colour;
  return cell.kind === "spreader" ? kindLook(look, cell.type).colour : WARD;
}
