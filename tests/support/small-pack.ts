import { unitOf } from "../../src/army/squad.ts";
import { basePack } from "./packs.ts";

const { army, battle, overworld } = basePack;

/**
 * One faction and a plain army. Bots spar with each unit, perk and relic before their first campaign, which takes a
 * new process seconds with the base pack's.
 */
export const SMALL_FILES = {
  "nodeDefinitions.json": {
    nodes: overworld.nodes.nodes.filter(
      ({ category, factionId }) => category !== "threat" || factionId === battle.settings.defaultFaction,
    ),
  },
  "campaign.json": { sizes: { short: { factionCount: 1 }, standard: { factionCount: 1 } } },
  "units.json": { units: Object.values(army.roles).map(({ plainUnit }) => unitOf(army, plainUnit)) },
  "spells.json": { spells: army.spells.slice(0, 2) },
  "perks.json": [],
  "relics.json": [],
  "commanders.json": [],
};
