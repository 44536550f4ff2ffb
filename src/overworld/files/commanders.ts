import * as z from "zod";
import { MAX_SQUAD_UNITS, MAX_SQUADS } from "../../army/squad.ts";
import { artName, catalogue, colourSchema, idSchema, ref } from "../../core/fields.ts";
import { earnedBySchema, islandBoonSchema } from "./relics.ts";

const commanderEntrySchema = z.object({
  id: idSchema.describe("How saves and `--commanders` name this commander."),
  name: z.string().describe("Shown to the player."),
  portrait: z
    .object({
      head: artName("head").describe("The game-icons name of the head."),
      colour: colourSchema.describe("Of the cloak, the backdrop and the token."),
      emblem: artName("icon").optional().describe("The name of a game-icons picture for the badge."),
    })
    .describe("Built-in art."),
  trait: islandBoonSchema.describe("What this commander brings to their own battles and marches."),
  spell: ref("spells").optional().describe("Known from the start, besides `start.spells` of campaign.json."),
  squads: z
    .array(z.array(ref("units")).min(1).max(MAX_SQUAD_UNITS))
    .min(1)
    .max(MAX_SQUADS)
    .describe("The starting army: the units of each squad, its leader first."),
  earnedBy: earnedBySchema,
});

export const commandersFileSchema = catalogue(
  { name: "commanders", noun: "commander", idField: "id" },
  z.array(commanderEntrySchema).max(100),
).describe("Whom the player picks and recruits. Without any, commanders differ only in name.");

export type CommanderEntry = z.infer<typeof commanderEntrySchema>;
