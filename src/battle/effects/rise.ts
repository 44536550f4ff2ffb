import { clamp } from "../../core/numbers.ts";
import { type Fighter, isMob, isNest } from "../fighter.ts";
import type { BattleState } from "../state.ts";
import { type EffectRule, sizeOf } from "../traits/reactions.ts";

/** A killed mob leaves remains, from which it arrives again. Only once, however many effects say so. */
export const rise: EffectRule = (state, mob, _effect, { trigger, holder }, emit) => {
  if (trigger !== "killed" || mob !== holder || !isMob(mob) || mob.risen || isNest(mob)) return;
  const { tile, wave, profile, duty } = mob;
  mob.risen = true;
  state.marks = [
    ...state.marks,
    { kind: profile.kind, wave, ...(duty !== "ranks" && { duty }), tile, rising: true },
  ];
  emit?.({ type: "marked", wave, kind: profile.kind, at: tile.point, rising: true });
};

export function risingHealth(state: BattleState, mob: Fighter): number {
  const rising = mob.profile.reactions.get("killed")?.find(({ effect }) => effect.effect === "rise");
  const health = rising ? sizeOf(state, rising.effect, { trigger: "killed", holder: mob }) : 0;
  return clamp(health, 1, mob.profile.maxHealth);
}
