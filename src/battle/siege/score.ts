import type { BattleState } from "../state.ts";

const POINTS_FOR_A_WAVE = 100;

export function wavesCleared({ stages }: BattleState): number {
  return stages.filter((stage) => stage === "completed").length;
}

/** Whether an endless siege is past its last wave. From there on, however it ends, it is a win. */
export function isOutlasted(state: BattleState): boolean {
  const { wavesToWin } = state.setup;
  return wavesToWin !== undefined && wavesCleared(state) >= wavesToWin;
}

/** The waves that the player is told of. Nothing once a siege has gone past them. */
export function wavesToClear(state: BattleState): number | undefined {
  return isOutlasted(state) ? undefined : (state.setup.wavesToWin ?? state.stages.length);
}

/** Gold only parts sieges that got equally far. */
export function siegeScore(state: BattleState): number {
  return POINTS_FOR_A_WAVE * wavesCleared(state) + Math.min(POINTS_FOR_A_WAVE - 1, state.loot.gold);
}
