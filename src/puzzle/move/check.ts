import { contains, EIGHT_WAYS, manhattan, neighbours, type Point } from "../../core/grid.ts";
import { required } from "../../core/required.ts";
import type { Checked, Emit } from "../../core/rules.ts";
import { type PuzzleAction, type PuzzleRejection, rejection, type Swap } from "../actions.ts";
import { addMarks, has, marksIn, pieceAt, put, STRUCK, SWAPS_DOWN, SWAPS_RIGHT } from "../board/board.ts";
import { isArrow, spreaderPiece } from "../board/pieces.ts";
import { cellAt } from "../cell.ts";
import type { PuzzleEvent } from "../events.ts";
import { canBreak, canMove, spreaderCount } from "../queries.ts";
import { cloneState, OUTCOMES, type PuzzleState } from "../state.ts";
import { cascade } from "./cascade.ts";
import { end, endIfWon, ensureMove } from "./ending.ts";
import { reshuffle } from "./shuffle.ts";
import { convertibleIn, spread } from "./spread.ts";

type CheckedAction = Checked<PuzzleEvent, PuzzleRejection>;

function spendMove(state: PuzzleState, swap: Swap | undefined, emit: Emit<PuzzleEvent> | undefined): void {
  const clearedBefore = state.spreadersCleared;
  state.movesUsed++;
  cascade(state, swap, emit);
  if (endIfWon(state, emit)) return;
  spread(state, state.spreadersCleared > clearedBefore, emit);
  ensureMove(state, emit);
}

function checkSwap(state: PuzzleState, swap: Swap): CheckedAction {
  const { board } = state;
  const { from, to } = swap;
  if (!contains(board, from) || !contains(board, to)) return rejection("off_board");
  if (manhattan(from, to) !== 1) return rejection("not_neighbours");
  const legal = marksIn(board, from[1] === to[1] ? SWAPS_RIGHT : SWAPS_DOWN, Math.min(from[1], to[1]));
  if (!has(legal, Math.min(from[0], to[0]))) {
    return rejection(canMove(state, from) && canMove(state, to) ? "no_match" : "cannot_move");
  }
  return (emit) => {
    const first = pieceAt(board, from[0], from[1]);
    put(board, from[0], from[1], pieceAt(board, to[0], to[1]));
    put(board, to[0], to[1], first);
    emit?.({ type: "swapped", from, to });
    spendMove(state, swap, emit);
  };
}

function checkTap(state: PuzzleState, at: Point): CheckedAction {
  if (!isArrow(pieceAt(state.board, at[0], at[1]))) return rejection("not_an_arrow");
  return (emit) => {
    addMarks(state.board, STRUCK, at[1], 1 << at[0]);
    emit?.({ type: "tapped", at });
    spendMove(state, undefined, emit);
  };
}

function checkSmash(state: PuzzleState, booster: "hammer" | "bomb", at: Point): CheckedAction {
  const reach = booster === "bomb" ? [at, ...neighbours(state.board, at, EIGHT_WAYS)] : [at];
  const struck = reach.filter((cell) => canBreak(state, cell));
  if (struck.length === 0) return rejection("nothing_to_break");
  return (emit) => {
    for (const [x, y] of struck) addMarks(state.board, STRUCK, y, 1 << x);
    emit?.({ type: "boosted", booster, at });
    cascade(state, undefined, emit);
    if (!endIfWon(state, emit)) ensureMove(state, emit);
  };
}

function checkShuffle(state: PuzzleState): CheckedAction {
  // A rehearsal, because even a failed shuffle moves the random stream on.
  if (!reshuffle(cloneState(state))) return rejection("cannot_shuffle");
  return (emit) => {
    emit?.({ type: "boosted", booster: "shuffle" });
    reshuffle(state, emit);
  };
}

function checkAddSpreader(state: PuzzleState, at: Point): CheckedAction {
  const { board, setup } = state;
  const [x, y] = at;
  if (!has(convertibleIn(state, y), x)) return rejection("cannot_convert");
  if (spreaderCount(state) >= setup.level.maxSpreaders) return rejection("at_the_cap");
  return (emit) => {
    const { grace } = required(setup.spreaderTypes[0], "type of spreader");
    put(board, x, y, spreaderPiece(0, pieceAt(board, x, y), grace, 0));
    emit?.({ type: "spreader_added", at, cell: cellAt(state, at) });
    ensureMove(state, emit);
  };
}

export function checkAction(state: PuzzleState, action: PuzzleAction): CheckedAction {
  if (state.outcome) return rejection("game_over");
  if (action.type === "swap") return checkSwap(state, action);
  if ("at" in action && !contains(state.board, action.at)) return rejection("off_board");
  switch (action.type) {
    case "tap":
      return checkTap(state, action.at);
    case "hammer":
    case "bomb":
      return checkSmash(state, action.type, action.at);
    case "shuffle":
      return checkShuffle(state);
    case "add_spreader":
      return checkAddSpreader(state, action.at);
    case "give_up":
      return (emit) => end(state, OUTCOMES.gaveUp, emit);
  }
}
