import type * as z from "zod";
import { spellsFileSchema } from "../army/spells.ts";
import { unitsFileSchema } from "../army/units.ts";
import { BATTLE_FILES } from "../battle/content.ts";
import { abilitiesFileSchema } from "../battle/files/abilities.ts";
import { lootTablesFileSchema } from "../battle/files/loot-tables.ts";
import { mobsFileSchema } from "../battle/files/mobs.ts";
import { battleFileSchema } from "../battle/files/settings.ts";
import { wavesFileSchema } from "../battle/files/waves.ts";
import { campaignFileSchema } from "../campaign/content.ts";
import { difficultyConfigFileSchema } from "../overworld/files/difficulty-config.ts";
import { encounterDataFileSchema } from "../overworld/files/encounter-data.ts";
import { influenceConfigFileSchema } from "../overworld/files/influence-config.ts";
import { nodeDefinitionsFileSchema } from "../overworld/files/node-definitions.ts";
import { overworldConfigFileSchema } from "../overworld/files/overworld-config.ts";
import { levelFileSchema } from "../puzzle/level-file.ts";
import { spreadersFileSchema } from "../puzzle/spreader-kinds.ts";
import { LEVELS_FOLDER } from "./paths.ts";
import { fieldShapes, otherSpellings, type Shape, shapeOf } from "./schema/shape.ts";

export interface PackFile<Value = unknown> {
  readonly name: string;
  readonly title: string;
  readonly schema: z.ZodType<Value>;
  /** The schema as a JSON Schema. */
  readonly shape: Shape;
}

function packFile<Value>(name: string, title: string, schema: z.ZodType<Value>): PackFile<Value> {
  return { name, title, schema, shape: shapeOf(schema) };
}

export const LEVEL_FILE = packFile(`${LEVELS_FOLDER}*.json`, "Levels", levelFileSchema);

export const FILE = {
  spreaders: packFile("spreaders.json", "Spreaders", spreadersFileSchema),
  mobs: packFile(BATTLE_FILES.mobs, "Mobs", mobsFileSchema),
  waves: packFile(BATTLE_FILES.waves, "Waves", wavesFileSchema),
  abilities: packFile(BATTLE_FILES.abilities, "Abilities", abilitiesFileSchema),
  lootTables: packFile(BATTLE_FILES.lootTables, "Loot tables", lootTablesFileSchema),
  battle: packFile(BATTLE_FILES.settings, "Battle", battleFileSchema),
  units: packFile("units.json", "Units", unitsFileSchema),
  spells: packFile("spells.json", "Spells", spellsFileSchema),
  nodes: packFile("nodeDefinitions.json", "Node types", nodeDefinitionsFileSchema),
  encounters: packFile("encounterdata.json", "Factions", encounterDataFileSchema),
  overworld: packFile("overworldconfig.json", "Overworld", overworldConfigFileSchema),
  influence: packFile("influenceconfig.json", "Influence", influenceConfigFileSchema),
  difficulty: packFile("difficultyconfig.json", "Difficulties", difficultyConfigFileSchema),
  campaign: packFile("campaign.json", "Campaign", campaignFileSchema),
};

/** Every file of a pack but its levels. */
export const PACK_FILES: readonly PackFile[] = Object.values(FILE);

/** Ignores letter case, as Windows and macOS do. */
export function packFileAt(path: string): PackFile | undefined {
  return PACK_FILES.find(({ name }) => name.toLowerCase() === path.toLowerCase());
}

/** The other names of a level's field. No other file has any. */
export function spellingsOf(field: string): string[] {
  return otherSpellings(fieldShapes(LEVEL_FILE.shape).get(field) ?? {});
}
