import type { Json } from "../../core/json.ts";
import { wordsOf } from "../../puzzle/notation.ts";
import type { PuzzleState } from "../../puzzle/state.ts";

export function puzzlePosition(state: PuzzleState): Json {
  const { movesUsed, score, collected, obstaclesBroken, spreadersCleared, party } = state;
  return {
    board: wordsOf(state),
    random: state.random.getState(),
    ending: state.outcome?.reason ?? null,
    ...{ movesUsed, score, collected, obstaclesBroken, spreadersCleared },
    party: party && {
      allies: party.allies.map(({ health, charge }) => ({ health, charge })),
      boostersUsed: party.boostersUsed,
    },
  };
}
