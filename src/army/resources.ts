import * as z from "zod";
import { whole } from "../core/fields.ts";

export const RESOURCES = ["gold", "iron", "wood", "stone"] as const;

export type Resource = (typeof RESOURCES)[number];

/** Stocks stop here, so that whatever a pack pays, a save stays within its schema. */
const MOST = 1_000_000_000;

const amount = whole(0, MOST).default(0);

export const resourcesSchema = z.object({
  gold: amount.describe("Gold."),
  iron: amount.describe("Iron."),
  wood: amount.describe("Wood."),
  stone: amount.describe("Stone."),
});

export type Resources = Readonly<Record<Resource, number>>;

export function resourcesOf(amountOf: (resource: Resource) => number): Resources {
  return { gold: amountOf("gold"), iron: amountOf("iron"), wood: amountOf("wood"), stone: amountOf("stone") };
}

export const NO_RESOURCES: Resources = resourcesOf(() => 0);

export function plus(stock: Resources, gain: Partial<Resources>): Resources {
  return resourcesOf((resource) => Math.min(MOST, stock[resource] + (gain[resource] ?? 0)));
}

export function minus(stock: Resources, cost: Partial<Resources>): Resources {
  return resourcesOf((resource) => stock[resource] - (cost[resource] ?? 0));
}

export function canAfford(stock: Resources, cost: Partial<Resources>): boolean {
  return RESOURCES.every((resource) => stock[resource] >= (cost[resource] ?? 0));
}

/** "40 gold, 5 wood", or "nothing". */
export function formatResources(resources: Partial<Resources>): string {
  const held = RESOURCES.filter((resource) => resources[resource]);
  return held.map((resource) => `${resources[resource]} ${resource}`).join(", ") || "nothing";
}
