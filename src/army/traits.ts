import * as z from "zod";
import { decimal, whole } from "../core/fields.ts";
import { modifierSchema } from "../core/modifiers.ts";

// The language in which abilities, spells, roles and units say what they do. The battle gives each word its
// meaning in a table, so the compiler names whatever a new word still lacks.

const figureSchema = z.enum([
  "max_health",
  "damage",
  "defense",
  "cover",
  "movement",
  "min_range",
  "max_range",
  "piercing",
  "splash",
  "healing",
  "hunting",
  "damage_taken",
  "shove_taken",
  "collision_damage",
  "arrival_damage",
  "pit_tier",
  "experience",
  "spell_cost",
  "camp_price",
  "camp_gain",
  "round_limit",
  "untouched_percent",
]);

const effectNameSchema = z.enum(["damage", "heal", "shove", "status", "rise"]);

export const statusNameSchema = z.enum(["warded", "weakened"]);

const triggerSchema = z.enum(["attack", "hit", "hurt", "kill", "killed", "target_leaves", "round_start"]);

const conditionSchema = z
  .enum(["wounded", "in_cover", "other_wounded", "other_is_foe", "other_is_friend"])
  .optional()
  .describe("What must hold, of the holder or of the other fighter. Wounded is at or below half health.");

const battleModifierSchema = modifierSchema(figureSchema).extend({
  if: conditionSchema,
  per: z
    .enum(["friend_beside_self", "friend_beside_other"])
    .optional()
    .describe("Counts it once for each such friend of the holder."),
  reach: z
    .enum(["self", "beside", "side"])
    .default("self")
    .describe(
      "Whose figure it changes: the holder's, those of the friends beside it (only the strongest counts), or its whole side's.",
    ),
});

export const effectSchema = z.object({
  effect: effectNameSchema.describe("What happens."),
  to: z
    .enum(["other", "self", "beside_other", "beside_self"])
    .default("other")
    .describe("To whom. The other is the victim, the attacker, or whoever a spell catches."),
  if: conditionSchema,
  amount: whole(0, 10_000).default(0).describe("Health, or tiles for a shove."),
  share: decimal(0, 10).default(0).describe("Adds this share of `of` to the amount."),
  of: z
    .enum(["damage", "listed_damage", "max_health", "health_lost"])
    .default("damage")
    .describe("The holder's damage with or without modifiers, its full health, or what the blow took."),
  status: statusNameSchema.optional().describe("For the effect `status`: which one."),
  strength: decimal(0, 1).default(1).describe("For the effect `status`: the share that it takes away."),
});

const reactionSchema = z.object({
  when: triggerSchema.describe("What sets it off."),
  ...effectSchema.shape,
});

export const MOST_TRAIT_ENTRIES = 20;

/** The fields by which an ability, a role or a unit says what it does. */
export const traitFields = {
  modifiers: z
    .array(battleModifierSchema)
    .max(MOST_TRAIT_ENTRIES)
    .optional()
    .describe("Changes to figures, for as long as the holder stands."),
  reactions: z
    .array(reactionSchema)
    .max(MOST_TRAIT_ENTRIES)
    .optional()
    .describe("Effects that something sets off, in order."),
};

export type FigureName = z.infer<typeof figureSchema>;
export type EffectName = z.infer<typeof effectNameSchema>;
export type StatusName = z.infer<typeof statusNameSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Condition = NonNullable<z.infer<typeof conditionSchema>>;
export type BattleModifier = z.infer<typeof battleModifierSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Reaction = z.infer<typeof reactionSchema>;

export interface TraitLists {
  readonly modifiers?: readonly BattleModifier[];
  readonly reactions?: readonly Reaction[];
}
