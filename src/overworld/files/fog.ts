import * as z from "zod";
import { catalogue, softRef, whole } from "../../core/fields.ts";

const radius = whole(1, 100);

const lookoutSchema = z.object({
  nodeType: softRef("nodes").describe("A type of place."),
  sight: radius.describe("How far it sees, once it is yours."),
  earlyWarning: whole(0, 100)
    .default(0)
    .describe("Turns added to the warning of a raid that sets out or arrives within its sight."),
});

export const fogFileSchema = z
  .object({
    enabled: z.boolean().default(false).describe("Whether threats are hidden until they are seen."),
    campSight: radius.default(10).describe("How far a commander sees as a turn begins."),
    marchSight: radius
      .default(5)
      .describe("How far a commander sees from each step. The less, the more moves can be undone."),
    placeSight: radius
      .default(5)
      .describe("How far a place of yours sees, unless `lookouts` lists its type."),
    lookouts: catalogue(
      { name: "lookouts", noun: "lookout", idField: "nodeType" },
      z.array(lookoutSchema).max(500),
    )
      .default([])
      .describe("The types of place that have a sight of their own."),
  })
  .describe("The fog of war: how far commanders and places see.");

export type FogFile = z.infer<typeof fogFileSchema>;
