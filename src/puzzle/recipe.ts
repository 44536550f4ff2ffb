import * as z from "zod";
import { artName, layoutWordSchema, ref, whole } from "../core/fields.ts";
import { manhattan, neighbours, offset, type Point, samePoint } from "../core/grid.ts";
import { pick, type Random, shuffled } from "../core/random.ts";
import { formatLayout, type LayoutCell } from "./layout.ts";
import {
  HIGHEST_TARGET,
  LARGEST_SIDE,
  type LevelFile,
  LONGEST_GRACE,
  levelFileSchema,
  MOST_COLOURS,
  MOST_MOVES,
} from "./level-file.ts";
import { isHole, SHAPES } from "./shapes.ts";

export const recipeSchema = z
  .object({
    width: whole(6, LARGEST_SIDE).default(8).describe("Columns."),
    height: whole(6, LARGEST_SIDE).default(8).describe("Rows."),
    shapes: z.array(z.enum(SHAPES)).min(1).default(["square"]).describe("The outline is one of these."),
    colors: whole(3, MOST_COLOURS).default(5).describe("How many colours tiles come in."),
    moves: whole(1, MOST_MOVES).default(20).describe("Moves that the player has."),
    goal: z
      .enum(["spreaders", "targets", "score"])
      .default("spreaders")
      .describe("Leave no spreader; or take every collectible and obstacle; or reach the target score."),
    targetScore: whole(1, HIGHEST_TARGET).default(5000).describe("The level's `target_score`."),
    spreaders: whole(0, 20).default(2).describe("Spreaders at the start. They stand apart and off corners."),
    spreaderTypes: z
      .array(ref("spreaders", layoutWordSchema))
      .min(1)
      .default(["virus"])
      .describe("Their kinds, dealt in turn from a random order."),
    grace: whole(0, LONGEST_GRACE).default(2).describe("Moves before a new spreader spreads."),
    spreadLimit: whole(0, 256).default(1).describe("The most new spreaders a move; 0 is no limit."),
    maxSpreaders: whole(1, 256).default(12).describe("Spreading stops at this many spreaders."),
    obstacles: whole(0, 40).default(0).describe("Obstacles, in mirrored pairs where they fit."),
    obstacleHits: whole(1, 9).default(1).describe("The most hits that an obstacle takes."),
    obstacleType: artName("material").default("rock").describe("What the obstacles look like."),
    collectibles: whole(0, 16).default(0).describe("Collectibles at the start."),
    cures: whole(0, 8).default(0).describe("Cure tiles at the start."),
    immuneCells: whole(0, 40).default(0).describe("Cells that cannot be converted."),
  })
  .describe("What a random level is drawn from. A board too small for it all gets as much as fits.");

export type Recipe = z.infer<typeof recipeSchema>;

/** A layout being drawn, and the cells not yet spoken for, in random order. */
interface Sketch {
  readonly recipe: Recipe;
  readonly cells: LayoutCell[][];
  free: Point[];
}

const PATCH = [0, 1].flatMap((y) => [0, 1, 2].map((x): Point => [x, y]));

function place(sketch: Sketch, at: Point, cell: LayoutCell): void {
  sketch.cells[at[1]]?.splice(at[0], 1, cell);
  sketch.free = sketch.free.filter((point) => !samePoint(point, at));
}

function isFree(sketch: Sketch, at: Point): boolean {
  return sketch.free.some((point) => samePoint(point, at));
}

/** Three by two cells of plain colours are enough for an opening move. */
function keepRoomToMove(sketch: Sketch): void {
  const patches = sketch.free.map((corner) => PATCH.map((step) => offset(corner, step)));
  const patch = patches.find((points) => points.every((at) => isFree(sketch, at)));
  for (const at of patch ?? []) place(sketch, at, { kind: "random" });
}

function placeSpreaders(sketch: Sketch, types: readonly string[]): number {
  const { recipe, cells } = sketch;
  const sheltered = (at: Point) =>
    neighbours(recipe, at).filter(([x, y]) => cells[y]?.[x]?.kind !== "hole").length < 3;
  const placed: Point[] = [];
  for (const distance of [3, 2]) {
    for (const at of sketch.free) {
      if (placed.length === Math.min(recipe.spreaders, recipe.maxSpreaders)) break;
      // One in the top row would starve its whole column from the first move.
      if (at[1] === 0 || sheltered(at) || placed.some((other) => manhattan(other, at) < distance)) continue;
      const type = types[placed.length % types.length];
      place(sketch, at, type === recipe.spreaderTypes[0] ? { kind: "spreader" } : { kind: "spreader", type });
      placed.push(at);
    }
  }
  return placed.length;
}

/** Places up to `count` cells between two rows, each with its mirror image if that is free. */
function placeMirrored(sketch: Sketch, count: number, top: number, bottom: number, draw: () => LayoutCell) {
  let placed = 0;
  for (const [x, y] of sketch.free.filter((at) => at[1] >= top && at[1] <= bottom)) {
    const cell = draw();
    for (const column of [x, sketch.recipe.width - 1 - x]) {
      if (placed === count) return placed;
      if (!isFree(sketch, [column, y])) continue;
      place(sketch, [column, y], cell);
      placed++;
    }
  }
  return placed;
}

/** A level that always passes `checkLevel`. How hard it is, only playing it can tell. */
export function drawLevel(recipe: Recipe, random: Random): LevelFile {
  const { width, height, goal } = recipe;
  const shape = pick(random, recipe.shapes);
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width },
      (_, x): LayoutCell => ({ kind: isHole(shape, recipe, x, y) ? "hole" : "random" }),
    ),
  );
  const open = cells.flatMap((row, y) =>
    row.flatMap((cell, x): Point[] => (cell.kind === "hole" ? [] : [[x, y]])),
  );
  const sketch = { recipe, cells, free: shuffled(random, open) };
  const types = shuffled(random, recipe.spreaderTypes);
  const hits = Array.from({ length: recipe.obstacleHits }, (_, index) => index + 1);
  const middle = Math.floor(height / 2);

  keepRoomToMove(sketch);
  const spreaders = placeSpreaders(sketch, types);
  const obstacles = placeMirrored(sketch, recipe.obstacles, 2, height, () => ({
    kind: "obstacle",
    hits: pick(random, hits),
  }));
  const collectibles = placeMirrored(sketch, recipe.collectibles, 1, middle, () => ({ kind: "collectible" }));
  placeMirrored(sketch, recipe.cures, 0, middle - 1, () => ({ kind: "cure" }));
  placeMirrored(sketch, recipe.immuneCells, 0, height, () => ({ kind: "immune" }));

  return levelFileSchema.parse({
    grid_width: width,
    grid_height: height,
    max_moves: recipe.moves,
    target_score: recipe.targetScore,
    num_tile_types: recipe.colors,
    collectible_target: goal === "targets" ? collectibles : 0,
    unmovable_target: goal === "targets" ? obstacles : 0,
    unmovable_type: recipe.obstacleType,
    spreader_target: goal === "spreaders" && spreaders > 0,
    spreader_type: recipe.spreaderTypes[0],
    spreader_grace_moves: recipe.grace,
    max_spreaders: recipe.maxSpreaders,
    spreader_spread_limit: recipe.spreadLimit,
    layout: formatLayout(cells),
  });
}
