import type { Tile } from "../board.ts";
import type { Fighter } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import type { BattleState } from "../state.ts";
import { type Clash, currentValue } from "../traits/figures.ts";

/** A fighter's defense, with cover. */
export function defenseOf(state: BattleState, victim: Fighter, clash?: Clash): number {
  const { defense, cover } = victim.profile.figures;
  const covered = (clash?.tile ?? victim.tile).ground === "cover";
  return (
    currentValue(state, victim, defense, clash) + (covered ? currentValue(state, victim, cover, clash) : 0)
  );
}

/** What `share` of an attack takes from a victim on `tile`, wards aside. */
export function blowDamage(
  state: BattleState,
  attacker: Fighter,
  victim: Fighter,
  tile: Tile,
  share = 1,
): number {
  const clash = { attacker, victim, tile };
  const { damage, piercing } = attacker.profile.figures;
  const whole = currentValue(state, attacker, damage, clash);
  const attack = share === 1 ? whole : scaled(whole, share);
  if (currentValue(state, attacker, piercing, clash) > 0) return attack;
  return Math.max(1, attack - defenseOf(state, victim, clash));
}
