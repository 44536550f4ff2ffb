import type { Emit } from "../../core/rules.ts";
import type { Swap } from "../actions.ts";
import { isCluttered } from "../board/board.ts";
import { findMatches } from "../board/matches.ts";
import type { PuzzleEvent, Wave } from "../events.ts";
import { chargeAllies, healAllies } from "../party/changes.ts";
import { tallyOf } from "../queries.ts";
import type { PuzzleState } from "../state.ts";
import { dropColumns } from "./falling.ts";
import { gapColumns, settle } from "./gravity.ts";
import { leaveArrows } from "./groups.ts";
import { fireArrows, markReached, strike } from "./strike.ts";

const MOST_WAVES = 100;

function blankWave(wave: number): Wave {
  return { type: "wave", wave, points: 0, fired: [], cleared: [], made: [], hits: [], cured: [] };
}

/**
 * Plays waves until no match stands. It starts from a swap just made or else from the cells marked `STRUCK`.
 * `aidsParty` says that its gems charge powers and its long matches heal.
 */
export const cascade = (
  state: PuzzleState,
  swap: Swap | undefined,
  emit: Emit<PuzzleEvent> | undefined,
  aidsParty = false,
): void => {
  const { board } = state;
  const plain = state.collectiblesDue === 0 && !isCluttered(board);
  for (let wave = 1; wave <= MOST_WAVES; wave++) {
    if (!findMatches(board) && wave > 1) return;
    const report = emit && blankWave(wave);
    if (wave === 1 && !swap) fireArrows(board, report);
    if (aidsParty) chargeAllies(state, emit);
    const longMatches = leaveArrows(board, wave === 1 ? swap : undefined, report);
    if (aidsParty) healAllies(state, longMatches, emit);
    if (!plain) markReached(board, report);
    const points = strike(state, report) * (100 + 10 * wave);
    state.score += points;
    if (report !== undefined) emit?.({ ...report, points, tally: tallyOf(state) });
    if (plain) dropColumns(state, gapColumns(board), emit);
    else settle(state, emit);
  }
};
