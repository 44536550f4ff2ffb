import * as z from "zod";
import { artName, idSchema } from "../core/fields.ts";
import { traitFields } from "./traits.ts";

/** Something that a whole army brings to its battles: a relic, or its commander's trait. */
export const boonSchema = z.object({
  id: idSchema.describe("How other files name it."),
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("What the player is told that it does, in a line."),
  icon: artName("icon").optional().describe("The name of a game-icons picture for it."),
  squads: z.object(traitFields).optional().describe("What every squad has in battle."),
  banner: z
    .object(traitFields)
    .optional()
    .describe("What the banner has in battle. It casts the spells, and acts once for the whole army."),
});

export type Boon = z.infer<typeof boonSchema>;
