import type { BattleState } from "../../battle/state.ts";

const PATIENCE_IN_ROUNDS = 100;

/**
 * Whether a bot that took over in round `since` should hand back. A siege has no round limit, and mobs that never
 * come, or heal all that they take, would keep it playing for ever.
 */
export function isStalemate({ setup, outcome, round, waveRound }: BattleState, since: number): boolean {
  return setup.siege && !outcome && round - Math.max(since, waveRound) >= PATIENCE_IN_ROUNDS;
}
