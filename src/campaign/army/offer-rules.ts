import * as z from "zod";
import { decimal, whole } from "../../core/fields.ts";

export const MOST_CHOICES = 6;

const weight = decimal(0, 1000);

export const offerRulesSchema = z.object({
  choices: whole(0, MOST_CHOICES).default(3).describe("Rewards to choose from. 0: a win offers nothing."),
  relic: weight.default(1).describe("The weight with which each choice is a relic."),
  unit: weight.default(0).describe("That with which it is a unit. An offer has at most one."),
  spell: weight.default(0).describe("That with which it is a spell. An offer has at most one."),
  purse: weight.default(0).describe("That with which it is gold. An offer has at most one."),
  rareShare: decimal(0, 1).default(0).describe("The share of rare relics after an elite encounter."),
  purseGold: whole(0, 1_000_000).default(200).describe("Gold in any purse."),
  purseGoldPerIntensity: whole(0, 1_000_000).default(0).describe("Gold added for each level of intensity."),
  afterDefence: z
    .boolean()
    .default(false)
    .describe("Whether a repelled raid offers too. A boss always does."),
});
