import { below } from "../../core/random.ts";
import type { Emit, Outcome } from "../../core/rules.ts";
import { BAND, firstOf, sizeOf, withoutFirst } from "../board/bits.ts";
import { addMark, coloursIn, pointOf, put, STRUCK } from "../board/board.ts";
import { FOUR_WAY_ARROW } from "../board/pieces.ts";
import { findMoves } from "../board/swaps.ts";
import { cellsOf } from "../cell.ts";
import type { Placed, PuzzleEvent } from "../events.ts";
import { movesLeft, spreaderCount, starsOf, tallyOf } from "../queries.ts";
import { OUTCOMES, type PuzzleState } from "../state.ts";
import { cascade } from "./cascade.ts";
import { reshuffle } from "./shuffle.ts";

const BONUS_STEP = 100;
/** A level may leave 998 moves on 256 cells, whose events would fill hundreds of megabytes. */
const MOST_BONUS_EVENTS = 500;

const victoryOf = (state: PuzzleState): Outcome | undefined => {
  const { spreaderTarget, collectibleTarget, obstacleTarget, targetScore } = state.setup.level;
  if (spreaderTarget) return spreaderCount(state) === 0 ? OUTCOMES.cleared : undefined;
  if (collectibleTarget + obstacleTarget === 0)
    return state.score >= targetScore ? OUTCOMES.scored : undefined;
  const met = state.collected >= collectibleTarget && state.obstaclesBroken >= obstacleTarget;
  return met ? OUTCOMES.goalsMet : undefined;
};

function randomColourPlace({ board, random }: PuzzleState): number | undefined {
  let colours = 0;
  for (let band = 0; band < board.places; band += BAND) colours += sizeOf(coloursIn(board, band));
  let toSkip = below(random, colours);
  for (let band = 0; band < board.places; band += BAND) {
    for (let rest = coloursIn(board, band); rest !== 0; rest = withoutFirst(rest)) {
      if (toSkip-- === 0) return band + firstOf(rest);
    }
  }
  return undefined;
}

function playBonusMove(state: PuzzleState, move: number, emit: Emit<PuzzleEvent> | undefined): void {
  const place = randomColourPlace(state);
  const points = BONUS_STEP * move;
  state.score += points;
  emit?.({
    type: "bonus",
    ...(place !== undefined && { at: pointOf(state.board, place) }),
    points,
    movesLeft: movesLeft(state) - move,
    tally: tallyOf(state),
  });
  if (place === undefined) return;
  put(state.board, place, FOUR_WAY_ARROW);
  addMark(state.board, STRUCK, place);
  cascade(state, undefined, emit);
}

/** Tells of bonus moves one by one until they have made too many events. Returns how many it played. */
function tellBonus(state: PuzzleState, emit: Emit<PuzzleEvent>): number {
  let moves = 0;
  let told = 0;
  while (moves < movesLeft(state) && told < MOST_BONUS_EVENTS) {
    playBonusMove(state, ++moves, (event) => {
      told++;
      emit(event);
    });
  }
  return moves;
}

/** The moves stay unspent, because stars and results count them. */
function playBonus(state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): void {
  const leftover = movesLeft(state);
  const told = emit ? tellBonus(state, emit) : 0;
  const scoreTold = state.score;
  for (let move = told + 1; move <= leftover; move++) playBonusMove(state, move, undefined);
  if (!emit || told === leftover) return;
  emit({
    type: "bonus_summed",
    moves: leftover - told,
    points: state.score - scoreTold,
    cells: cellsOf(state).flatMap((row, y) => row.map((cell, x): Placed => ({ at: [x, y], cell }))),
    tally: tallyOf(state),
  });
}

export function end(state: PuzzleState, outcome: Outcome, emit: Emit<PuzzleEvent> | undefined): void {
  state.outcome = outcome;
  emit?.({ type: "ended", ...outcome, stars: starsOf(state) });
}

export const endIfWon = (state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): boolean => {
  const victory = victoryOf(state);
  if (!victory) return false;
  if (state.setup.bonus) playBonus(state, emit);
  end(state, victory, emit);
  return true;
};

/** Leaves the player with a move, on a shuffled board if need be, or ends the level. */
export const ensureMove = (state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): void => {
  if (movesLeft(state) === 0) end(state, OUTCOMES.outOfMoves, emit);
  else if (!findMoves(state.board) && !reshuffle(state, emit)) end(state, OUTCOMES.dead, emit);
};
