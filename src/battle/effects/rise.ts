import { clamp } from "../../core/numbers.ts";
import { type Fighter, isMob, isNest } from "../fighter.ts";
import type { Profile } from "../profile.ts";
import type { BattleState } from "../state.ts";
import { type EffectRule, type ReadyEffect, sizeOf } from "../traits/reactions.ts";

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

function risingOf({ reactions }: Profile): ReadyEffect | undefined {
  return reactions.get("killed")?.find(({ effect }) => effect.effect === "rise");
}

/** It comes back in its first phase, even if it was the second that let it rise. */
export function risingHealth(state: BattleState, mob: Fighter): number {
  const { profile, wave, duty } = mob;
  const rising = risingOf(profile) ?? risingOf(state.roster.mob({ kind: profile.kind, wave, duty }, true));
  const health = rising ? sizeOf(state, rising.effect, { trigger: "killed", holder: mob }) : 0;
  return clamp(health, 1, mob.profile.maxHealth);
}
