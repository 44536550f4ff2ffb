import type { Point } from "../../src/core/grid.ts";
import type { LevelFile } from "../../src/puzzle/level-file.ts";
import type { PartySetup } from "../../src/puzzle/party/party.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import type { PuzzleState } from "../../src/puzzle/state.ts";
import { play, puzzleFrom, tap } from "./drawn.ts";

/**
 * Draws the rows with two columns added on the right: holes, then column arrows under a rock. Tapping one
 * passes a move and touches nothing on the left.
 */
export function garden(drawing: string, settings: Partial<LevelFile> = {}, party?: PartySetup): PuzzleState {
  const rows = drawing.trim().split("\n");
  const walled = rows.map(
    (row, y) => `${row} X ${y === 0 ? "H9 X H9 X H9 X H9" : y === 1 ? "| X | X | X |" : "X X X X X X X"}`,
  );
  return puzzleFrom(walled.join("\n"), { spreader_grace_moves: 1, ...settings }, party);
}

export function wait(game: PuzzleState) {
  const arrow = puzzleRules.actions(game).findLast((action) => action.type === "tap");
  return play(game, arrow ?? tap([0, 0]));
}

export const LONE = `
  1 2 3 4 5
  3 4 5 1 2
  5 1 S 3 4
  2 3 4 5 1
  4 5 1 2 3`;
export const AROUND_LONE: Point[] = [
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 2],
  [2, 3],
];
export const lone = (word: string, settings?: Partial<LevelFile>) =>
  garden(LONE.replace("S", word), settings);
