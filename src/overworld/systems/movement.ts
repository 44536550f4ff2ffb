import { indexOf, type Point, pointAt, samePoint } from "../../core/grid.ts";
import type { Emit } from "../../core/rules.ts";
import { Pathfinder } from "../../maps/paths.ts";
import type { Commander } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { settingOf } from "../figures.ts";
import type { World } from "../world.ts";

/** Commanders pass through each other, but do not stop on the same tile. */
export function otherCommanderAt(world: World, commander: Commander, at: Point): Commander | undefined {
  return world.commanders.find(({ id, position }) => id !== commander.id && samePoint(position, at));
}

/** The tiles on which a commander can stop this turn, in reading order. */
export function reachOf(world: World, commander: Commander): Point[] {
  if (commander.movesLeft === 0) return [];
  const { map } = world;
  const [, row] = commander.position;
  const start = indexOf(map, commander.position);
  const steps = new Pathfinder(map, 8).distances(map.walkable, [start], commander.movesLeft);
  for (const { position } of world.commanders) steps[indexOf(map, position)] = 0;
  const reach: Point[] = [];
  const end = Math.min(map.height, row + commander.movesLeft + 1) * map.width;
  for (let index = Math.max(0, row - commander.movesLeft) * map.width; index < end; index++) {
    if ((steps[index] ?? 0) > 0) reach.push(pointAt(map, index));
  }
  return reach;
}

export interface Route {
  /** Without the commander's own tile, so that its length is its cost. */
  readonly path: readonly Point[];
  /** How many of those steps can be taken this turn. */
  readonly stepsNow: number;
  /** End Turns before the commander is there: 0 if that is this turn. */
  readonly turns: number;
}

export function routeOf(world: World, commander: Commander, to: Point): Route | undefined {
  const { map } = world;
  const path = new Pathfinder(map, 8).path(map.walkable, commander.position, to);
  if (!path) return undefined;
  const stepsNow =
    path.slice(0, commander.movesLeft).findLastIndex((tile) => !otherCommanderAt(world, commander, tile)) + 1;
  const turns = Math.ceil((path.length - stepsNow) / settingOf(world, commander.id, "movement"));
  return { path, stepsNow, turns };
}

/** The tiles that a commander has just stepped on. */
export interface Trail {
  readonly commander: Commander;
  readonly path: readonly Point[];
}

/** Takes this turn's part of the route, and keeps its end as the standing order if there is more. */
export function walk(commander: Commander, { path, stepsNow }: Route, emit?: Emit<WorldEvent>): Trail {
  const stop = path[stepsNow - 1];
  commander.destination = stepsNow < path.length ? (path.at(-1) ?? null) : null;
  const trail = { commander, path: path.slice(0, stepsNow) };
  if (!stop) return trail;
  const from = commander.position;
  commander.position = stop;
  commander.movesLeft -= stepsNow;
  emit?.({ type: "commander_moved", commander: named(commander), path: [from, ...trail.path] });
  return trail;
}

export function followOrders(world: World, emit?: Emit<WorldEvent>): Trail[] {
  const trails: Trail[] = [];
  for (const commander of world.commanders) {
    if (!commander.destination || commander.movesLeft === 0) continue;
    const route = routeOf(world, commander, commander.destination);
    const inReach = route && route.path.length <= commander.movesLeft;
    if (route) trails.push(walk(commander, route, emit));
    // When another commander has taken the last tile, stopping beside it is as good as arriving.
    if (!route || inReach) commander.destination = null;
  }
  return trails;
}
