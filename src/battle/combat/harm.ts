import { NO_RESOURCES, plus } from "../../army/resources.ts";
import { bestBy } from "../../core/order.ts";
import type { Emit } from "../../core/rules.ts";
import { NOWHERE } from "../board.ts";
import { mobOf } from "../content.ts";
import type { BattleEvent, DamageCause } from "../events.ts";
import { type Fighter, isMob, isNest, isStanding, isWounded } from "../fighter.ts";
import { countDeed } from "../goals.ts";
import { isSource, washCreepOf } from "../ground.ts";
import { type BattleState, fightersOf } from "../state.ts";
import { announceModifiers } from "../traits/announce.ts";
import { adjusted, currentValue } from "../traits/figures.ts";
import { isSpent, spend } from "../traits/once.ts";
import { type Chain, react } from "../traits/reactions.ts";
import { gainExperience } from "./experience.ts";

interface Source {
  readonly by: Fighter | undefined;
  /** The chain of reactions that it is part of, if any. */
  readonly chain: Chain | undefined;
}

interface Blow extends Source {
  readonly amount: number;
  readonly cause: DamageCause;
}

/** Deals a blow, with all that follows from it, and returns the health that it took. */
export function hurt(state: BattleState, victim: Fighter, blow: Blow, emit?: Emit<BattleEvent>): number {
  if (!isStanding(victim) || blow.amount === 0 || victim.tile === NOWHERE) return 0;
  const { by, cause, chain } = blow;
  const clash = by && { attacker: by, victim, tile: victim.tile };
  const whole = adjusted(state, victim, "damage_taken", blow.amount, clash);
  if (emit && whole !== blow.amount) announceModifiers(state, victim, ["damage_taken"], emit, clash);
  const rallied = whole >= victim.health ? takeLastStand(state, victim, emit) : 0;
  const amount = rallied > 0 ? victim.health - 1 : whole;
  const healthLost = Math.min(amount, victim.health);
  victim.health -= healthLost;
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
  if (rallied > 0) restoreHealth(victim, rallied - 1, undefined, emit);
  if (healthLost === 0) return 0;
  if (victim === state.banner) state.bannerUntouched = false;
  if (state.goal !== undefined) countBlow(state, victim, blow);
  const trigger = isStanding(victim) ? "hurt" : "killed";
  if (trigger === "killed") fall(state, victim, blow, emit);
  react(state, trigger, victim, { other: by, healthLost, chain }, emit);
  if (victim.profile.hasSecondPhase && isStanding(victim) && isWounded(victim))
    beginSecondPhase(state, victim, blow, emit);
  return healthLost;
}

/** The health with which a fighter outlives a blow that would fell it, once a battle. 0 if it falls. */
function takeLastStand(state: BattleState, victim: Fighter, emit?: Emit<BattleEvent>): number {
  const health = currentValue(state, victim, victim.profile.figures.last_stand);
  if (health === 0 || isSpent(state, victim, "last_stand", "battle")) return 0;
  spend(state, victim, "last_stand");
  if (emit) announceModifiers(state, victim, ["last_stand"], emit);
  return health;
}

function countBlow(state: BattleState, victim: Fighter, { by, cause }: Blow): void {
  if (cause === "creep") countDeed(state, "creep");
  if (victim.profile.side === "squad") countDeed(state, "wound");
  if (by && isMob(by) && isMob(victim) && cause !== "arrival") countDeed(state, "friendly_fire");
}

function beginSecondPhase(
  state: BattleState,
  mob: Fighter,
  { by, chain }: Source,
  emit?: Emit<BattleEvent>,
): void {
  const { kind } = mob.profile;
  const { name = "", description = "" } = mobOf(state.setup.content, kind).second_phase ?? {};
  mob.inSecondPhase = true;
  mob.profile = state.roster.mob({ kind, wave: mob.wave, duty: mob.duty }, true);
  mob.health = Math.min(mob.health, mob.profile.maxHealth);
  emit?.({ type: "second_phase_began", id: mob.id, at: mob.tile.point, name, description });
  react(state, "second_phase", mob, { other: by, chain }, emit);
}

function fall(state: BattleState, victim: Fighter, source: Source, emit?: Emit<BattleEvent>): void {
  if (isMob(victim)) despawn(state, victim, "killed", source, emit);
  else if (victim !== state.banner) {
    emit?.({ type: "squad_downed", id: victim.id, at: victim.tile.point });
    answerFall(state, victim, source, emit);
  }
}

function answerFall(
  state: BattleState,
  victim: Fighter,
  { by, chain }: Source,
  emit?: Emit<BattleEvent>,
): void {
  if (by && isStanding(by)) react(state, "kill", by, { other: victim, chain }, emit);
  for (const holder of fightersOf(state)) {
    if (holder.profile.reactions.size === 0 || !isStanding(holder)) continue;
    const trigger = isMob(holder) === isMob(victim) ? "friend_falls" : "foe_falls";
    react(state, trigger, holder, { other: victim, chain }, emit);
  }
}

/** The fallen stay down. */
export function restoreHealth(
  patient: Fighter,
  most: number,
  by: Fighter | undefined,
  emit?: Emit<BattleEvent>,
): void {
  const amount = Math.min(most, patient.profile.maxHealth - patient.health);
  if (amount === 0 || !isStanding(patient)) return;
  patient.health += amount;
  const { id, health, tile } = patient;
  emit?.({ type: "healed", id, at: tile.point, amount, health, ...(by && { by: by.id }) });
}

export function despawn(
  state: BattleState,
  mob: Fighter,
  cause: "killed" | "pit",
  source: Source,
  emit?: Emit<BattleEvent>,
): void {
  const { by } = source;
  const loot = cause === "pit" ? NO_RESOURCES : mob.loot;
  mob.health = 0;
  state.mobs = state.mobs.filter((other) => other !== mob);
  state.loot = plus(state.loot, loot);
  emit?.({ type: "mob_despawned", id: mob.id, kind: mob.profile.kind, at: mob.tile.point, cause, loot });
  if (state.creep.length + state.hatched.length > 0 && isSource(state, mob)) washCreepOf(state, mob, emit);
  countDeed(state, isNest(mob) ? "nest" : "kill");
  if (cause === "pit") countDeed(state, "pit");
  // Spells and mobs kill too. Their experience is not lost: it goes to the squad that has least.
  const earner =
    by?.profile.side === "squad" && isStanding(by)
      ? by
      : bestBy(state.squads.filter(isStanding), (squad) => -squad.experience);
  if (earner && !mob.risen && mob.duty !== "summoned")
    gainExperience(state, earner, adjusted(state, earner, "experience", mob.profile.rank), emit);
  answerFall(state, mob, source, emit);
}
