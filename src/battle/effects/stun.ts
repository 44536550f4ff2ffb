import { isStanding } from "../fighter.ts";
import type { EffectRule } from "../traits/reactions.ts";

/** A mob forgets its intent. A leader shrugs it off. */
export const stun: EffectRule = (_state, mob, _effect, _occasion, emit) => {
  if (!mob.intent || !isStanding(mob) || mob.duty === "leader") return;
  mob.intent = undefined;
  emit?.({ type: "stunned", id: mob.id, at: mob.tile.point });
};
