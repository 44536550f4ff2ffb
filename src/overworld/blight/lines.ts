import type { Point } from "../../core/grid.ts";
import type { WorldNode } from "../components.ts";
import { wholeFigureOf } from "../figures.ts";
import type { EntityId } from "../store.ts";
import { playerPlaces, squadsOf, type World } from "../world.ts";

/** A diamond in which blight takes no tile. What it spends on trying is lost. */
export interface Line {
  readonly place: EntityId;
  readonly at: Point;
  readonly radius: number;
}

/** For a type of place with this many squads in it. Nothing when it holds no line. */
export function lineRadius(
  world: World,
  place: Pick<WorldNode, "id" | "type">,
  squads: number,
): number | undefined {
  const line = world.setup.blight.lines.find(({ nodeType }) => nodeType === place.type);
  if (!line || squads === 0 || !world.blight) return undefined;
  return wholeFigureOf(world, place.id, "line", line.radius + line.radiusPerSquad * (squads - 1));
}

/** The lines of the player's manned places: as they are, or as they hold against one faction. */
export function linesOf(world: World, faction?: EntityId): Line[] {
  return playerPlaces(world).flatMap((place) => {
    const own = lineRadius(world, place, squadsOf(world, place.id).length);
    if (own === undefined) return [];
    const radius = faction === undefined ? own : wholeFigureOf(world, faction, "lineAgainst", own);
    return { place: place.id, at: place.position, radius };
  });
}
