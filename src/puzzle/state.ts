import type { Random } from "../core/random.ts";
import type { Outcome } from "../core/rules.ts";
import { type Board, cloneBoard, countOf, firstOf, maskOf } from "./board/board.ts";
import { COLLECTIBLE, faceOf, OBSTACLE } from "./board/pieces.ts";
import { obstacleAt, type PuzzleSetup } from "./setup.ts";

export const OUTCOMES = {
  cleared: { won: true, reason: "spreaders cleared" },
  goalsMet: { won: true, reason: "goals met" },
  scored: { won: true, reason: "score reached" },
  outOfMoves: { won: false, reason: "out of moves" },
  dead: { won: false, reason: "no moves" },
  gaveUp: { won: false, reason: "gave up" },
} as const;

/** Read the board through `cellAt`. How many spreaders there are is never stored: see `spreaderCount`. */
export interface PuzzleState {
  readonly setup: PuzzleSetup;
  readonly board: Board;
  random: Random;
  movesUsed: number;
  score: number;
  collected: number;
  /** Collectibles that have yet to enter from the top for the target to be within reach. */
  collectiblesDue: number;
  obstaclesBroken: number;
  spreadersCleared: number;
  outcome: Outcome | undefined;
}

export function collectiblesDue(setup: PuzzleSetup, board: Board, collected: number): number {
  let due = setup.level.collectibleTarget - collected - countOf(board, COLLECTIBLE);
  for (let y = 0; y < board.height; y++) {
    for (let rest = maskOf(board, OBSTACLE, y); rest !== 0; rest &= rest - 1) {
      if (faceOf(obstacleAt(setup, firstOf(rest), y).leaves) === COLLECTIBLE) due--;
    }
  }
  return Math.max(0, due);
}

/** A game about to begin on this board. */
export function freshState(setup: PuzzleSetup, board: Board, random: Random): PuzzleState {
  return {
    setup,
    board,
    random,
    movesUsed: 0,
    score: 0,
    collected: 0,
    collectiblesDue: collectiblesDue(setup, board, 0),
    obstaclesBroken: 0,
    spreadersCleared: 0,
    outcome: undefined,
  };
}

/** Makes `state` what `earlier` is, which costs far less than a new clone. Both must have the same setup. */
export function rewind(state: PuzzleState, earlier: PuzzleState): void {
  state.board.words.set(earlier.board.words);
  state.random = earlier.random.clone();
  state.movesUsed = earlier.movesUsed;
  state.score = earlier.score;
  state.collected = earlier.collected;
  state.collectiblesDue = earlier.collectiblesDue;
  state.obstaclesBroken = earlier.obstaclesBroken;
  state.spreadersCleared = earlier.spreadersCleared;
  state.outcome = earlier.outcome;
}

export function cloneState(state: PuzzleState): PuzzleState {
  return {
    setup: state.setup,
    board: cloneBoard(state.board),
    random: state.random.clone(),
    movesUsed: state.movesUsed,
    score: state.score,
    collected: state.collected,
    collectiblesDue: state.collectiblesDue,
    obstaclesBroken: state.obstaclesBroken,
    spreadersCleared: state.spreadersCleared,
    outcome: state.outcome,
  };
}
