import * as z from "zod";
import { catalogue, idSchema, ref } from "../../core/fields.ts";
import { worldModifierSchema } from "../figure-names.ts";
import { shapeSchema } from "./blight.ts";

const mutationSchema = z.object({
  id: idSchema.describe("How saves name this mutation."),
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("One line that says what it does."),
  shape: shapeSchema.optional(),
  modifiers: z
    .array(worldModifierSchema)
    .max(20)
    .default([])
    .describe("For the faction and all its threats."),
  abilities: z.array(ref("abilities")).max(20).default([]).describe("Every mob of the faction gains these."),
});

export const mutationsFileSchema = catalogue(
  { name: "mutations", noun: "mutation", idField: "id" },
  z.array(mutationSchema).max(1000),
).describe("What a faction can gain when another's seat falls.");

export type Mutation = z.infer<typeof mutationSchema>;
