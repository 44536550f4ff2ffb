import * as z from "zod";
import { resourcesSchema } from "../../army/resources.ts";
import { artName, decimal, softRef, whole } from "../../core/fields.ts";
import { BATTLE_GENERATORS } from "../../maps/battle-map.ts";
import { SITE_KINDS } from "../../maps/terrain.ts";

const iconSchema = artName("icon").optional().describe("The name of a game-icons picture for its token.");

export const threatRoleSchema = z.object({
  nodeType: softRef("nodes").describe("A type of threat. One that the pack lacks is passed over."),
  icon: iconSchema,
  seatName: z.string().optional().describe("What it is called as a faction's seat."),
  battleMap: z
    .enum(BATTLE_GENERATORS)
    .default("tactical_biome")
    .describe("The generator of the board on which it is fought."),
  objectives: z
    .array(softRef("objectives"))
    .max(20)
    .default([])
    .describe("Each threat of this type sets one of these. Left out: `hold`."),
  spreads: z
    .boolean()
    .default(false)
    .describe("Whether it breeds onto a neighbouring tile at every level, instead of spawning children."),
  weight: decimal(0.01, 100).default(1).describe("Its chance among the types that its faction raises."),
  purged: z.boolean().default(false).describe("Whether it is purged in a puzzle rather than fought."),
});

export const placeRoleSchema = z.object({
  nodeType: softRef("nodes").describe("A type of place. One that the pack lacks is passed over."),
  icon: iconSchema,
  site: z.enum(SITE_KINDS).optional().describe("The kind of generated site on which neutral ones stand."),
  namePattern: z.string().default("{name}").describe("How one is named; `{name}` is from `names.places`."),
  income: resourcesSchema.optional().describe("Its yield a turn, in place of `settlementIncome`."),
  healing: decimal(0, 1).default(0).describe("The share of full health that squads there regain a turn."),
  mana: whole(0, 1000).default(0).describe("Mana that a commander there regains a turn."),
  blessing: whole(0, 1000)
    .default(0)
    .describe("More mana a turn for every commander, wherever they are, while it is yours and not cut off."),
  walls: whole(0, 20)
    .default(0)
    .describe("Levels that a full garrison takes off a raid. A smaller one takes its share, rounded down."),
  drill: whole(0, 1000).default(0).describe("Experience that each squad of its garrison gains a turn."),
  hires: z.boolean().default(false).describe("Whether units can be hired there."),
  teaches: z.boolean().default(false).describe("Whether spells can be learned there."),
  stock: whole(1, 100)
    .optional()
    .describe("How many kinds of unit, or spells, each one has. The seed deals them. Left out: all."),
  keepsRelic: z
    .boolean()
    .default(false)
    .describe("Whether a neutral one keeps a relic for whoever claims it."),
  claimPrice: whole(0, 1_000_000).default(300).describe("Gold to claim a neutral one."),
});

export type ThreatRole = z.infer<typeof threatRoleSchema>;
export type PlaceRole = z.infer<typeof placeRoleSchema>;
