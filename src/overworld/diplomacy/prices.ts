import { NO_RESOURCES, type Resources, resourcesOf } from "../../army/resources.ts";
import { type Faction, PLAYER } from "../components.ts";
import { figureOf } from "../figures.ts";
import { type Deal, MOST_DISPOSITION } from "../files/diplomacy.ts";
import { get } from "../store.ts";
import type { World } from "../world.ts";
import { bargainerOf } from "./relations.ts";

const ROUND_GOLD = 10;

/** Half again the listed price at the worst disposition, half at the best, and more with each deal made. */
export function priceOf(world: World, faction: Faction, what: Deal | "tribute"): Resources {
  const { feudPrice, alliancePrice, ultimatums, dearer } = world.setup.diplomacy;
  const { disposition, deals } = get(world.relations, faction.id);
  const listed = bargainerOf(world, faction)?.price ?? NO_RESOURCES;
  const truces = { truce: 1, feud: feudPrice, alliance: alliancePrice, tribute: ultimatums.price }[what];
  const times = truces * (1 - disposition / (2 * MOST_DISPOSITION)) * (1 + dearer * deals);
  return resourcesOf((resource) => {
    const step = resource === "gold" ? ROUND_GOLD : 1;
    return step * Math.round(figureOf(world, PLAYER, "dealPrice", listed[resource] * times) / step);
  });
}
