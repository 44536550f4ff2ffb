import type { Problem } from "../../core/problem.ts";
import { problemsIn } from "../../core/problem.ts";
import type { Intent } from "../components.ts";
import type { EncounterDataFile } from "../files/encounter-data.ts";
import type { OverworldConfigFile } from "../files/overworld-config.ts";
import { archetypeOf, chooseIntent } from "../systems/scoring.ts";

const inConfig = problemsIn("overworldconfig.json");

/** Idle is left out: every raid is followed by it, whatever the scores. */
const SECTIONS = [
  ["expand", "Expand", "expansion"],
  ["fortify", "Fortify", "fortification"],
  ["raid", "Raid", "raiding"],
  ["retreat", "Retreat", "retreat"],
] as const;

function around(edges: readonly number[], lowest: number, highest: number): number[] {
  return edges.flatMap((edge) => [edge - 1, edge, edge + 1]).filter((at) => at >= lowest && at <= highest);
}

/** Scores change only at thresholds, so trying both sides of each covers every strength and territory. */
export function* reviewIntents(
  { factions }: EncounterDataFile,
  config: OverworldConfigFile,
): Iterable<Problem> {
  const { weak, strong, critical } = config.strengthThresholds;
  const { raiding, retreat } = config.factionScoring;
  const largest = config.factionAI.maxTerritorySize;
  const strengths = around(
    [0, weak, strong, critical, strong + raiding.veryStrongOffset],
    0,
    Number.POSITIVE_INFINITY,
  );
  const territories = around(
    [1, retreat.minTerritorySize, Math.ceil((2 * largest) / 3), largest],
    1,
    largest,
  );
  const picked = new Set<Intent>();
  for (const { strategy } of Object.values(factions)) {
    const archetype = archetypeOf(config, strategy);
    for (const strength of strengths) {
      for (const territory of territories) picked.add(chooseIntent(config, archetype, strength, territory));
    }
  }
  for (const [intent, name, section] of SECTIONS) {
    if (picked.has(intent)) continue;
    yield inConfig(
      "warning",
      ["factionScoring", section],
      `No faction can ever pick ${name}: at every strength and territory another intent scores higher, or it stays below idleScoreThreshold. Raise its score here or in strategyBonuses.`,
    );
  }
}
