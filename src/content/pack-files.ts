import type * as z from "zod";
import { perksFileSchema } from "../army/perks.ts";
import { spellsFileSchema } from "../army/spells.ts";
import { unitsFileSchema } from "../army/units.ts";
import { BATTLE_FILES } from "../battle/content.ts";
import { abilitiesFileSchema } from "../battle/files/abilities.ts";
import { battleMapsFileSchema } from "../battle/files/battle-maps.ts";
import { lootTablesFileSchema } from "../battle/files/loot-tables.ts";
import { mobsFileSchema } from "../battle/files/mobs.ts";
import { battleFileSchema } from "../battle/files/settings.ts";
import { wavesFileSchema } from "../battle/files/waves.ts";
import { campaignFileSchema } from "../campaign/content.ts";
import { deedsFileSchema } from "../campaign/deeds/deeds-file.ts";
import { ladderFileSchema } from "../campaign/ladder-file.ts";
import { scoreFileSchema } from "../campaign/score/score-file.ts";
import { storyFileSchema } from "../campaign/story-file.ts";
import { blightFileSchema } from "../overworld/files/blight.ts";
import { commandersFileSchema } from "../overworld/files/commanders.ts";
import { difficultyConfigFileSchema } from "../overworld/files/difficulty-config.ts";
import { diplomacyFileSchema } from "../overworld/files/diplomacy.ts";
import { encounterDataFileSchema } from "../overworld/files/encounter-data.ts";
import { fogFileSchema } from "../overworld/files/fog.ts";
import { influenceConfigFileSchema } from "../overworld/files/influence-config.ts";
import { islandTraitsFileSchema } from "../overworld/files/island-traits.ts";
import { mutationsFileSchema } from "../overworld/files/mutations.ts";
import { nodeDefinitionsFileSchema } from "../overworld/files/node-definitions.ts";
import { overworldConfigFileSchema } from "../overworld/files/overworld-config.ts";
import { questsFileSchema } from "../overworld/files/quests.ts";
import { relicsFileSchema } from "../overworld/files/relics.ts";
import { scenesFileSchema } from "../overworld/files/scenes.ts";
import { levelFileSchema } from "../puzzle/level-file.ts";
import { spreadersFileSchema } from "../puzzle/spreader-kinds.ts";
import { LEVELS_FOLDER } from "./paths.ts";
import { publishingFileSchema } from "./publishing-file.ts";
import { fieldShapes, otherSpellings, type Shape, shapeOf } from "./schema/shape.ts";
import { targetsFileSchema } from "./targets-file.ts";

export interface PackFile<Value = unknown> {
  readonly name: string;
  readonly title: string;
  readonly schema: z.ZodType<Value>;
  /** The schema as a JSON Schema. */
  readonly shape: Shape;
  /** What stands in for the file in content that was stored before it existed. It must turn the file's rules off. */
  readonly whenAbsent?: unknown;
}

function packFile<Value, Written>(
  name: string,
  title: string,
  schema: z.ZodType<Value, Written>,
  whenAbsent?: NoInfer<Written>,
): PackFile<Value> {
  return { name, title, schema, shape: shapeOf(schema), whenAbsent };
}

export const LEVEL_FILE = packFile(`${LEVELS_FOLDER}*.json`, "Levels", levelFileSchema);

/** The files of each part of a pack, by the field that holds them: `pack.battle.mobs`, `pack.campaign`. */
export const PARTS = {
  puzzle: {
    spreaders: packFile("spreaders.json", "Spreaders", spreadersFileSchema, { kinds: [] }),
  },
  battle: {
    mobs: packFile(BATTLE_FILES.mobs, "Mobs", mobsFileSchema),
    waves: packFile(BATTLE_FILES.waves, "Waves", wavesFileSchema),
    abilities: packFile(BATTLE_FILES.abilities, "Abilities", abilitiesFileSchema),
    lootTables: packFile(BATTLE_FILES.lootTables, "Loot tables", lootTablesFileSchema),
    maps: packFile(BATTLE_FILES.maps, "Battle maps", battleMapsFileSchema, []),
    settings: packFile(BATTLE_FILES.settings, "Battle", battleFileSchema),
  },
  /** The fields of `units` and `spells` are those of `pack.army` itself. */
  army: {
    units: packFile("units.json", "Units", unitsFileSchema),
    spells: packFile("spells.json", "Spells", spellsFileSchema),
    perks: packFile("perks.json", "Perks", perksFileSchema, []),
  },
  overworld: {
    nodes: packFile("nodeDefinitions.json", "Node types", nodeDefinitionsFileSchema),
    encounters: packFile("encounterdata.json", "Factions", encounterDataFileSchema),
    config: packFile("overworldconfig.json", "Overworld", overworldConfigFileSchema),
    influence: packFile("influenceconfig.json", "Influence", influenceConfigFileSchema),
    difficulty: packFile("difficultyconfig.json", "Difficulties", difficultyConfigFileSchema),
    blight: packFile("blight.json", "Blight", blightFileSchema, {}),
    fog: packFile("fog.json", "Fog", fogFileSchema, {}),
    quests: packFile("quests.json", "Quests", questsFileSchema, {}),
    scenes: packFile("scenes.json", "Ruins and events", scenesFileSchema, {}),
    diplomacy: packFile("diplomacy.json", "Diplomacy", diplomacyFileSchema, {}),
    mutations: packFile("mutations.json", "Mutations", mutationsFileSchema, []),
    traits: packFile("island_traits.json", "Island traits", islandTraitsFileSchema, []),
    relics: packFile("relics.json", "Relics", relicsFileSchema, []),
    commanders: packFile("commanders.json", "Commanders", commandersFileSchema, []),
  },
  /** These are fields of the pack itself, as the puzzle's are. */
  campaign: {
    campaign: packFile("campaign.json", "Campaign", campaignFileSchema),
    story: packFile("story.json", "Story", storyFileSchema, {}),
    ladder: packFile("ladder.json", "Ladder", ladderFileSchema, {}),
    score: packFile("score.json", "Score", scoreFileSchema, {}),
    deeds: packFile("deeds.json", "Deeds", deedsFileSchema, []),
  },
  /** No part of a `Pack`, nor of its hash or its sources: the loader gives these beside it. */
  beside: {
    targets: packFile("targets.json", "Targets", targetsFileSchema, {}),
    publishing: packFile("publishing.json", "Publishing", publishingFileSchema, {}),
  },
};

export const FILE = {
  ...PARTS.puzzle,
  ...PARTS.battle,
  ...PARTS.army,
  ...PARTS.overworld,
  ...PARTS.campaign,
  ...PARTS.beside,
  battle: PARTS.battle.settings,
  overworld: PARTS.overworld.config,
};

/** Every file of a pack but its levels. */
export const PACK_FILES: readonly PackFile[] = Object.values(PARTS).flatMap((part) => Object.values(part));

/** Ignores letter case, as Windows and macOS do. */
export function packFileAt(path: string): PackFile | undefined {
  return PACK_FILES.find(({ name }) => name.toLowerCase() === path.toLowerCase());
}

/** Whether the file changes nothing that is played. Such a file is never inherited. */
export function isBesidePack(file: PackFile | undefined): boolean {
  return Object.values(PARTS.beside).some((beside) => beside === file);
}

/** The other names of a level's field. No other file has any. */
export function spellingsOf(field: string): string[] {
  return otherSpellings(fieldShapes(LEVEL_FILE.shape).get(field) ?? {});
}
