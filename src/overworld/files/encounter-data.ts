import * as z from "zod";
import { roleSchema } from "../../army/units.ts";
import { catalogue, idSchema, ref, softRef, withoutEffect } from "../../core/fields.ts";

const factionSchema = z.object({
  strategy: ref("archetypes").describe("Its archetype."),
});

const encounterDefinitionSchema = z.object({
  id: idSchema.describe("Names this encounter in the journey file."),
  encounterTypeId: withoutEffect("Mobs are drawn by faction, not by encounter type."),
  encounterTypeName: z.string().describe("Shown to the player."),
  squadPreferences: z.array(roleSchema).max(20).default([]).describe("The roles that its mobs lean to."),
  defaultDifficulty: withoutEffect("The threat's intensity sets the difficulty."),
  tags: z
    .array(idSchema)
    .max(20)
    .default([])
    .describe("`common` serves weak threats, `elite` strong ones and `boss` a seat. Others are labels."),
  factionId: softRef("factions").describe("The faction that fights it."),
});

export const encounterDataFileSchema = z
  .object({
    factions: catalogue(
      { name: "factions", noun: "faction", forgiving: true },
      z.record(idSchema, factionSchema),
    ).describe("Every faction, by name."),
    difficultyLevels: withoutEffect("Waves are sized by intensity instead."),
    squadTypes: withoutEffect("The roles are fixed: melee, ranged and magic."),
    encounterDefinitions: catalogue(
      { name: "encounters", noun: "encounter", idField: "id" },
      z.array(encounterDefinitionSchema).max(1000),
    ).describe("The factions' fights."),
  })
  .describe("The factions and the encounters that they fight.");

export type EncounterDataFile = z.infer<typeof encounterDataFileSchema>;
