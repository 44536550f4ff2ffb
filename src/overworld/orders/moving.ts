import { type Point, samePoint } from "../../core/grid.ts";
import { isWalkable } from "../../maps/terrain.ts";
import type { Commander } from "../components.ts";
import { updateSight } from "../fog/watch.ts";
import { washTrail } from "../systems/blight.ts";
import { otherCommanderAt, routeOf, walk } from "../systems/movement.ts";
import type { World } from "../world.ts";
import { type CheckedOrder, refuse } from "./order.ts";

export function checkMove(world: World, commander: Commander, to: Point): CheckedOrder {
  if (!isWalkable(world.map, to)) return refuse("not_walkable", "Nobody can stand there.");
  if (samePoint(commander.position, to)) return refuse("occupied", `${commander.name} is already there.`);
  const other = otherCommanderAt(world, commander, to);
  if (other) return refuse("occupied", `${other.name} is standing there.`);
  const route = routeOf(world, commander, to);
  if (!route) return refuse("no_path", "No path leads there.");
  return (emit) => {
    const trail = walk(commander, route, emit);
    washTrail(world, trail, emit);
    updateSight(world, emit, [trail]);
  };
}

export function checkHalt(commander: Commander): CheckedOrder {
  if (!commander.destination) return refuse("no_order", `${commander.name} has no marching order.`);
  return () => {
    commander.destination = null;
  };
}
