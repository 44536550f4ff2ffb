import type { CampaignAction } from "../../campaign/actions.ts";
import { indexOf, type Point } from "../../core/grid.ts";
import { Pathfinder, UNREACHED } from "../../maps/paths.ts";
import type { GameMap } from "../../maps/terrain.ts";
import type { Commander } from "../../overworld/components.ts";
import { routeOf } from "../../overworld/systems/movement.ts";
import type { World } from "../../overworld/world.ts";

const MOST_KEPT = 16;
const keptSteps = new WeakMap<GameMap, Map<number, Int32Array>>();

/** Gives the steps from a commander to any tile. The bot asks before every order, and most move nobody. */
export function stepsFrom({ map }: World, { position }: Commander): (to: Point) => number {
  const start = indexOf(map, position);
  const known = keptSteps.get(map);
  const steps = known?.get(start) ?? new Pathfinder(map, 8).distances(map.walkable, [start]);
  keptSteps.set(map, (known && known.size < MOST_KEPT ? known : new Map()).set(start, steps));
  return (to) => {
    const taken = steps[indexOf(map, to)] ?? UNREACHED;
    return taken === UNREACHED ? Number.POSITIVE_INFINITY : taken;
  };
}

/** This turn's part of the way, if there is one. It leaves no standing order, so each turn is decided anew. */
export function stepTowards(world: World, commander: Commander, goal: Point): CampaignAction | undefined {
  const route = commander.movesLeft > 0 ? routeOf(world, commander, goal) : undefined;
  const to = route?.path[route.stepsNow - 1];
  return to && { type: "move", commander: commander.id, to };
}
