import type { Emit } from "../../core/rules.ts";
import { hurt, restoreHealth } from "../combat/harm.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isMob, isNest, isStanding } from "../fighter.ts";
import { isCreep, layCreep } from "../ground.ts";
import { scaled } from "../scaled.ts";
import { type BattleState, fightersOf } from "../state.ts";
import { announceModifiers } from "../traits/announce.ts";
import { adjusted } from "../traits/figures.ts";

/** What ending a round on creep takes from a squad or the banner, or gives to a mob. */
export function creepAmount(state: BattleState, fighter: Fighter): number {
  const { content, waves } = state.setup;
  const { harm, feed } = content.settings.creep;
  const listed = isMob(fighter) ? feed : harm;
  if (listed === 0 || isNest(fighter)) return 0;
  return adjusted(state, fighter, "creep_taken", scaled(listed, waves[0]?.modifier ?? 1));
}

/** The creep takes its hatched tiles, and then harms or feeds whoever stands on it. */
export function advanceCreep(state: BattleState, emit?: Emit<BattleEvent>): void {
  if (state.hatched.length > 0) {
    layCreep(state, state.hatched, emit);
    state.hatched = [];
  }
  if (state.creep.length === 0) return;
  for (const fighter of fightersOf(state)) {
    if (!isCreep(state, fighter.tile)) continue;
    const amount = creepAmount(state, fighter);
    if (emit && isStanding(fighter)) announceModifiers(state, fighter, ["creep_taken"], emit);
    if (isMob(fighter)) restoreHealth(fighter, amount, undefined, emit);
    else hurt(state, fighter, { amount, cause: "creep", by: undefined, chain: undefined }, emit);
  }
}
