import * as z from "zod";
import { catalogue, decimal, idSchema, whole } from "../../core/fields.ts";
import { SMALLEST_OVERWORLD } from "../../maps/island/generate.ts";
import { LARGEST_SIDE } from "../../maps/terrain.ts";

const score = decimal(-1000, 1000);
const strength = whole(0, 1000);

export const mapWidthSchema = whole(SMALLEST_OVERWORLD.width, LARGEST_SIDE).describe("Tiles across.");
export const mapHeightSchema = whole(SMALLEST_OVERWORLD.height, LARGEST_SIDE).describe("Tiles down.");

const archetypeSchema = z.object({
  expansionBonus: score.default(0).describe("Added to Expand."),
  fortificationBonus: score.default(0).describe("Added to Fortify."),
  raidingBonus: score.default(0).describe("Added to Raid, once the faction is strong."),
  retreatPenalty: score.default(0).describe("Taken off Retreat."),
});

const factionScoringSchema = z.object({
  expansion: z
    .object({
      strongBonus: score.describe("Added when the faction is strong."),
      smallTerritoryBonus: score.describe("Added below two thirds of the largest territory."),
      maxTerritoryPenalty: score.describe("Added at the largest territory."),
    })
    .describe("The score for Expand."),
  fortification: z
    .object({
      weakBonus: score.describe("Added when the faction is weak."),
      baseValue: score.describe("Always added."),
    })
    .describe("The score for Fortify."),
  raiding: z
    .object({
      strongBonus: score.describe("Added when the faction is very strong."),
      veryStrongOffset: strength.describe("Very strong is more than this above `strong`."),
    })
    .describe("The score for Raid, which is 0 unless the faction is strong."),
  retreat: z
    .object({
      criticalWeakBonus: score.describe("Added when strength is critical."),
      smallTerritoryPenalty: score.describe("Added at or below `minTerritorySize`."),
      minTerritorySize: whole(0, 10_000).describe("The territory that counts as too small to give up."),
    })
    .describe("The score for Retreat."),
});

export const overworldConfigFileSchema = z
  .object({
    threatGrowth: z
      .object({
        containmentSlowdown: decimal(0, 1).describe("Multiplies growth while a commander is in the radius."),
        maxThreatIntensity: whole(1, 20).describe("The highest intensity, and that of a seat."),
        childNodeSpawnThreshold: whole(1, 20).describe("A threat breeds at each multiple of this intensity."),
      })
      .describe("How threats grow."),
    factionAI: z
      .object({
        defaultIntentTickDuration: whole(1, 1000).describe("Turns before a faction chooses its intent anew."),
        maxTerritorySize: whole(1, 10_000).describe("The most tiles that a faction holds."),
      })
      .describe("How factions plan."),
    strengthThresholds: z
      .object({
        weak: strength.describe("A faction below this is weak."),
        strong: strength.describe("A faction at or above this is strong."),
        critical: strength.describe("Strength below this is critical."),
      })
      .describe("What a faction's strength means."),
    victoryConditions: z
      .object({
        highIntensityThreshold: whole(1, 1000).describe("The intensity from which a threat counts as high."),
        maxHighIntensityThreats: whole(1, 100_000).describe("This many high threats lose the game."),
        maxThreatInfluence: decimal(1, 1_000_000).describe("Summed intensity above this loses the game."),
      })
      .describe("When doom is complete."),
    factionScoringControl: z
      .object({
        idleScoreThreshold: score.describe("A faction idles when every score is below this."),
        raidBaseIntensity: whole(0, 20).describe("A raid's intensity before strength is counted."),
        raidIntensityScale: decimal(0, 10).describe("Intensity that each point of strength adds to a raid."),
      })
      .describe("Idling and the force of raids."),
    spawnProbabilities: z
      .object({
        expansionThreatSpawnChance: decimal(0, 100).describe("Percent chance of a threat on a new tile."),
        fortifyThreatSpawnChance: decimal(0, 100).describe("Percent chance of a threat a turn of Fortify."),
      })
      .describe("How often factions spawn threats."),
    mapDimensions: z
      .object({
        defaultMapWidth: mapWidthSchema,
        defaultMapHeight: mapHeightSchema,
      })
      .describe("The map of a standard campaign."),
    factionScoring: factionScoringSchema.describe("A faction takes the intent with the highest score."),
    playerNodes: z
      .object({
        maxPlacementRange: whole(0, 2000).describe("How far from a place or commander the player can build."),
        maxNodes: whole(1, 1000).describe("The most places that the player can build or claim up to."),
      })
      .describe("Limits on building."),
    strategyBonuses: catalogue(
      { name: "archetypes", noun: "archetype", forgiving: true },
      z.record(idSchema, archetypeSchema),
    ).describe("Every archetype, by name."),
  })
  .describe("Growth, faction scoring, doom and building limits.");

export type OverworldConfigFile = z.infer<typeof overworldConfigFileSchema>;
export type Archetype = z.infer<typeof archetypeSchema>;
