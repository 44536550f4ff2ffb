import { blowDamage } from "../../battle/combat/damage.ts";
import { aimedTile, healingOf } from "../../battle/combat/intents.ts";
import type { Fighter } from "../../battle/fighter.ts";
import { type BattleState, fighterAt } from "../../battle/state.ts";
import { strengthOf } from "../../battle/traits/statuses.ts";
import { arrivalDamage } from "../../battle/waves/spawning.ts";
import { WEIGHTS } from "./weights.ts";

const DECIDED = 10_000;

/** What a fighter with this much health is worth to the player. The last points of health count most. */
function worthOf({ profile }: Fighter, health: number): number {
  const { mob, squad, banner } = WEIGHTS;
  if (health <= 0) return profile.side === "banner" ? -banner.fallen : 0;
  const root = Math.sqrt(health);
  if (profile.side === "banner") return banner.health * health + banner.rootOfHealth * root;
  if (profile.side === "squad") return squad.alive + squad.health * health + squad.rootOfHealth * root;
  const { damage, max_range } = profile.figures;
  const menace = mob.alive + mob.damage * damage.usual + (max_range.usual > 1 ? mob.ranged : 0);
  return -(menace + mob.health * health + mob.rootOfHealth * root);
}

/** What it costs the player when a fighter takes damage. Negative for a mob. */
export function costOfDamage(fighter: Fighter, damage: number, health = fighter.health): number {
  return worthOf(fighter, health) - worthOf(fighter, health - damage);
}

function weakeningOf(mob: Fighter): number {
  return (
    mob.profile.reactions.get("hit")?.find(({ effect }) => effect.status === "weakened")?.effect.strength ?? 0
  );
}

/** What the intents shown will cost when the round ends. */
function costOfIntents(state: BattleState): number {
  const hits: { victim: Fighter; damage: number }[] = [];
  let cost = 0;
  for (const mob of state.mobs) {
    const victim = mob.intent && fighterAt(state, aimedTile(state, mob));
    if (!victim || strengthOf(victim, "warded") === 1) continue;
    const damage =
      mob.intent?.type === "heal" ? -healingOf(state, mob) : blowDamage(state, mob, victim, victim.tile);
    let { health } = victim;
    for (const hit of hits) if (hit.victim === victim) health -= hit.damage;
    hits.push({ victim, damage });
    cost += costOfDamage(victim, damage, health);
    if (victim.profile.side === "squad") cost += WEIGHTS.squad.weakened * weakeningOf(mob);
  }
  return cost;
}

/** How good a position is for the player. Only differences mean anything. */
export function appraise(state: BattleState): number {
  let score = WEIGHTS.mana * state.mana + worthOf(state.banner, state.banner.health);
  let pending = 0;
  for (const squad of state.squads) {
    score += worthOf(squad, squad.health);
    if (squad.health > 0 && !squad.attacked) pending++;
  }
  if (state.outcome) return score + (state.outcome.won ? DECIDED : -DECIDED);
  for (const mob of state.mobs) score += worthOf(mob, mob.health);
  for (const mark of state.marks) {
    const blocker = fighterAt(state, mark.tile);
    if (mark.rising) score -= blocker ? 0 : WEIGHTS.remains;
    else if (blocker) score -= costOfDamage(blocker, arrivalDamage(state, mark));
  }
  return score - (WEIGHTS.intents * costOfIntents(state)) / (1 + WEIGHTS.pendingSquad * pending);
}
