import { bestBy } from "../../core/order.ts";
import { drawSeed } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import { cloneBoard } from "../../puzzle/board/board.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import { cloneOnto, cloneState, type PuzzleState } from "../../puzzle/state.ts";
import type { Bot } from "../bot.ts";
import { powerActions } from "./powers.ts";
import { puzzleValue } from "./value.ts";

/** Small enough that points only ever part moves that make the same progress. */
const WORTH_OF_A_POINT = 1e-10;

/**
 * Tries each move once, on the same imagined refills, and takes the one that gets nearest the goal. Before that it
 * uses any power that does more than its charge is worth.
 */
export const greedyPuzzleBot: Bot<PuzzleState, PuzzleAction> = (state, random) => {
  const imagined = cloneState(state);
  puzzleRules.reseed(imagined, drawSeed(random));
  const spare = cloneBoard(state.board);
  const worthOf = (action: PuzzleAction) => {
    const trial = cloneOnto(spare, imagined);
    puzzleRules.play(trial, action);
    return puzzleValue(trial) + WORTH_OF_A_POINT * trial.score;
  };
  const power = state.party && bestBy(powerActions(state), worthOf);
  if (power && worthOf(power) > puzzleValue(state) + WORTH_OF_A_POINT * state.score) return power;
  return required(bestBy(puzzleRules.actions(state), worthOf), "move in an unfinished level");
};
