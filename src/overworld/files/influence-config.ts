import * as z from "zod";
import { decimal, softRef, whole, withoutEffect } from "../../core/fields.ts";

const modifier = decimal(0, 10);

export const influenceConfigFileSchema = z
  .object({
    baseMagnitudeMultiplier: withoutEffect("Interactions have flat modifiers, whatever the magnitude."),
    defaultPlayerNodeMagnitude: withoutEffect("Interactions have flat modifiers, whatever the magnitude."),
    defaultPlayerNodeRadius: whole(0, 100).describe("The radius of a place that gives none."),
    synergy: z
      .object({ growthBonus: modifier.describe("Added to growth by each of the nearest two.") })
      .describe("Between overlapping nodes of one faction."),
    competition: z
      .object({ growthPenalty: modifier.describe("Taken off growth by each of the nearest two.") })
      .describe("Between overlapping nodes of rival factions."),
    suppression: z
      .object({
        growthPenalty: modifier.describe("Taken off growth by each of the strongest two."),
        nodeTypeMultipliers: z
          .record(softRef("nodes"), modifier)
          .describe("Multiplies the penalty, by type of place. One that is left out counts 1."),
      })
      .describe("From the player's and neutral places on the threats that they overlap."),
  })
  .describe("How overlapping zones speed and slow threats.");

export type InfluenceConfigFile = z.infer<typeof influenceConfigFileSchema>;
