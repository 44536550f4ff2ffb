import * as z from "zod";
import { artName, catalogue, idSchema, whole } from "../core/fields.ts";
import { traitFields } from "./traits.ts";
import { roleSchema } from "./units.ts";

const perkSchema = z.object({
  id: idSchema.describe("How saves name this perk."),
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("What the player is told that it does, in a line."),
  icon: artName("icon").optional().describe("The name of a game-icons picture for it."),
  level: whole(2, 21).describe("The level at which a squad is offered it."),
  role: roleSchema.optional().describe("The role of the squads that are offered it. Left out: any."),
  ...traitFields,
});

export const perksFileSchema = catalogue(
  { name: "perks", noun: "perk", idField: "id" },
  z.array(perkSchema).max(1000),
).describe("What squads pick from as they gain levels.");

export type Perk = z.infer<typeof perkSchema>;
