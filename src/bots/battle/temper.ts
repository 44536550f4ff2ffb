import { type Fighter, isNest } from "../../battle/fighter.ts";
import type { BattleState } from "../../battle/state.ts";

/** Where one greedy bot differs from another. */
export interface Temper {
  /** It aims no attack and no spell at a nest. */
  readonly ignoresNests: boolean;
  /** What the optional goal is worth to it, in the units of `appraise`. */
  readonly goal: number;
}

export const PLAIN: Temper = { ignoresNests: false, goal: 0 };

/** Goes out of its way for the optional goal. */
export const CAREFUL: Temper = { ...PLAIN, goal: 40 };

/** The mobs that it would aim at. */
export function quarryOf({ mobs }: BattleState, { ignoresNests }: Temper): readonly Fighter[] {
  return ignoresNests ? mobs.filter((mob) => !isNest(mob)) : mobs;
}
