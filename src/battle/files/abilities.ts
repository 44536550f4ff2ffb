import * as z from "zod";
import { traitFields } from "../../army/traits.ts";
import { catalogue, decimal, idSchema, whole } from "../../core/fields.ts";

const share = decimal(0, 10).optional();
const amount = whole(0, 1000).optional();
const flag = z.boolean().optional();

const effectsSchema = z
  .object({
    partingBlow: share.describe("Leaving the tile it aims at costs this share of its damage, piercing."),
    guard: amount.describe("Defense for the mobs beside it. Only the best guard counts."),
    rally: amount.describe("Damage for the mobs beside it. Only the best rally counts."),
    piercing: flag.describe("Its attack ignores defense and cover."),
    weaken: decimal(0, 1)
      .optional()
      .describe("The share of its damage that a squad it hits loses next round."),
    heal: share.describe(
      "Instead of attacking, heals an ally at or below half health by this share of its damage; never twice running.",
    ),
    drain: share.describe("Heals itself by this share of the damage that its attack deals."),
    rise: decimal(0, 1)
      .optional()
      .describe("Rises once, with this share of its health, unless someone stands on its remains."),
    burst: share.describe("When killed, deals this share of its damage to everyone beside it, piercing."),
    enrage: amount.describe("Extra damage while it is at or below half health."),
    pack: amount.describe("Extra damage for each other mob beside its victim."),
    entrench: amount.describe("Extra defense in cover."),
    steadfast: flag.describe("Shoves do not move it."),
    hunt: flag.describe("Attacks a squad rather than the banner when it can reach both."),
  })
  .meta({ vocabulary: "Summoning, poison and the rest are `reactions`." });

const abilitySchema = z.object({
  id: idSchema.describe("How mobs name this ability."),
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("What the player is told that it does."),
  effects: effectsSchema.default({}).describe("Shorthand for common modifiers and reactions."),
  ...traitFields,
});

export const abilitiesFileSchema = catalogue(
  { name: "abilities", noun: "ability", idField: "id" },
  z.array(abilitySchema).max(1000),
).describe("What mobs can do, and what a battle can grant to squads.");

export type Ability = z.infer<typeof abilitySchema>;
