import { canAfford, formatResources, minus, type Resources, resourcesOf } from "../../army/resources.ts";
import type { World } from "../world.ts";
import { type Plan, refuse } from "./order.ts";

/** The plan with its cost added, or a refusal that says what is lacking. */
export function paying(
  world: World,
  cost: Partial<Resources>,
  change: Exclude<Plan, { reason: string }>,
): Plan {
  if (!canAfford(world.stock, cost)) {
    const lacking = resourcesOf((resource) => Math.max(0, (cost[resource] ?? 0) - world.stock[resource]));
    return refuse(
      "cannot_afford",
      `That costs ${formatResources(cost)}. You are short of ${formatResources(lacking)}.`,
    );
  }
  return (emit) => {
    world.stock = minus(world.stock, cost);
    change(emit);
  };
}
