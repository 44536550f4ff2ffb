import { wouldScout } from "../../../campaign/finality.ts";
import type { Point } from "../../../core/grid.ts";
import type { Commander } from "../../../overworld/components.ts";
import { newPlaceOutlook, stopsOn } from "../../../overworld/outlook.ts";
import { placeTypeOf } from "../../../overworld/setup.ts";
import { routeOf } from "../../../overworld/systems/movement.ts";
import { nodeAt, type World } from "../../../overworld/world.ts";
import { commanderLook, newPlaceToken } from "../looks.ts";
import type { Highlights, Route } from "../map/scene.ts";
import type { MapContext } from "./context.ts";

function routeTo(world: World, commander: Commander, to: Point | undefined | null, colour?: string): Route[] {
  const route = to && routeOf(world, commander, to);
  if (!route || route.path.length === 0) return [];
  return [{ path: [commander.position, ...route.path], stops: stopsOn(world, commander, route), colour }];
}

export function highlightsOf(context: MapContext, offered: readonly Point[] | undefined): Highlights {
  const { world, view, commander, node } = context;
  const [mode, cursor] = [view.mode.value, view.cursor.value];
  const orders = world.commanders.flatMap((marcher) =>
    routeTo(world, marcher, marcher.destination, commanderLook(world, marcher).colour),
  );
  const goal = mode.kind === "move" ? cursor?.tile : (node?.position ?? context.spot);
  const planned =
    mode.kind === "build" || String(goal) === String(commander.destination)
      ? []
      : routeTo(world, commander, goal).map((route) => ({
          ...route,
          // A selected node has the same warning beside its button.
          scouts:
            mode.kind === "move" &&
            goal &&
            wouldScout(context.state, { type: "move", commander: commander.id, to: goal }),
        }));
  const ghostOf = (nodeType: string, at: Point) => {
    const type = newPlaceOutlook(world, placeTypeOf(world.setup, nodeType));
    const allowed = context.refusal({ type: "build", nodeType, at }) === undefined;
    return { token: newPlaceToken(type, at), radius: type.radius, allowed };
  };
  return {
    node: node?.id,
    spot: context.spot,
    commander: commander.id,
    hovered: cursor && nodeAt(world, cursor.tile)?.id,
    allZones: view.influence.value,
    reach: offered,
    choosing: mode.kind !== "look",
    routes: [...orders, ...planned],
    cursor: view.shownCursor,
    ghost: mode.kind === "build" && cursor ? ghostOf(mode.nodeType, cursor.tile) : undefined,
  };
}
