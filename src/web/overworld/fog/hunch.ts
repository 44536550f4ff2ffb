import { stepsFrom } from "../../../bots/campaign/marching.ts";
import { leadsOf } from "../../../bots/campaign/scouting.ts";
import type { Point } from "../../../core/grid.ts";
import { bestBy } from "../../../core/order.ts";
import type { Commander } from "../../../overworld/components.ts";
import type { World } from "../../../overworld/world.ts";

export interface Hunch {
  readonly to: Point;
  readonly steps: number;
}

/** Where a commander would do best to look for threats, if any are unknown. */
export function hunchOf(world: World, commander: Commander): Hunch | undefined {
  const leads = leadsOf(world);
  if (leads.length === 0) return undefined;
  const stepsTo = stepsFrom(world, commander);
  const reachable = leads.filter(({ position }) => Number.isFinite(stepsTo(position)));
  const best = bestBy(reachable, ({ position, worth }) => worth / stepsTo(position));
  return best && { to: best.position, steps: stepsTo(best.position) };
}
