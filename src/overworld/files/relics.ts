import * as z from "zod";
import { boonSchema } from "../../army/boon.ts";
import { catalogue, softRef } from "../../core/fields.ts";
import { worldModifierSchema } from "../figure-names.ts";

export const islandBoonSchema = boonSchema.extend({
  island: z
    .array(worldModifierSchema)
    .max(20)
    .default([])
    .describe(
      "Changes to figures of the island and of purges. A faction's figure changes for every faction.",
    ),
});

export const earnedBySchema = softRef("deeds")
  .optional()
  .describe("The deed that earns it. Left out: it is there from the first campaign.");

const relicSchema = islandBoonSchema.extend({
  rarity: z.enum(["common", "rare"]).default("common").describe("A boss offers rare ones."),
  earnedBy: earnedBySchema,
});

export const relicsFileSchema = catalogue(
  { name: "relics", noun: "relic", idField: "id" },
  z.array(relicSchema).max(1000),
).describe("What wins offer, and the whole army keeps. Without any, a win offers nothing.");

/** A relic, or a commander's trait. */
export type IslandBoon = z.infer<typeof islandBoonSchema>;
export type Relic = z.infer<typeof relicSchema>;
