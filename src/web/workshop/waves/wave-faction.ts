import { type BattleContent, factionOf } from "../../../battle/content.ts";
import type { Wave } from "../../../battle/files/waves.ts";
import { drawableMobs } from "../../../battle/waves/plan.ts";
import type { Draft } from "../draft/draft.ts";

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

export function chosenFaction(draft: Draft, wave: Wave): string {
  const { battle } = draft.checked.value.pack;
  const factions = factionsSending(battle, wave);
  return draft.selected("faction", factions) ?? factions[0] ?? battle.settings.defaultFaction;
}
