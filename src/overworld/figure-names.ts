import * as z from "zod";
import { modifierSchema } from "../core/modifiers.ts";

const PURGE_FIGURES = [
  "purgeMoves",
  "purgeBoosters",
  "powerCharge",
  "startingCharge",
  "spreadWound",
  "matchHealing",
  "killMana",
  "washPerMove",
  "boosterMana",
] as const;

export const COMMANDER_FIGURES = [
  "movement",
  "maxMana",
  "healing",
  "manaRecovery",
  "maxSpells",
  "sight",
  // These are 0 until something raises them.
  "wash",
  "blightRecovery",
  "winMovement",
  "winHealing",
  "winMana",
  "extraFights",
  ...PURGE_FIGURES,
] as const;

/** The figures that only the player's side has. */
export const PLAYER_FIGURES = [
  ...COMMANDER_FIGURES,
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
  "dealPrice",
  "goldReward",
  "materialReward",
  "experienceReward",
  "rewardChoices",
  // A place's.
  "goldIncome",
  "materialIncome",
  "suppression",
  "walls",
  "drill",
  "blessing",
  "line",
  "placeLine",
  "earlyWarning",
] as const;

export const FACTION_FIGURES = [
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

/** Every figure of the overworld that a modifier can change. Any node has a radius. */
const FIGURE_NAMES = [...PLAYER_FIGURES, "radius", ...FACTION_FIGURES] as const;

export type FigureName = (typeof FIGURE_NAMES)[number];

export function isPurgeFigure(figure: FigureName): boolean {
  return PURGE_FIGURES.some((own) => own === figure);
}

export const worldModifierSchema = modifierSchema(z.enum(FIGURE_NAMES));

export type WorldModifier = z.infer<typeof worldModifierSchema>;
