import type { SPREAD_STEPS } from "../core/grid.ts";
import { required } from "../core/required.ts";
import type { Ability } from "./files/abilities.ts";
import type { DrawnMap } from "./files/battle-maps.ts";
import type { LootTable } from "./files/loot-tables.ts";
import type { Mob } from "./files/mobs.ts";
import type { BattleSettings } from "./files/settings.ts";
import type { Wave } from "./files/waves.ts";

/** As much of a faction's spreader kind as its creep has. */
export interface CreepKind {
  readonly faction: string;
  readonly pattern: keyof typeof SPREAD_STEPS;
  /** It takes tiles at random. */
  readonly scattered: boolean;
  readonly color: string;
}

export type BattleContent = {
  readonly mobs: readonly Mob[];
  readonly waves: readonly Wave[];
  readonly abilities: readonly Ability[];
  readonly lootTables: readonly LootTable[];
  readonly maps: readonly DrawnMap[];
  readonly settings: BattleSettings;
  /** From `blight.json` and `spreaders.json`. A faction that is not listed spreads the plain way. */
  readonly creepKinds?: readonly CreepKind[];
};

export const BATTLE_FILES = {
  mobs: "mob_data.json",
  waves: "wave_data.json",
  abilities: "abilities.json",
  lootTables: "loot_tables.json",
  maps: "battle_maps.json",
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

export function drawnMapOf(content: BattleContent, id: string): DrawnMap {
  return required(
    content.maps.find((map) => map.id === id),
    `battle map ${id}`,
  );
}

/** A faction that `battle.json` does not list sends the common waves, and borrows only the default one's boss. */
export function fightingStyleOf(
  { settings }: BattleContent,
  faction: string,
): BattleSettings["factions"][number] | undefined {
  const named = (id: string) => settings.factions.find((entry) => entry.id === id);
  const usual = named(settings.defaultFaction);
  return (
    named(faction) ??
    (usual && { id: faction, description: "", bossWave: usual.bossWave, arena: usual.arena })
  );
}

export function intensitiesOf(content: BattleContent, faction: string): BattleSettings["intensities"] {
  return fightingStyleOf(content, faction)?.intensities ?? content.settings.intensities;
}

export function isSentBy(content: BattleContent, faction: string, wave: Wave): boolean {
  return intensitiesOf(content, faction).some((row) => row.waves.includes(wave.wave_id));
}

/** The waves of the siege, from first to last. */
export function siegeWaves(content: BattleContent): Wave[] {
  return content.waves
    .filter((wave) => wave.in_siege && !wave.borrowed)
    .sort((first, second) => first.wave_number - second.wave_number);
}
