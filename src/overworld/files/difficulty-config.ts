import * as z from "zod";
import { catalogue, decimal, idSchema, ref, whole, withoutEffect } from "../../core/fields.ts";

const difficultySchema = z.object({
  name: idSchema.describe("Shown to the player, and given to `--difficulty`."),
  combatIntensity: decimal(0.1, 10).default(1).describe("Scales mobs, weakly."),
  overworldPressure: decimal(0, 10)
    .default(1)
    .describe("Scales growth, spawn chances, raid intensity and the pace of escalation."),
  aiCompetence: withoutEffect("Mobs follow the same rules on every difficulty."),
  encounterSizeOffset: whole(-10, 10).default(0).describe("Added to each wave's `max_mobs`."),
});

export const difficultyConfigFileSchema = z
  .object({
    difficulties: catalogue(
      { name: "difficulties", noun: "difficulty", idField: "name", ignoresCase: true, forgiving: true },
      z.array(difficultySchema).min(1).max(20),
    ).describe("The choices for a new campaign."),
    defaultDifficulty: ref("difficulties").describe("The name of the one that is offered first."),
  })
  .describe("The campaign's difficulties.");

export type DifficultyConfigFile = z.infer<typeof difficultyConfigFileSchema>;
export type Difficulty = z.infer<typeof difficultySchema>;
