import { chebyshev, indexOf, type Point, pointAt, samePoint } from "../../core/grid.ts";
import { createRandom, shuffled } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { Pathfinder } from "../../maps/paths.ts";
import type { WorldEvent } from "../events.ts";
import { inSight } from "../fog/sight.ts";
import { get } from "../store.ts";
import type { World } from "../world.ts";
import type { Ruin } from "./state.ts";

const CLEAR_OF_NODES = 3;
const CLEAR_OF_RUINS = 7;

/** On ground that can be walked to from home, apart from nodes and from each other. */
export function placeRuins(world: World, seed: number): void {
  const { map, setup, nodes } = world;
  const { ruins, scenes } = setup.scenes;
  const wanted = Math.min(ruins[setup.size.name], scenes.filter(({ at }) => at === "ruin").length);
  if (wanted === 0) return;
  const steps = new Pathfinder(map, 8).distances(map.walkable, [
    indexOf(map, get(nodes, world.home).position),
  ]);
  const reached = [...steps.keys()].filter((index) => (steps[index] ?? 0) > 0 && map.walkable[index] === 1);
  const sites: Point[] = [];
  for (const index of shuffled(createRandom(seed), reached)) {
    const at = pointAt(map, index);
    if (nodes.some(({ position }) => chebyshev(position, at) < CLEAR_OF_NODES)) continue;
    if (sites.every((site) => chebyshev(site, at) >= CLEAR_OF_RUINS) && sites.push(at) === wanted) break;
  }
  world.ruins = sites.map((at) => ({ at, found: !setup.fog.enabled }));
}

export function findRuins(world: World, emit?: Emit<WorldEvent>): void {
  const fresh = world.ruins.filter(({ at, found }) => !found && inSight(world, at));
  if (fresh.length === 0) return;
  world.ruins = world.ruins.map((ruin) => (fresh.includes(ruin) ? { ...ruin, found: true } : ruin));
  for (const { at } of fresh) emit?.({ type: "ruin_found", tile: at });
}

export function ruinAt({ ruins }: World, tile: Point): Ruin | undefined {
  return ruins.find(({ at }) => samePoint(at, tile));
}
