import { bestBy } from "../../core/order.ts";
import { attackIntent } from "../combat/mob-turn.ts";
import { isStanding } from "../fighter.ts";
import { canHit } from "../sight.ts";
import type { EffectRule } from "../traits/reactions.ts";

/** A mob turns its intent on the weakest mob that it can hit from where it stands. A leader shrugs it off. */
export const beguile: EffectRule = (state, mob, _effect, _occasion, emit) => {
  if (!mob.intent || !isStanding(mob) || mob.duty === "leader") return;
  const inReach = state.mobs.filter((other) => other !== mob && canHit(state, mob, mob.tile, other.tile));
  const victim = bestBy(inReach, ({ health }) => -health);
  if (!victim) return;
  mob.intent = attackIntent(state, mob, victim);
  emit?.({ type: "intent_shown", id: mob.id, intent: mob.intent.type, at: victim.tile.point });
};
