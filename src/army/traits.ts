import * as z from "zod";
import { decimal, ref, whole } from "../core/fields.ts";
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
  "lobbing",
  "straight",
  "spread",
  "creep_taken",
  "damage_taken",
  "last_stand",
  "shove_taken",
  "shove_chain",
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

const effectNameSchema = z.enum([
  "damage",
  "heal",
  "shove",
  "pull",
  "swap",
  "charge",
  "status",
  "stun",
  "beguile",
  "rise",
  "summon",
  "blast",
  "creep",
  "cleanse",
  "dig",
  "mana",
  "ready",
  "recast",
]);

export const statusNameSchema = z.enum(["warded", "weakened", "exposed", "emboldened", "rooted", "poisoned"]);

const triggerSchema = z.enum([
  "before_attack",
  "attack",
  "hit",
  "hurt",
  "kill",
  "killed",
  "shove",
  "collision",
  "spell_cast",
  "foe_falls",
  "friend_falls",
  "target_leaves",
  "second_phase",
  "round_start",
  "aimed",
  "round_end",
]);

const conditionSchema = z
  .enum([
    "wounded",
    "unwounded",
    "in_cover",
    "on_creep",
    "moved",
    "unmoved",
    "nest_stands",
    "other_unhurt",
    "other_wounded",
    "other_fallen",
    "other_poisoned",
    "other_is_foe",
    "other_is_friend",
    "other_on_creep",
    "other_is_nest",
    "other_in_pit",
  ])
  .optional()
  .describe("What must hold, of the holder or of the other fighter. Wounded is at or below half health.");

const aimSchema = z.enum([
  "other",
  "self",
  "beside_other",
  "beside_self",
  "behind_other",
  "around_self",
  "lines_of_self",
  "foes",
  "friends",
  "weakest_foe",
  "weakest_friend",
  "farthest_foe",
]);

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
  to: aimSchema
    .default("other")
    .describe("To whom, or where. The other is the victim, the attacker, or whoever a spell catches."),
  only: z.enum(["foes", "friends"]).optional().describe("Spares the others there."),
  if: conditionSchema,
  amount: whole(0, 10_000)
    .default(0)
    .describe("Health, mana, mobs to summon, or tiles for a shove or a pull."),
  share: decimal(0, 10).default(0).describe("Adds this share of `of` to the amount."),
  of: z
    .enum(["damage", "listed_damage", "max_health", "health_lost"])
    .default("damage")
    .describe("The holder's damage with or without modifiers, its full health, or what the blow took."),
  status: statusNameSchema.optional().describe("For the effect `status`: which one."),
  strength: decimal(0, 1)
    .default(1)
    .describe("For the effect `status`: the share that it takes away or adds."),
  rounds: whole(1, 20)
    .optional()
    .describe("For the effect `status`: how long it lasts. Left out: one round."),
  mob: ref("mobs").optional().describe("For the effect `summon`: whom."),
});

const reactionSchema = z.object({
  when: triggerSchema.describe("What sets it off."),
  ...effectSchema.shape,
  every: whole(1, 20).optional().describe("It acts only once in this many rounds."),
  firstRound: whole(1, 20).optional().describe("The first round in which it acts."),
  once: z.enum(["round", "battle"]).optional().describe("It acts only once in each, for each holder."),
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
export type Aim = z.infer<typeof aimSchema>;
export type Condition = NonNullable<z.infer<typeof conditionSchema>>;
export type BattleModifier = z.infer<typeof battleModifierSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Reaction = z.infer<typeof reactionSchema>;

export interface TraitLists {
  /** Lists with an id tell the player when they act. */
  readonly id?: string;
  readonly modifiers?: readonly BattleModifier[];
  readonly reactions?: readonly Reaction[];
}
