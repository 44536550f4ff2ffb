import { isMob, isStanding } from "../fighter.ts";
import { isSpent, spend } from "../traits/once.ts";
import type { EffectRule, GroundRule } from "../traits/reactions.ts";

// Each works once a round, whatever gives it, so that every round ends.

/** A squad that has attacked may attack again. */
export const ready: EffectRule = (state, squad, _effect, _occasion, emit) => {
  if (!squad.attacked || !isStanding(squad) || isSpent(state, squad, "ready", "round")) return;
  spend(state, squad, "ready");
  squad.attacked = false;
  emit?.({ type: "readied", id: squad.id });
};

/** The commander, who has cast a spell, may cast another. */
export const recast: GroundRule = (state, _tiles, _effect, { holder }, emit) => {
  const { banner } = state;
  if (!state.hasCast || isMob(holder) || isSpent(state, banner, "recast", "round")) return;
  spend(state, banner, "recast");
  state.hasCast = false;
  emit?.({ type: "readied", id: banner.id });
};
