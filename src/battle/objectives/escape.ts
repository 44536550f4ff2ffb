import { tilesAt } from "../board.ts";
import { isStanding } from "../fighter.ts";
import type { BattleState } from "../state.ts";
import { type ObjectiveRule, objectiveOf, type Progress, winIfUnopposed, won } from "./rule.ts";

export function isExitOpen({ setup, round }: BattleState): boolean {
  return round >= objectiveOf(setup).exitRound;
}

function progress({ squads, exits }: BattleState): Progress {
  const standing = squads.filter(isStanding);
  const done = standing.filter(({ tile }) => exits.includes(tile.index)).length;
  return { done, of: standing.length, unit: "squads" };
}

/** Every squad that stands must end a round on the way out, once that is open. */
export const getAway: ObjectiveRule = {
  guards: false,
  judge(state, roundIsOver) {
    if (!roundIsOver || !isExitOpen(state)) return winIfUnopposed(state);
    const { done, of } = progress(state);
    return done === of ? won("escaped") : winIfUnopposed(state);
  },
  progress,
  places: ({ board, exits }) => tilesAt(board, exits),
};
