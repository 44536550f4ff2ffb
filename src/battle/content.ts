import { required } from "../core/required.ts";
import type { Ability } from "./files/abilities.ts";
import type { LootTable } from "./files/loot-tables.ts";
import type { Mob } from "./files/mobs.ts";
import type { BattleSettings } from "./files/settings.ts";
import type { Wave } from "./files/waves.ts";

export type BattleContent = {
  readonly mobs: readonly Mob[];
  readonly waves: readonly Wave[];
  readonly abilities: readonly Ability[];
  readonly lootTables: readonly LootTable[];
  readonly settings: BattleSettings;
};

export const BATTLE_FILES = {
  mobs: "mob_data.json",
  waves: "wave_data.json",
  abilities: "abilities.json",
  lootTables: "loot_tables.json",
  settings: "battle.json",
} as const;

export function mobOf(content: BattleContent, id: string): Mob {
  return required(
    content.mobs.find((mob) => mob.mob_id === id),
    `mob ${id}`,
  );
}

export function waveOf(content: BattleContent, id: string): Wave {
  return required(
    content.waves.find((wave) => wave.wave_id === id),
    `wave ${id}`,
  );
}

export function abilityOf(content: BattleContent, id: string): Ability {
  return required(
    content.abilities.find((ability) => ability.id === id),
    `ability ${id}`,
  );
}

export function factionOf(content: BattleContent, mob: Mob): string {
  return mob.faction ?? content.settings.defaultFaction;
}

export function isSentByThreats({ settings }: BattleContent, wave: Wave): boolean {
  return settings.intensities.some((row) => row.waves.includes(wave.wave_id));
}

/** The waves of the siege, from first to last. */
export function siegeWaves(content: BattleContent): Wave[] {
  return content.waves
    .filter((wave) => wave.in_siege && !wave.borrowed)
    .sort((first, second) => first.wave_number - second.wave_number);
}
