import { type Fighter, isNest, isStanding } from "../fighter.ts";
import { tradePlaces } from "../movement.ts";
import { adjusted } from "../traits/figures.ts";
import type { EffectRule } from "../traits/reactions.ts";

export function isMovable(fighter: Fighter): boolean {
  return isStanding(fighter) && fighter.profile.side !== "banner" && !isNest(fighter);
}

/** The holder trades places with whoever a shove could move. A strike keeps its direction. */
export const swap: EffectRule = (state, target, _effect, { holder }, emit) => {
  if (target === holder || !isMovable(holder) || !isMovable(target)) return;
  if (adjusted(state, target, "shove_taken", 1) > 0) tradePlaces(holder, target, emit);
  else emit?.({ type: "shove_resisted", id: target.id, at: target.tile.point });
};
