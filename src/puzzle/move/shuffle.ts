import type { Point } from "../../core/grid.ts";
import { shuffled } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import { type Board, cloneBoard, coloursIn, pieceAt, pointsWhere, put } from "../board/board.ts";
import { drawColour } from "../board/dealing.ts";
import { findMatches, wouldMatch } from "../board/matches.ts";
import { GAP } from "../board/pieces.ts";
import { findMoves } from "../board/swaps.ts";
import { cellAt } from "../cell.ts";
import type { PuzzleEvent } from "../events.ts";
import type { PuzzleState } from "../state.ts";

const TRIES = 100;

/** Deals the board's own tiles onto `mixed`, passing over one that would match. Returns where each came from. */
function rearrange({ board, random }: PuzzleState, mixed: Board, cells: readonly Point[]): Point[] {
  const bag = shuffled(random, cells);
  return cells.map(([x, y]) => {
    const fitting = bag.findLastIndex((from) => !wouldMatch(mixed, x, y, pieceAt(board, from[0], from[1])));
    // It is nearly always the last, and `pop` is many times faster than `splice`.
    const from = required(fitting === bag.length - 1 ? bag.pop() : bag.splice(fitting, 1)[0], "tile");
    put(mixed, x, y, pieceAt(board, from[0], from[1]));
    return from;
  });
}

function redraw({ setup, random }: PuzzleState, mixed: Board, cells: readonly Point[]): readonly Point[] {
  for (const [x, y] of cells) put(mixed, x, y, drawColour(mixed, x, y, setup.level.colours, random));
  return cells;
}

/** Mixes the colours into a board with a move and no match. If it cannot, it says so and leaves the board be. */
export function reshuffle(state: PuzzleState, emit?: Emit<PuzzleEvent>): boolean {
  const cells = pointsWhere(state.board, coloursIn);
  const mixed = cloneBoard(state.board);
  for (let attempt = 0; attempt < 2 * TRIES; attempt++) {
    const redrawn = attempt >= TRIES;
    for (const [x, y] of cells) put(mixed, x, y, GAP);
    const origins = (redrawn ? redraw : rearrange)(state, mixed, cells);
    if (findMatches(mixed) !== 0 || !findMoves(mixed)) continue;
    state.board.words.set(mixed.words);
    emit?.({
      type: "shuffled",
      redrawn,
      tiles: cells.map((to, index) => ({ from: origins[index] ?? to, to, cell: cellAt(state, to) })),
    });
    return true;
  }
  return false;
}
