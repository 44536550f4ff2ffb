import * as z from "zod";
import { catalogue, idSchema, softRef, whole } from "../../core/fields.ts";

/** What can be counted in one campaign. */
export const FEATS = [
  "turns",
  "firstBossTurn",
  "factionsDefeated",
  "factionsAllied",
  "firstThreatsGone",
  "encountersLost",
  "squadsLost",
  "placesBuilt",
  "placesLost",
  "placesHeld",
  "peakDoom",
  "ladderStep",
] as const;

const bound = whole(0, 10_000).optional();

const conditionSchema = z.object({
  feat: z.enum(FEATS).describe("What is counted. No boss felled, or no ladder climbed, meets no bound."),
  min: bound.describe("It must be at least this."),
  max: bound.describe("It must be at most this."),
});

const deedSchema = z.object({
  id: idSchema.describe("How `earnedBy` and the player's record name this deed."),
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("One line that says what it takes."),
  conquest: z
    .boolean()
    .default(true)
    .describe("Whether the campaign must be won with every faction defeated."),
  commander: softRef("commanders").optional().describe("A commander who must have served in it."),
  conditions: z.array(conditionSchema).max(20).default([]).describe("All must hold when the campaign ends."),
});

export const deedsFileSchema = catalogue(
  { name: "deeds", noun: "deed", idField: "id" },
  z.array(deedSchema).max(200),
).describe("What a player can do in one campaign to earn commanders and relics.");

export type Deed = z.infer<typeof deedSchema>;
