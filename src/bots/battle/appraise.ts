import { blowDamage } from "../../battle/combat/damage.ts";
import { aimedTile, healingOf } from "../../battle/combat/intents.ts";
import type { Fighter } from "../../battle/fighter.ts";
import { type BattleState, fighterAt } from "../../battle/state.ts";

export const W = {
  mobAlive: 4,
  mobDamage: 0.8,
  mobRoot: 1.5,
  mobRanged: 2,
  mobHealth: 0.6,
  remains: 8,
  squad: 0.3,
  squadRoot: 4,
  squadAlive: 25,
  banner: 0.2,
  bannerRoot: 10,
  weaken: 6,
  mana: 0.8,
  incoming: 0.8,
  cover: 1,
  home: 0.5,
  far: 1,
  near: 0.3,
  mark: 4,
  exposure: 0.1,
  pending: 0.3,
};

const DECIDED = 10_000;

/** Health is worth more the less of it is left. */
export function worthOf(fighter: Fighter, health: number): number {
  if (health <= 0) return fighter.profile.side === "banner" ? -200 : 0;
  const { side, damage, maxRange } = fighter.profile;
  if (side === "banner") return W.banner * health + W.bannerRoot * Math.sqrt(health);
  if (side === "squad") return W.squadAlive + W.squad * health + W.squadRoot * Math.sqrt(health);
  const menace = W.mobAlive + W.mobDamage * damage + (maxRange > 1 ? W.mobRanged : 0);
  return -(menace + W.mobHealth * health + W.mobRoot * Math.sqrt(health));
}

/** What the intents shown will cost when the round ends. */
function intentsCost(state: BattleState): number {
  const victims: Fighter[] = [];
  const amounts: number[] = [];
  let cost = 0;
  for (const mob of state.mobs) {
    const victim = mob.intent && fighterAt(state, aimedTile(state, mob));
    if (!victim || victim.warded) continue;
    const amount =
      mob.intent?.type === "heal" ? -healingOf(mob) : blowDamage(state, mob, victim, victim.tile);
    let health = victim.health;
    for (let index = 0; index < victims.length; index++)
      if (victims[index] === victim) health -= amounts[index] ?? 0;
    victims.push(victim);
    amounts.push(amount);
    cost += worthOf(victim, health) - worthOf(victim, health - amount);
    if (victim.profile.side === "squad") cost += W.weaken * mob.profile.effects.weaken;
  }
  return cost;
}

/** How good a position is for the player, in about the worth of a point of mob health. */
export function appraise(state: BattleState): number {
  let score = W.mana * state.mana + worthOf(state.banner, state.banner.health);
  let pending = 0;
  for (const squad of state.squads) {
    score += worthOf(squad, squad.health);
    if (squad.health > 0 && !squad.attacked) pending++;
  }
  if (state.outcome) return score + (state.outcome.won ? DECIDED : -DECIDED);
  for (const mob of state.mobs) score += worthOf(mob, mob.health);
  for (const { tile, rising } of state.marks) {
    const blocker = fighterAt(state, tile);
    const { arrivalDamage } = state.setup.content.settings;
    if (rising) score -= blocker ? 0 : W.remains;
    else if (blocker)
      score -= worthOf(blocker, blocker.health) - worthOf(blocker, blocker.health - arrivalDamage);
  }
  return score - (W.incoming * intentsCost(state)) / (1 + W.pending * pending);
}
