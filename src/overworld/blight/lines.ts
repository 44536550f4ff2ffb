import { manhattan, type Point } from "../../core/grid.ts";
import { PLAYER, type WorldNode } from "../components.ts";
import { hasTruce } from "../diplomacy/relations.ts";
import { wholeFigureOf } from "../figures.ts";
import type { EntityId } from "../store.ts";
import { radiusOf } from "../systems/influence.ts";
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
  const manned = line && squads > 0 ? line.radius + line.radiusPerSquad * (squads - 1) : undefined;
  // A place that is only planned has no figures of its own yet.
  const granted = wholeFigureOf(world, PLAYER, "placeLine", 0);
  if (!world.blight || (manned === undefined && granted === 0)) return undefined;
  return wholeFigureOf(world, place.id, "line", Math.max(manned ?? 0, granted));
}

/** The lines of the player's places: as they are, or as they hold against one faction. In a truce every zone is one. */
export function linesOf(world: World, faction?: EntityId): Line[] {
  const truce = faction !== undefined && hasTruce(world, faction);
  return playerPlaces(world).flatMap((place) => {
    const own = lineRadius(world, place, squadsOf(world, place.id).length);
    const held =
      own === undefined || faction === undefined ? own : wholeFigureOf(world, faction, "lineAgainst", own);
    const radius = truce ? Math.max(held ?? 0, radiusOf(world, place)) : held;
    return radius === undefined ? [] : { place: place.id, at: place.position, radius };
  });
}

/** Whether a truce keeps a faction off a tile: from claiming it, winning it from a rival, or raising a threat on it. */
export function isSpared(world: World, faction: EntityId, at: Point): boolean {
  return (
    hasTruce(world, faction) &&
    playerPlaces(world).some((place) => manhattan(place.position, at) <= radiusOf(world, place))
  );
}
