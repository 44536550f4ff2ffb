import * as z from "zod";
import { artName, catalogue, colourSchema, idSchema, ref, whole } from "../core/fields.ts";
import { traitFields } from "./traits.ts";

export const ROLES = ["melee", "ranged", "magic"] as const;

export type Role = (typeof ROLES)[number];

export const roleSchema = z.enum(ROLES);

const ownTrait = {
  ...traitFields,
  description: z.string().optional().describe("What the player is told that its modifiers and reactions do."),
};

const roleStatsSchema = z.object({
  squadName: z.string().describe("What a new squad of this role is called."),
  plainUnit: ref("units").describe("The unit that fills starting squads and the lab's squads."),
  movement: whole(0, 20).describe("Steps a round."),
  defense: whole(0, 1000).describe("Taken off each blow that is not piercing."),
  minRange: whole(1, 20).describe("The nearest tile it can attack."),
  maxRange: whole(1, 20).describe("The farthest tile it can attack."),
  shove: whole(0, 5).describe("Tiles that its attack pushes the target."),
  piercing: z.boolean().describe("Whether its attack ignores defense and cover."),
  splash: z.boolean().describe("Whether mobs beside the target take half the damage."),
  ...ownTrait,
});

const leadingSchema = z.object({
  name: z.string().describe("What its attack is called."),
  ...ownTrait,
  minRange: whole(1, 20).optional().describe("In place of its role's."),
  maxRange: whole(1, 20).optional().describe("In place of its role's."),
  keepsRole: z.boolean().default(false).describe("Whether the squad has its role's traits as well."),
});

const followingSchema = z.object({
  name: z.string().describe("What its passive is called."),
  ...ownTrait,
  mixedOnly: z.boolean().optional().describe("Whether it needs a leader of another kind. Left out: no."),
});

const figureSchema = z.object({
  head: artName("head").describe("The game-icons name of its head."),
  weapon: artName("weapon").describe("The game-icons name of what it holds."),
  cloak: colourSchema.describe("The colour of its body."),
});

const unitSchema = z.object({
  id: idSchema.describe("How other files name this unit."),
  name: z.string().describe("Shown to the player."),
  role: roleSchema.describe("The role it gives a squad that it leads."),
  health: whole(1, 10_000).describe("Added to its squad's health."),
  damage: whole(0, 10_000).describe("Added to its squad's damage."),
  price: whole(0, 1_000_000).describe("Gold to hire it at a guild hall."),
  forHire: z
    .boolean()
    .optional()
    .meta({ default: true })
    .describe("Whether halls stock it and wins offer it."),
  ...ownTrait,
  leading: leadingSchema.optional().describe("The attack that it gives a squad that it leads."),
  following: followingSchema.optional().describe("The passive that it gives a squad in any other place."),
  figure: figureSchema.optional().describe("Its built-in art. Left out: that of its role."),
});

export const unitsFileSchema = z
  .object({
    roles: z
      .object({ melee: roleStatsSchema, ranged: roleStatsSchema, magic: roleStatsSchema })
      .describe("What a squad gets from the role of its first unit."),
    levels: z
      .object({
        experience: z.array(whole(1, 1_000_000)).max(20).describe("Experience needed for level 2, 3 and on."),
        health: whole(0, 1000).describe("Health that each level adds."),
        damage: whole(0, 1000).describe("Damage that each level adds."),
      })
      .describe("How squads grow."),
    units: catalogue({ name: "units", noun: "unit", idField: "id" }, z.array(unitSchema).min(1)).describe(
      "The unit pool.",
    ),
  })
  .describe("The player's units, their roles and their levels.");

export type UnitsFile = Omit<z.infer<typeof unitsFileSchema>, "units"> & { units: Unit[] };
/** A `borrowed` one is from the base pack, only for a commander who brings it. */
export type Unit = z.infer<typeof unitSchema> & { readonly borrowed?: boolean };
export type RoleStats = z.infer<typeof roleStatsSchema>;
