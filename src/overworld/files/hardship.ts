import * as z from "zod";
import { ref, whole } from "../../core/fields.ts";
import { worldModifierSchema } from "../figure-names.ts";

const modifiers = z.array(worldModifierSchema).max(20).default([]);

export const hardshipSchema = z.object({
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("One line that says what it does."),
  player: modifiers.describe("For the player, their commanders and their places."),
  factions: modifiers.describe("For every faction and its threats."),
  abilities: z.array(ref("abilities")).max(20).default([]).describe("Every mob gains these."),
  mutated: whole(0, 4).default(0).describe("How many more of the factions begin with a mutation."),
});

/** What one step of the ladder adds to a campaign. */
export type Hardship = z.infer<typeof hardshipSchema>;
