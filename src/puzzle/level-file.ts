import * as z from "zod";
import { artName, decimal, idSchema, ref, refsInText, whole } from "../core/fields.ts";

export const SMALLEST_SIDE = 3;
export const LARGEST_SIDE = 16;
export const MOST_COLOURS = 6;
export const MOST_MOVES = 999;
export const HIGHEST_TARGET = 100_000_000;
export const LONGEST_GRACE = 99;

const SPREADER_TYPE_IN_CELL = /(?<=\bs:)[^\s,]+/;

const layoutSchema = z.union([
  z.string(),
  z.array(z.string()),
  z.array(z.array(z.union([z.string(), z.number()]))),
]);

const revealSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("tile").describe("The obstacle leaves a colour."),
    value: whole(1, MOST_COLOURS).describe("Which colour."),
  }),
  z.object({
    type: z.literal("collectible").describe("The obstacle leaves a collectible."),
    value: idSchema.optional().describe("Which collectible; `collectible_type` if left out."),
  }),
]);

const texturesSchema = z.record(z.string(), z.array(z.string()));

export const levelFileSchema = z
  .object({
    level_number: whole(0, 1_000_000)
      .optional()
      .meta({ alsoSpelled: ["level"] })
      .describe("Its place in a folder of levels. Taken from the file name if left out, else 1."),
    title: z.string().optional().describe('Shown to the player. "Level N" if left out.'),
    description: z.string().default("").describe("Shown to the player under the title."),
    grid_width: whole(SMALLEST_SIDE, LARGEST_SIDE)
      .optional()
      .meta({ alsoSpelled: ["width"] })
      .describe("Columns. Taken from the layout if left out, else 8."),
    grid_height: whole(SMALLEST_SIDE, LARGEST_SIDE)
      .optional()
      .meta({ alsoSpelled: ["height"] })
      .describe("Rows. Taken from the layout if left out, else 8."),
    max_moves: whole(1, MOST_MOVES)
      .default(20)
      .meta({ alsoSpelled: ["moves"] })
      .describe("Moves that the player has."),
    target_score: whole(0, HIGHEST_TARGET)
      .default(1000)
      .meta({ alsoSpelled: ["target"] })
      .describe("The goal of a level with no other. 1.5 times this earns two stars, and twice this three."),
    num_tile_types: whole(3, MOST_COLOURS).default(6).describe("How many colours new tiles come in."),
    collectible_target: whole(0, 999).default(0).describe("Collectibles to bring to the foot of the board."),
    collectible_type: idSchema.default("coin").describe("What `C` cells are."),
    unmovable_target: whole(0, 999).default(0).describe("Obstacles to break, of any type."),
    unmovable_type: artName("material")
      .default("snow")
      .describe("The type of `U` cells, and of `H` cells without one."),
    hard_reveals: z
      .record(z.string(), revealSchema)
      .optional()
      .describe("By obstacle type, what a broken obstacle leaves in place of a gap."),
    theme: artName("theme")
      .default("modern")
      .describe("The look: `modern`, `legacy` or a folder in `textures/`."),
    hard_textures: texturesSchema
      .optional()
      .describe("By obstacle type, its pictures in the theme's folder, from whole to nearly broken."),
    spreader_textures: texturesSchema
      .optional()
      .describe("By spreader type, its pictures in the theme's folder."),
    spreader_target: z
      .union([z.boolean(), decimal(0, 1_000_000)])
      .default(false)
      .describe("Whether the one goal is to leave no spreader. A number above 0 means true."),
    spreader_type: ref("spreaders").default("virus").describe("The kind of `S` cells."),
    spreader_grace_moves: whole(0, LONGEST_GRACE)
      .default(2)
      .describe("A new spreader first spreads after this many moves, unless its kind has its own grace."),
    max_spreaders: whole(0, 1000).default(20).describe("Spreading stops at this many spreaders."),
    spreader_spread_limit: whole(0, 1000)
      .default(0)
      .describe("The most new spreaders a move; 0 is no limit."),
    layout: refsInText("spreaders", SPREADER_TYPE_IN_CELL, layoutSchema)
      .optional()
      .describe(
        "The board: a string of rows, a list of row strings, or a list of columns. Cells: `0` or `.` any colour, " +
          "`1`-`6` that colour, `X` hole, `C` collectible, `U` one-hit obstacle, `H<hits>:<type>` obstacle, " +
          "`S` or `S:<type>` spreader, `I` immune cell, `+` cure.",
      ),
  })
  .describe("One puzzle level.");

export type LevelFile = z.infer<typeof levelFileSchema>;
