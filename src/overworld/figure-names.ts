import * as z from "zod";
import { modifierSchema } from "../core/modifiers.ts";

/** Every figure of the overworld that a modifier can change, by whom it belongs to. */
export const FIGURE_NAMES = [
  // A commander's.
  "movement",
  "maxMana",
  "healing",
  "manaRecovery",
  // The player's.
  "maxCommanders",
  "maxPlaces",
  "buildRange",
  "buildCost",
  "claimPrice",
  "musterPrice",
  "recruitPrice",
  "hirePrice",
  "spellPrice",
  "goldReward",
  "materialReward",
  "experienceReward",
  "boosterMana",
  // A place's.
  "goldIncome",
  "materialIncome",
  "suppression",
  "walls",
  "drill",
  "line",
  // Any node's.
  "radius",
  // A threat's.
  "growth",
  "containment",
  "spread",
  "startingBlight",
  // A faction's.
  "spawnChance",
  "newThreatIntensity",
  "stockpileGrowth",
  "garrisonChance",
  "maxTerritory",
  "strengthLoss",
  "raidIntensity",
  "raidReach",
  "raidWarning",
  "raidCost",
  "lineAgainst",
] as const;

export type FigureName = (typeof FIGURE_NAMES)[number];

export const worldModifierSchema = modifierSchema(z.enum(FIGURE_NAMES));

export type WorldModifier = z.infer<typeof worldModifierSchema>;
