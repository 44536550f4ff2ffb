import type { Point } from "../../../core/grid.ts";
import { isWalkable } from "../../../maps/terrain.ts";
import type { Commander } from "../../../overworld/components.ts";
import { placementTiles } from "../../../overworld/orders/building.ts";
import { placeTypeOf } from "../../../overworld/setup.ts";
import { reachOf, routeOf } from "../../../overworld/systems/movement.ts";
import { nodeAt, type World } from "../../../overworld/world.ts";
import { commanderLook, newPlaceToken } from "../looks.ts";
import type { Highlights, Route } from "../map/scene.ts";
import type { Desk } from "./desk.ts";

function routeTo(world: World, commander: Commander, to: Point | undefined | null, colour?: string): Route[] {
  const route = to && isWalkable(world.map, to) ? routeOf(world, commander, to) : undefined;
  if (!route || route.path.length === 0) return [];
  const { path, stepsNow, turns } = route;
  const { movement } = world.setup.rules.commanders;
  const stops = Array.from({ length: turns + 1 }, (_, turn) =>
    Math.min(path.length, stepsNow + turn * movement),
  );
  return [{ path: [commander.position, ...path], stops: stops.filter((step) => step > 0), colour }];
}

/** The tiles that the mode offers, with the commander's own so that it leaves no hole. */
export function offeredTiles({ world, commander, view }: Desk): Point[] | undefined {
  if (view.mode.value.kind === "build") return placementTiles(world);
  const reach = reachOf(world, commander);
  return reach.length > 0 ? [commander.position, ...reach] : undefined;
}

export function highlightsOf(desk: Desk, offered: readonly Point[] | undefined): Highlights {
  const { world, view, commander, node } = desk;
  const [mode, cursor] = [view.mode.value, view.cursor.value];
  const orders = world.commanders.flatMap((marcher) =>
    routeTo(world, marcher, marcher.destination, commanderLook(world, marcher).colour),
  );
  const goal = mode.kind === "move" ? cursor?.tile : node?.position;
  const planned =
    mode.kind === "build" || String(goal) === String(commander.destination)
      ? []
      : routeTo(world, commander, goal);
  const ghostOf = (nodeType: string, at: Point) => {
    const type = placeTypeOf(world.setup, nodeType);
    const allowed = desk.refusal({ type: "build", nodeType, at }) === undefined;
    return { token: newPlaceToken(type, at), radius: type.radius, allowed };
  };
  return {
    node: node?.id,
    commander: commander.id,
    hovered: cursor && nodeAt(world, cursor.tile)?.id,
    allZones: view.influence.value,
    reach: offered,
    choosing: mode.kind !== "look",
    routes: [...orders, ...planned],
    cursor: cursor && (mode.kind !== "look" || cursor.by === "keys") ? cursor.tile : undefined,
    ghost: mode.kind === "build" && cursor ? ghostOf(mode.nodeType, cursor.tile) : undefined,
  };
}
