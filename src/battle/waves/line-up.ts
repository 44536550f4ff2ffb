import { type BattleContent, factionOf } from "../content.ts";
import type { Mob } from "../files/mobs.ts";
import type { Wave } from "../files/waves.ts";
import { drawableMobs } from "./plan.ts";

/** Who can send a wave: the owner of the mobs that it names, else each faction with mobs that it may draw. */
export function factionsSending(battle: BattleContent, wave: Wave): string[] {
  const named = battle.mobs.find(({ mob_id }) => mob_id === wave.specific_mobs[0]);
  if (named) return [factionOf(battle, named)];
  const bossOf = battle.settings.factions
    .filter(({ bossWave }) => bossWave === wave.wave_id)
    .map(({ id }) => id);
  const factions = [
    ...bossOf,
    battle.settings.defaultFaction,
    ...battle.mobs.map((mob) => factionOf(battle, mob)),
  ];
  return [...new Set(factions)].filter((faction) => drawableMobs(battle, wave, faction).length > 0);
}

/** A boss is the sturdiest mob that a boss wave names. */
export function isBoss(content: BattleContent, mob: Mob): boolean {
  const outranked = (ids: readonly string[]) =>
    content.mobs.some((other) => ids.includes(other.mob_id) && other.max_health > mob.max_health);
  return content.waves.some(
    ({ wave_id, spawn_pattern, specific_mobs }) =>
      (spawn_pattern === "boss" || content.settings.factions.some(({ bossWave }) => bossWave === wave_id)) &&
      specific_mobs.includes(mob.mob_id) &&
      !outranked(specific_mobs),
  );
}
