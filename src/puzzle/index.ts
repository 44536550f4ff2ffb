/**
 * Match-3 with spreaders. `checkLevel` turns a level file into a `Level`, `puzzleSetup` prepares it, and
 * `puzzleRules` plays it. The queries read a game without changing it.
 */
export type { Booster, PuzzleAction, PuzzleRejection } from "./actions.ts";
export { type Cell, cellAt, cellsOf } from "./cell.ts";
export type { PuzzleEvent } from "./events.ts";
export { type Threats, threatsOf } from "./forecast.ts";
export { formatLayout, type Layout, type LayoutCell, parseLayout } from "./layout.ts";
export { checkLevel, type Level } from "./level.ts";
export { type LevelFile, levelFileSchema } from "./level-file.ts";
export { formatBoard } from "./notation.ts";
export type { Ally, Party, PartySetup } from "./party/party.ts";
export type { Power } from "./party/power.ts";
export { alliesOf, boostersLeft } from "./party/queries.ts";
export {
  type Goal,
  goalsOf,
  isImmune,
  movesLeft,
  type PuzzleResult,
  puzzleResult,
  spreaderCells,
  spreaderCount,
  starsOf,
  type Tally,
} from "./queries.ts";
export { drawLevel, type Recipe, recipeSchema } from "./recipe.ts";
export { puzzleRules } from "./rules.ts";
export { type PuzzleOptions, type PuzzleSetup, puzzleSetup } from "./setup.ts";
export { type SpreadersFile, spreadersFileSchema } from "./spreader-kinds.ts";
export type { PuzzleState } from "./state.ts";
