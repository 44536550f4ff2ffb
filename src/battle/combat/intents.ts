import { type Tile, tileBeside } from "../board.ts";
import type { Tell } from "../events.ts";
import { type Fighter, isStanding } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import { canHit } from "../sight.ts";
import { type BattleState, fighterAt, fighterWithId } from "../state.ts";
import { attackOf, blowDamage } from "./damage.ts";
import { heal, hurt } from "./harm.ts";

/** Where a mob's intent lands as things stand. Nothing when it has none, or has lost its target. */
export function aimedTile(state: BattleState, mob: Fighter): Tile | undefined {
  const { intent } = mob;
  if (!intent) return undefined;
  if (intent.type === "strike") return tileBeside(state.board, mob.tile, intent.direction);
  const tile = fighterWithId(state, intent.target)?.tile;
  return tile && canHit(state.board, mob.profile, mob.tile, tile) ? tile : undefined;
}

/** What this mob takes from a squad that leaves its tile. */
export function partingDamage(state: BattleState, mob: Fighter, squad: Fighter): number {
  const { partingBlow } = mob.profile.effects;
  if (partingBlow === 0 || aimedTile(state, mob) !== squad.tile) return 0;
  return scaled(attackOf(state, mob), partingBlow);
}

export function healingOf(mob: Fighter): number {
  return scaled(mob.profile.damage, mob.profile.effects.heal);
}

function attack(state: BattleState, mob: Fighter, tile: Tile, emit: Tell): void {
  const { role, effects } = mob.profile;
  emit?.({ type: "attacked", id: mob.id, from: mob.tile.point, at: tile.point, style: role });
  const victim = fighterAt(state, tile);
  if (!victim) return;
  const amount = blowDamage(state, mob, victim, tile);
  const taken = hurt(state, victim, { amount, cause: "attack", by: mob }, emit);
  if (taken === 0) return;
  if (effects.drain > 0 && isStanding(mob)) heal(mob, scaled(taken, effects.drain), mob, emit);
  if (effects.weaken > victim.weakened && victim.profile.side === "squad" && isStanding(victim)) {
    victim.weakened = effects.weaken;
    emit?.({ type: "weakened", id: victim.id, at: tile.point });
  }
}

export function resolveIntent(state: BattleState, mob: Fighter, emit: Tell): void {
  const { intent } = mob;
  const tile = aimedTile(state, mob);
  const patient = intent?.type === "heal" ? fighterAt(state, tile) : undefined;
  mob.intent = undefined;
  mob.justHealed = patient !== undefined;
  if (patient) heal(patient, healingOf(mob), mob, emit);
  else if (tile) attack(state, mob, tile, emit);
  else if (intent) emit?.({ type: "intent_broken", id: mob.id });
}
