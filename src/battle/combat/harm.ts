import { NO_RESOURCES, plus } from "../../army/resources.ts";
import { bestBy } from "../../core/order.ts";
import type { DamageCause, Tell } from "../events.ts";
import { type Fighter, isMob, isStanding } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { gainExperience } from "./experience.ts";

export interface Blow {
  readonly amount: number;
  readonly cause: DamageCause;
  readonly by: Fighter | undefined;
}

/** Deals a blow, with all that follows from a death, and returns the health that it took. */
export function hurt(state: BattleState, victim: Fighter, blow: Blow, emit: Tell): number {
  if (!isStanding(victim) || blow.amount === 0) return 0;
  const { by, cause } = blow;
  const amount = victim.warded ? 0 : blow.amount;
  const taken = Math.min(amount, victim.health);
  victim.health -= taken;
  if (victim === state.banner && taken > 0) state.bannerUntouched = false;
  emit?.({
    type: "damaged",
    id: victim.id,
    side: victim.profile.side,
    at: victim.tile.point,
    amount,
    health: victim.health,
    cause,
    ...(by && { by: by.id }),
    ...(by && isMob(by) && { mobKind: by.profile.kind }),
  });
  if (isStanding(victim)) return taken;
  if (isMob(victim)) kill(state, victim, by, emit);
  else if (victim !== state.banner) emit?.({ type: "squad_downed", id: victim.id, at: victim.tile.point });
  return taken;
}

export function heal(patient: Fighter, most: number, by: Fighter | undefined, emit: Tell): void {
  const amount = Math.min(most, patient.profile.maxHealth - patient.health);
  if (amount === 0) return;
  patient.health += amount;
  const { id, health, tile } = patient;
  emit?.({ type: "healed", id, at: tile.point, amount, health, ...(by && { by: by.id }) });
}

export function despawn(
  state: BattleState,
  mob: Fighter,
  cause: "killed" | "pit",
  by: Fighter | undefined,
  emit: Tell,
): void {
  const loot = cause === "pit" ? NO_RESOURCES : mob.loot;
  mob.health = 0;
  state.mobs = state.mobs.filter((other) => other !== mob);
  state.loot = plus(state.loot, loot);
  emit?.({ type: "mob_despawned", id: mob.id, kind: mob.profile.kind, at: mob.tile.point, cause, loot });
  if (mob.risen) return;
  // Spells and mobs kill too. Their experience is not lost: it goes to the squad that has least.
  const earner =
    by?.profile.side === "squad" && isStanding(by)
      ? by
      : bestBy(state.squads.filter(isStanding), (squad) => -squad.experience);
  if (earner) gainExperience(state, earner, mob.profile.rank, emit);
}

function kill(state: BattleState, mob: Fighter, by: Fighter | undefined, emit: Tell): void {
  despawn(state, mob, "killed", by, emit);
  const { tile, wave } = mob;
  const { effects, kind, damage } = mob.profile;
  if (effects.rise > 0 && !mob.risen) {
    state.marks = [...state.marks, { kind, wave, tile, rising: true }];
    emit?.({ type: "marked", wave, kind, at: tile.point, rising: true });
  }
  if (effects.burst === 0) return;
  for (const beside of tile.exits) {
    const victim = fighterAt(state, beside);
    if (victim) hurt(state, victim, { amount: scaled(damage, effects.burst), cause: "burst", by: mob }, emit);
  }
}
