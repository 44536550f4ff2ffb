import { createRandom } from "../core/random.ts";
import { required } from "../core/required.ts";
import { checkedBy, type Rules } from "../core/rules.ts";
import { type PuzzleAction, puzzleActionSchema } from "./actions.ts";
import { arrowsIn, firstOf, marksIn, SWAPS_DOWN, SWAPS_RIGHT } from "./board/board.ts";
import { dealOpening } from "./board/dealing.ts";
import type { PuzzleEvent } from "./events.ts";
import { checkAction } from "./move/check.ts";
import { restore, serialize } from "./saving.ts";
import type { PuzzleSetup } from "./setup.ts";
import { cloneState, newState, type PuzzleState, viewState } from "./state.ts";

export { puzzleSetup } from "./setup.ts";

function start(setup: PuzzleSetup, seed: number): PuzzleState {
  const random = createRandom(seed);
  const board = dealOpening(setup.board, setup.level.colours, random);
  return newState(setup, required(board, "opening move"), random);
}

function actions({ board, setup, outcome }: PuzzleState): PuzzleAction[] {
  const listed: PuzzleAction[] = [];
  if (outcome) return listed;
  for (let y = 0; y < board.height; y++) {
    const swaps = marksIn(board, SWAPS_RIGHT, y) | (marksIn(board, SWAPS_DOWN, y) << 16);
    for (let rest = swaps; rest !== 0; rest &= rest - 1) {
      listed.push(required(setup.swaps[(y << 5) + firstOf(rest)], "swap"));
    }
    for (let rest = arrowsIn(board, y); rest !== 0; rest &= rest - 1) {
      listed.push(required(setup.taps[y * board.width + firstOf(rest)], "tap"));
    }
  }
  return listed;
}

/** Match-3 with spreaders. A swap is listed once, from its upper or left cell, and accepted either way round. */
export const puzzleRules: Rules<PuzzleSetup, PuzzleState, PuzzleAction, PuzzleEvent> = {
  start,
  actions,
  ...checkedBy(checkAction),
  view: viewState,
  viewEvent: (_state, event) => event,
  outcome: (state) => state.outcome,
  turns: (state) => state.movesUsed,
  clone: cloneState,
  reseed(state, seed) {
    state.random = createRandom(seed);
  },
  serialize,
  restore,
  parseAction: (json) => puzzleActionSchema.parse(json),
};
