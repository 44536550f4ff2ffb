import * as z from "zod";
import { whole } from "../../core/fields.ts";
import type { Point } from "../../core/grid.ts";
import { MOST_COLOURS } from "../level-file.ts";

export const MOST_CHARGE = 1000;

export const powerSchema = z.object({
  name: z.string().trim().min(1).max(40).describe("Shown to the player."),
  color: whole(1, MOST_COLOURS).describe("The colour of gem that charges it."),
  charge: whole(1, MOST_CHARGE).describe("How many of those gems it takes."),
  effect: z
    .enum(["strike", "cleanse"])
    .default("strike")
    .describe("It hits all that is in its area, as a bomb does, or only the spreaders."),
  area: z
    .enum(["square", "diamond", "row", "column", "cross"])
    .default("square")
    .describe("Its shape, around the cell that it is aimed at. A cross is a row and a column."),
  reach: whole(0, 15).default(1).describe("How many cells the area reaches out from there. 15 is any board."),
});

export type Power = Readonly<z.infer<typeof powerSchema>>;

export function reaches({ area, reach }: Power, aim: Point, cell: Point): boolean {
  const across = Math.abs(cell[0] - aim[0]);
  const down = Math.abs(cell[1] - aim[1]);
  switch (area) {
    case "square":
      return Math.max(across, down) <= reach;
    case "diamond":
      return across + down <= reach;
    case "row":
      return down === 0 && across <= reach;
    case "column":
      return across === 0 && down <= reach;
    case "cross":
      return across * down === 0 && across + down <= reach;
  }
}
