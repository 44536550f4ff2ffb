import type { Problem } from "../core/problem.ts";
import type { DifficultyConfigFile } from "./files/difficulty-config.ts";
import type { EncounterDataFile } from "./files/encounter-data.ts";
import type { InfluenceConfigFile } from "./files/influence-config.ts";
import type { NodeDefinitionsFile } from "./files/node-definitions.ts";
import type { OverworldConfigFile } from "./files/overworld-config.ts";
import { reviewIntents } from "./review/intents.ts";
import { reviewFactions, reviewNodes } from "./review/references.ts";
import { reviewDifficulties, reviewDoom } from "./review/settings.ts";

/** The five overworld files, parsed. Their schemas are in `files/`. */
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
}

/** Finds what is legal and cannot work. A campaign can start on any content without an error here. */
export function reviewOverworldContent({
  nodes,
  encounters,
  config,
  influence,
  difficulty,
}: OverworldContent): Problem[] {
  return [
    ...reviewNodes(nodes, encounters, influence),
    ...reviewFactions(nodes, encounters, config),
    ...reviewIntents(encounters, config),
    ...reviewDoom(config),
    ...reviewDifficulties(difficulty),
  ];
}
