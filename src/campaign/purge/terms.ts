import { type Army, type Squad, squadStats } from "../../army/squad.ts";
import { clamp } from "../../core/numbers.ts";
import { required } from "../../core/required.ts";
import { boonsOf } from "../../overworld/boons.ts";
import { type Commander, PLAYER } from "../../overworld/components.ts";
import { type FigureName, isPurgeFigure } from "../../overworld/figure-names.ts";
import { figureOf } from "../../overworld/figures.ts";
import type { IslandBoon } from "../../overworld/files/relics.ts";
import type { EntityId } from "../../overworld/store.ts";
import type { World } from "../../overworld/world.ts";
import { MOST_MOVES } from "../../puzzle/level-file.ts";
import type { Ally, PartySetup } from "../../puzzle/party/party.ts";
import type { Recipe } from "../../puzzle/recipe.ts";
import type { CampaignContent } from "../content.ts";
import type { PurgeRules } from "./purge-file.ts";

/** What a figure of the content comes to for whoever leads the purge. */
export type Figures = (figure: FigureName, base: number) => number;

export function figuresOf(world: World, commander: EntityId = PLAYER): Figures {
  return (figure, base) => figureOf(world, commander, figure, base);
}

/** The trait and the relics that reach a purge. */
export function purgeBoons(world: World, commander: Commander | undefined): IslandBoon[] {
  return boonsOf(world, commander).filter(({ island }) => island.some(({ figure }) => isPurgeFigure(figure)));
}

/** The recipe for an intensity, with the faction's kind of spreader if it has one. */
export function recipeFor(
  rules: PurgeRules,
  intensity: number,
  spreader: string | undefined,
  figures: Figures,
): Recipe {
  const recipe = required(rules.recipes[Math.min(intensity, rules.recipes.length) - 1], "recipe");
  return {
    ...recipe,
    moves: clamp(Math.round(figures("purgeMoves", recipe.moves)), 1, MOST_MOVES),
    spreaderTypes: spreader ? [spreader] : recipe.spreaderTypes,
  };
}

function allyOf(army: Army, rules: PurgeRules, squad: Squad, figures: Figures): Ally {
  const { role, level, maxHealth } = squadStats(army, squad);
  const usual = rules.powers[role];
  const power = usual && { ...usual, charge: Math.max(1, Math.round(figures("powerCharge", usual.charge))) };
  const charge = figures("startingCharge", rules.startingCharge + rules.chargePerLevel * (level - 1));
  return {
    name: squad.name,
    role,
    health: squad.health,
    maxHealth: Math.max(maxHealth, squad.health),
    power,
    charge: Math.min(Math.round(charge), power?.charge ?? 0),
  };
}

/** Nothing where the squads would have no part to play. */
export function partyOf(
  { army, campaign: { purge: rules } }: Pick<CampaignContent, "army" | "campaign">,
  squads: readonly Squad[],
  figures: Figures,
): PartySetup | undefined {
  const allies = squads.map((squad) => allyOf(army, rules, squad, figures));
  const wound = Math.round(figures("spreadWound", rules.spreadWound));
  const healing = Math.round(figures("matchHealing", rules.matchHealing));
  const boosters =
    rules.boosters === undefined ? undefined : Math.round(figures("purgeBoosters", rules.boosters));
  const { boostersAfter } = rules;
  const matters =
    wound + healing + boostersAfter > 0 || boosters !== undefined || allies.some(({ power }) => power);
  return matters ? { allies, wound, healing, boosters, boostersAfter } : undefined;
}
