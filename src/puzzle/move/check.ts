import { contains, EIGHT_WAYS, neighbours, type Point } from "../../core/grid.ts";
import { required } from "../../core/required.ts";
import type { Checked, Emit } from "../../core/rules.ts";
import { boosterOf, type PuzzleAction, type PuzzleRejection, rejection, type Swap } from "../actions.ts";
import {
  addMark,
  isMarked,
  pieceAt,
  pieceIn,
  placeOf,
  put,
  STRUCK,
  SWAPS_DOWN,
  SWAPS_RIGHT,
} from "../board/board.ts";
import { isArrow, spreaderPiece } from "../board/pieces.ts";
import { cellAt } from "../cell.ts";
import type { PuzzleEvent } from "../events.ts";
import { countBooster } from "../party/changes.ts";
import { alliesOf, boosterRefusal, hitBy, isCharged } from "../party/queries.ts";
import { canBreak, canMove, spreaderCount } from "../queries.ts";
import { cloneState, OUTCOMES, type PuzzleState } from "../state.ts";
import { cascade } from "./cascade.ts";
import { end, endIfWon, ensureMove } from "./ending.ts";
import { reshuffle } from "./shuffle.ts";
import { isConvertible, spread } from "./spread.ts";

type CheckedAction = Checked<PuzzleEvent, PuzzleRejection>;

const spendMove = (state: PuzzleState, swap: Swap | undefined, emit: Emit<PuzzleEvent> | undefined): void => {
  const clearedBefore = state.spreadersCleared;
  state.movesUsed++;
  cascade(state, swap, emit, state.party !== undefined);
  if (endIfWon(state, emit)) return;
  spread(state, state.spreadersCleared > clearedBefore, emit);
  ensureMove(state, emit);
};

const playSwap = (
  state: PuzzleState,
  swap: Swap,
  first: number,
  second: number,
  emit: Emit<PuzzleEvent> | undefined,
): void => {
  const { board } = state;
  const piece = pieceIn(board, first);
  put(board, first, pieceIn(board, second));
  put(board, second, piece);
  emit?.({ type: "swapped", from: swap.from, to: swap.to });
  spendMove(state, swap, emit);
};

const checkSwap = (state: PuzzleState, swap: Swap): CheckedAction => {
  const { board } = state;
  const { from, to } = swap;
  // Each coordinate is read once: `contains` and `manhattan` would read them all again.
  const x = from[0];
  const y = from[1];
  const toX = to[0];
  const toY = to[1];
  if (Math.min(x, y, toX, toY) < 0 || Math.max(x, toX) >= board.width || Math.max(y, toY) >= board.height) {
    return rejection("off_board");
  }
  if (Math.abs(x - toX) + Math.abs(y - toY) !== 1) return rejection("not_neighbours");
  const first = placeOf(board, x, y);
  const second = placeOf(board, toX, toY);
  if (!isMarked(board, y === toY ? SWAPS_RIGHT : SWAPS_DOWN, Math.min(first, second))) {
    return rejection(canMove(state, from) && canMove(state, to) ? "no_match" : "cannot_move");
  }
  return (emit) => playSwap(state, swap, first, second, emit);
};

function checkTap(state: PuzzleState, at: Point): CheckedAction {
  if (!isArrow(pieceAt(state.board, at[0], at[1]))) return rejection("not_an_arrow");
  return (emit) => {
    addMark(state.board, STRUCK, placeOf(state.board, at[0], at[1]));
    emit?.({ type: "tapped", at });
    spendMove(state, undefined, emit);
  };
}

/** What a booster or a power does to its cells. It costs no move, so the spreaders get no turn. */
function smash(state: PuzzleState, struck: readonly Point[], emit: Emit<PuzzleEvent> | undefined): void {
  for (const [x, y] of struck) addMark(state.board, STRUCK, placeOf(state.board, x, y));
  cascade(state, undefined, emit);
  if (!endIfWon(state, emit)) ensureMove(state, emit);
}

function checkPower(state: PuzzleState, index: number, at: Point): CheckedAction {
  const { party } = state;
  const ally = alliesOf(state)[index];
  if (!party || !ally?.power) return rejection("no_power");
  if (!isCharged(ally)) return rejection("not_charged");
  const struck = hitBy(state, ally.power, at);
  if (struck.length === 0)
    return rejection(ally.power.effect === "cleanse" ? "nothing_to_cleanse" : "nothing_to_break");
  return (emit) => {
    const allies = party.allies.with(index, { health: ally.health, charge: 0 });
    state.party = { allies, boostersUsed: party.boostersUsed };
    emit?.({ type: "powered", ally: index, at, party: state.party });
    smash(state, struck, emit);
  };
}

function checkSmash(state: PuzzleState, booster: "hammer" | "bomb", at: Point): CheckedAction {
  const reach = booster === "bomb" ? [at, ...neighbours(state.board, at, EIGHT_WAYS)] : [at];
  const struck = reach.filter((cell) => canBreak(state, cell));
  if (struck.length === 0) return rejection("nothing_to_break");
  return (emit) => {
    countBooster(state);
    emit?.({ type: "boosted", booster, at });
    smash(state, struck, emit);
  };
}

function checkShuffle(state: PuzzleState): CheckedAction {
  // A rehearsal, because even a failed shuffle moves the random stream on.
  if (!reshuffle(cloneState(state))) return rejection("cannot_shuffle");
  return (emit) => {
    countBooster(state);
    emit?.({ type: "boosted", booster: "shuffle" });
    reshuffle(state, emit);
  };
}

function checkAddSpreader(state: PuzzleState, at: Point): CheckedAction {
  const { board, setup } = state;
  const place = placeOf(board, ...at);
  if (!isConvertible(state, place)) return rejection("cannot_convert");
  if (spreaderCount(state) >= setup.level.maxSpreaders) return rejection("at_the_cap");
  return (emit) => {
    const { grace } = required(setup.spreaderTypes[0], "type of spreader");
    put(board, place, spreaderPiece(0, pieceIn(board, place), grace, 0));
    emit?.({ type: "spreader_added", at, cell: cellAt(state, at) });
    ensureMove(state, emit);
  };
}

export function checkAction(state: PuzzleState, action: PuzzleAction): CheckedAction {
  if (state.outcome) return rejection("game_over");
  if (action.type === "swap") return checkSwap(state, action);
  if ("at" in action && !contains(state.board, action.at)) return rejection("off_board");
  const barred = state.party && boosterOf(action) && boosterRefusal(state);
  if (barred) return barred;
  switch (action.type) {
    case "tap":
      return checkTap(state, action.at);
    case "hammer":
    case "bomb":
      return checkSmash(state, action.type, action.at);
    case "power":
      return checkPower(state, action.ally, action.at);
    case "shuffle":
      return checkShuffle(state);
    case "add_spreader":
      return checkAddSpreader(state, action.at);
    case "give_up":
      return (emit) => end(state, OUTCOMES.gaveUp, emit);
  }
}
