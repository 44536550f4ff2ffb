import * as z from "zod";
import { resourcesSchema } from "../army/resources.ts";
import { decimal, whole } from "../core/fields.ts";
import { worldRulesSchema } from "../overworld/files/world-rules.ts";
import { offerRulesSchema } from "./army/offer-rules.ts";
import { purgeRulesSchema } from "./purge/purge-file.ts";

const experience = whole(0, 10_000);

export const campaignFileSchema = worldRulesSchema
  .extend({
    eliteIntensity: whole(1, 100).describe(
      "From this intensity on, an encounter is elite rather than common.",
    ),
    rewards: z
      .object({
        gold: whole(0, 1_000_000).describe("Gold for any win."),
        goldPerIntensity: whole(0, 1_000_000).describe("Gold added for each level of intensity."),
        bonusPerIntensity: decimal(0, 10).describe("The share added to that gold for each level."),
        materialsPerIntensity: resourcesSchema.describe("Paid on top, for each level."),
        experiencePerIntensity: experience.describe("For each squad and level, besides what its kills gave."),
        garrisonSpoils: decimal(0, 10).describe(
          "A beaten garrison pays this share of its units' prices, times its level.",
        ),
        defenceShare: decimal(0, 10).describe(
          "The share of the gold and materials that a repelled raid pays.",
        ),
      })
      .describe("What a won encounter pays."),
    offers: offerRulesSchema
      .prefault({})
      .describe("The choice of rewards after a win, where there are relics."),
    purge: purgeRulesSchema,
  })
  .describe("The campaign: its start, places, raids, rewards and purges.");

export type CampaignFile = z.infer<typeof campaignFileSchema>;
