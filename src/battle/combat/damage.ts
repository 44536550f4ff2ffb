import { distance, type Tile } from "../board.ts";
import { type Fighter, isMob, isWounded } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import type { BattleState } from "../state.ts";

/** A fighter's damage as things stand, before the victim's defense. */
export function attackOf(state: BattleState, attacker: Fighter): number {
  const { damage, effects } = attacker.profile;
  if (!isMob(attacker)) return scaled(damage, 1 - attacker.weakened);
  let rally = 0;
  for (const mob of state.mobs) {
    const offered = mob.profile.effects.rally;
    if (offered > rally && distance(mob.tile, attacker.tile) === 1) rally = offered;
  }
  return damage + rally + (isWounded(attacker) ? effects.enrage : 0);
}

/** A fighter's defense on `tile`, with cover and guards. */
export function defenseOf(state: BattleState, victim: Fighter, tile: Tile): number {
  const { defense, effects } = victim.profile;
  const cover = tile.ground === "cover" ? state.setup.content.settings.coverDefense + effects.entrench : 0;
  if (!isMob(victim)) return defense + cover;
  let guard = 0;
  for (const mob of state.mobs) {
    const offered = mob.profile.effects.guard;
    if (offered > guard && distance(mob.tile, tile) === 1) guard = offered;
  }
  return defense + cover + guard;
}

function packBonus(state: BattleState, attacker: Fighter, tile: Tile): number {
  const { pack } = attacker.profile.effects;
  if (pack === 0) return 0;
  let bonus = 0;
  for (const mob of state.mobs) if (mob !== attacker && distance(mob.tile, tile) === 1) bonus += pack;
  return bonus;
}

/** What `share` of an attack takes from a victim on `tile`, wards aside. */
export function blowDamage(
  state: BattleState,
  attacker: Fighter,
  victim: Fighter,
  tile: Tile,
  share = 1,
): number {
  const whole = attackOf(state, attacker) + packBonus(state, attacker, tile);
  const attack = share === 1 ? whole : scaled(whole, share);
  return attacker.profile.piercing ? attack : Math.max(1, attack - defenseOf(state, victim, tile));
}
