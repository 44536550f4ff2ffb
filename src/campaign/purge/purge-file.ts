import * as z from "zod";
import { decimal, whole } from "../../core/fields.ts";
import { MOST_CHARGE, powerSchema } from "../../puzzle/party/power.ts";
import { recipeSchema } from "../../puzzle/recipe.ts";

const mana = whole(0, 1000);
const health = whole(0, 1000).default(0);
const charge = whole(0, MOST_CHARGE).default(0);

/** The `purge` of `campaign.json`. With every default, a purge is a plain level. */
export const purgeRulesSchema = z
  .object({
    recipes: z
      .array(recipeSchema)
      .min(1)
      .max(20)
      .describe("The level drawn for intensity 1, 2 and on. Higher ones use the last."),
    experiencePerIntensity: whole(0, 10_000).describe("For each squad and level of intensity."),
    boosterMana: z
      .object({
        hammer: mana.describe("Mana to break one cell."),
        bomb: mana.describe("Mana to break three by three cells."),
        shuffle: mana.describe("Mana to shuffle the board."),
      })
      .describe("What boosters cost the commander."),
    boosters: whole(0, 99)
      .optional()
      .describe("The most boosters in one purge. Left out, there is no limit."),
    boostersAfter: whole(0, 99).default(0).describe("Moves that must be made before the first booster."),
    awake: z.boolean().default(false).describe("Whether the first spreaders start with no grace."),
    powers: z
      .object({
        melee: powerSchema.optional().describe("The power of a melee squad."),
        ranged: powerSchema.optional().describe("The power of a ranged squad."),
        magic: powerSchema.optional().describe("The power of a magic squad."),
      })
      .default({})
      .describe("What a squad of each role can do, at no move, once its colour has charged it."),
    startingCharge: charge.describe("The charge that every power starts with."),
    chargePerLevel: charge.describe("Added to that for each level of a squad above the first."),
    spreadWound: health.describe("Health that each squad loses for each cell taken, down to 1."),
    matchHealing: health.describe("Health that each squad gains for each match of four or more."),
    killMana: mana.default(0).describe("Mana that the commander gains for each spreader destroyed."),
    washPerMove: decimal(0, 1000)
      .default(0)
      .describe("Tiles of the faction's other blight that a win washes for each move left."),
  })
  .describe("The puzzles in which threats are purged.");

export type PurgeRules = z.infer<typeof purgeRulesSchema>;
