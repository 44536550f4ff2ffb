import type { Problem } from "../../core/problem.ts";
import { problemsIn } from "../../core/problem.ts";
import type { DifficultyConfigFile } from "../files/difficulty-config.ts";
import type { OverworldConfigFile } from "../files/overworld-config.ts";

const inConfig = problemsIn("overworldconfig.json");
const inDifficulties = problemsIn("difficultyconfig.json");

export function* reviewDoom(config: OverworldConfigFile): Iterable<Problem> {
  const { maxThreatIntensity, childNodeSpawnThreshold } = config.threatGrowth;
  const { highIntensityThreshold } = config.victoryConditions;
  const aboveCap = `is above maxThreatIntensity (${maxThreatIntensity})`;
  if (highIntensityThreshold > maxThreatIntensity) {
    yield inConfig(
      "warning",
      ["victoryConditions", "highIntensityThreshold"],
      `highIntensityThreshold (${highIntensityThreshold}) ${aboveCap}, so no threat ever counts towards this defeat. Lower it to ${maxThreatIntensity} or less.`,
    );
  }
  if (childNodeSpawnThreshold > maxThreatIntensity) {
    yield inConfig(
      "warning",
      ["threatGrowth", "childNodeSpawnThreshold"],
      `childNodeSpawnThreshold (${childNodeSpawnThreshold}) ${aboveCap}, so no threat ever spawns a child.`,
    );
  }
}

export function* reviewDifficulties(file: DifficultyConfigFile): Iterable<Problem> {
  const names = file.difficulties.map(({ name }) => name);
  const folded = names.map((name) => name.toLowerCase());
  if (!folded.includes(file.defaultDifficulty.toLowerCase())) {
    yield inDifficulties(
      "error",
      ["defaultDifficulty"],
      `No difficulty is called "${file.defaultDifficulty}". Use one of: ${names.join(", ")}.`,
    );
  }
}
