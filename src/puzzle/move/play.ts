import { contains, EIGHT_WAYS, manhattan, neighbours, type Point } from "../../core/grid.ts";
import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import { type PuzzleAction, type PuzzleRejection, rejection, type Swap } from "../actions.ts";
import { addMarks, has, marksIn, pieceAt, put, STRUCK, SWAPS_DOWN, SWAPS_RIGHT } from "../board/board.ts";
import { COLLECTIBLE, faceOf, GAP, HOLE, isArrow, isLoose, spreaderPiece } from "../board/pieces.ts";
import { cellAt } from "../cell.ts";
import type { PuzzleEvent } from "../events.ts";
import { spreaderCount } from "../queries.ts";
import { cloneState, OUTCOMES, type PuzzleState } from "../state.ts";
import { cascade } from "./cascade.ts";
import { end, endIfWon, handBack } from "./ending.ts";
import { reshuffle } from "./shuffle.ts";
import { convertibleIn, spread } from "./spread.ts";

type Listener = Emit<PuzzleEvent> | undefined;
type Verdict = PuzzleRejection | undefined;

const UNBREAKABLE = [HOLE, GAP, COLLECTIBLE];

function spendMove(state: PuzzleState, swap: Swap | undefined, emit: Listener): undefined {
  const clearedBefore = state.spreadersCleared;
  state.movesUsed++;
  cascade(state, swap, emit);
  if (endIfWon(state, emit)) return;
  spread(state, state.spreadersCleared > clearedBefore, emit);
  handBack(state, emit);
}

function playSwap(state: PuzzleState, swap: Swap, emit: Listener): Verdict {
  const { board } = state;
  const { from, to } = swap;
  if (!contains(board, from) || !contains(board, to)) return rejection("off_board");
  if (manhattan(from, to) !== 1) return rejection("not_neighbours");
  const first = pieceAt(board, from[0], from[1]);
  const second = pieceAt(board, to[0], to[1]);
  const legal = marksIn(board, from[1] === to[1] ? SWAPS_RIGHT : SWAPS_DOWN, Math.min(from[1], to[1]));
  if (!has(legal, Math.min(from[0], to[0]))) {
    return rejection(isLoose(first) && isLoose(second) ? "no_match" : "cannot_move");
  }
  put(board, from[0], from[1], second);
  put(board, to[0], to[1], first);
  emit?.({ type: "swapped", from, to });
  return spendMove(state, swap, emit);
}

function tap(state: PuzzleState, at: Point, emit: Listener): Verdict {
  if (!isArrow(pieceAt(state.board, at[0], at[1]))) return rejection("not_an_arrow");
  addMarks(state.board, STRUCK, at[1], 1 << at[0]);
  emit?.({ type: "tapped", at });
  return spendMove(state, undefined, emit);
}

function smash(state: PuzzleState, booster: "hammer" | "bomb", at: Point, emit: Listener): Verdict {
  const { board } = state;
  const reach = booster === "bomb" ? [at, ...neighbours(board, at, EIGHT_WAYS)] : [at];
  const struck = reach.filter(([x, y]) => !UNBREAKABLE.includes(faceOf(pieceAt(board, x, y))));
  if (struck.length === 0) return rejection("nothing_to_break");
  for (const [x, y] of struck) addMarks(board, STRUCK, y, 1 << x);
  emit?.({ type: "boosted", booster, at });
  cascade(state, undefined, emit);
  if (!endIfWon(state, emit)) handBack(state, emit);
  return undefined;
}

function shuffle(state: PuzzleState, emit: Listener): Verdict {
  // A rehearsal, because even a failed shuffle moves the random stream on.
  if (!reshuffle(cloneState(state))) return rejection("cannot_shuffle");
  emit?.({ type: "boosted", booster: "shuffle" });
  reshuffle(state, emit);
  return undefined;
}

function addSpreader(state: PuzzleState, at: Point, emit: Listener): Verdict {
  const { board, setup } = state;
  const [x, y] = at;
  const strain = required(setup.strains[0], "strain of the level");
  if (!has(convertibleIn(state, y), x)) return rejection("cannot_convert");
  if (spreaderCount(state) >= setup.level.maxSpreaders) return rejection("at_the_cap");
  put(board, x, y, spreaderPiece(0, pieceAt(board, x, y), strain.grace, 0));
  emit?.({ type: "spreader_added", at, cell: cellAt(state, at) });
  handBack(state, emit);
  return undefined;
}

export function play(state: PuzzleState, action: PuzzleAction, emit?: Listener): Verdict {
  if (state.outcome) return rejection("game_over");
  if (action.type === "swap") return playSwap(state, action, emit);
  if ("at" in action && !contains(state.board, action.at)) return rejection("off_board");
  switch (action.type) {
    case "tap":
      return tap(state, action.at, emit);
    case "hammer":
    case "bomb":
      return smash(state, action.type, action.at, emit);
    case "shuffle":
      return shuffle(state, emit);
    case "add_spreader":
      return addSpreader(state, action.at, emit);
    case "give_up":
      end(state, OUTCOMES.gaveUp, emit);
      return undefined;
  }
}
