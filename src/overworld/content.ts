import type { Problem } from "../core/problem.ts";
import type { BlightFile } from "./files/blight.ts";
import type { CommanderEntry } from "./files/commanders.ts";
import type { DifficultyConfigFile } from "./files/difficulty-config.ts";
import type { DiplomacyFile } from "./files/diplomacy.ts";
import type { EncounterDataFile } from "./files/encounter-data.ts";
import type { FogFile } from "./files/fog.ts";
import type { InfluenceConfigFile } from "./files/influence-config.ts";
import type { IslandTrait } from "./files/island-traits.ts";
import type { Mutation } from "./files/mutations.ts";
import type { NodeDefinitionsFile } from "./files/node-definitions.ts";
import type { OverworldConfigFile } from "./files/overworld-config.ts";
import type { QuestsFile } from "./files/quests.ts";
import type { Relic } from "./files/relics.ts";
import type { ScenesFile } from "./files/scenes.ts";
import { reviewIntents } from "./review/intents.ts";
import { reviewFactions, reviewNodes } from "./review/references.ts";
import { reviewDifficulties, reviewDoom } from "./review/settings.ts";
import { reviewStories } from "./review/stories.ts";

/** The overworld's files, parsed. Their schemas are in `files/`. */
export interface OverworldContent {
  /** `nodeDefinitions.json` */
  readonly nodes: NodeDefinitionsFile;
  /** `encounterdata.json` */
  readonly encounters: EncounterDataFile;
  /** `overworldconfig.json` */
  readonly config: OverworldConfigFile;
  /** `influenceconfig.json` */
  readonly influence: InfluenceConfigFile;
  /** `difficultyconfig.json` */
  readonly difficulty: DifficultyConfigFile;
  /** `blight.json` */
  readonly blight: BlightFile;
  /** `quests.json` */
  readonly quests: QuestsFile;
  /** `scenes.json` */
  readonly scenes: ScenesFile;
  /** `diplomacy.json` */
  readonly diplomacy: DiplomacyFile;
  /** `fog.json` */
  readonly fog: FogFile;
  /** `mutations.json` */
  readonly mutations: readonly Mutation[];
  /** `island_traits.json` */
  readonly traits: readonly IslandTrait[];
  /** `relics.json` */
  readonly relics: readonly Relic[];
  /** `commanders.json` */
  readonly commanders: readonly CommanderEntry[];
}

/** Finds what is legal and cannot work. A campaign can start on any content without an error here. */
export function reviewOverworldContent(content: OverworldContent): Problem[] {
  const { nodes, encounters, config, influence, difficulty } = content;
  return [
    ...reviewNodes(nodes, encounters, influence),
    ...reviewFactions(nodes, encounters, config),
    ...reviewIntents(encounters, config),
    ...reviewDoom(config),
    ...reviewDifficulties(difficulty),
    ...reviewStories(content),
  ];
}
