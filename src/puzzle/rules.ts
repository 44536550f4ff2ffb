import { createRandom } from "../core/random.ts";
import { required } from "../core/required.ts";
import { checkedBy, type Rules } from "../core/rules.ts";
import { type PuzzleAction, puzzleActionSchema } from "./actions.ts";
import { dealOpening } from "./board/dealing.ts";
import type { PuzzleEvent } from "./events.ts";
import { listMoves } from "./listing.ts";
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

/** Match-3 with spreaders. A swap is listed once, from its upper or left cell, and accepted either way round. */
export const puzzleRules: Rules<PuzzleSetup, PuzzleState, PuzzleAction, PuzzleEvent> = {
  start,
  actions: listMoves,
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
