import { canAfford, formatResources, minus, type Resources, resourcesOf } from "../../army/resources.ts";
import type { Change } from "../../core/rules.ts";
import type { WorldEvent } from "../events.ts";
import type { World } from "../world.ts";
import { type CheckedOrder, refuse, type WorldRejection } from "./order.ts";

/** Says what is lacking. */
export function refuseToPay(world: World, cost: Partial<Resources>): WorldRejection | undefined {
  if (canAfford(world.stock, cost)) return undefined;
  const lacking = resourcesOf((resource) => Math.max(0, (cost[resource] ?? 0) - world.stock[resource]));
  return refuse(
    "cannot_afford",
    `That costs ${formatResources(cost)}. You are ${formatResources(lacking)} short.`,
  );
}

/** The change with its cost added, or a refusal. */
export function paying(world: World, cost: Partial<Resources>, change: Change<WorldEvent>): CheckedOrder {
  return (
    refuseToPay(world, cost) ??
    ((emit) => {
      world.stock = minus(world.stock, cost);
      change(emit);
    })
  );
}
