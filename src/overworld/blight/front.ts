import { chebyshev, neighbours, type Point } from "../../core/grid.ts";
import { isWalkable } from "../../maps/terrain.ts";
import type { WorldNode } from "../components.ts";
import type { EntityId } from "../store.ts";
import { isSeat, nodeAt, threatsOf, type World } from "../world.ts";
import { stainAt, stainedTiles } from "./stains.ts";

export function blightOfFaction(world: World, faction: EntityId): Point[] {
  const own = new Set(threatsOf(world).flatMap(({ id, owner }) => (owner === faction ? id : [])));
  return stainedTiles(world, (threat) => own.has(threat));
}

function isClean(world: World, at: Point): boolean {
  return isWalkable(world.map, at) && stainAt(world, at) === undefined;
}

/** A faction's stained tiles that touch clean land. */
export function frontOf(world: World, faction: EntityId): Point[] {
  return blightOfFaction(world, faction).filter((tile) =>
    neighbours(world.map, tile).some((at) => isClean(world, at)),
  );
}

/** Whether a threat may rise here without crowding another node. Without blight they may stand side by side. */
export function hasElbowRoom(world: World, at: Point): boolean {
  const { spacing, seatSpacing } = world.setup.blight;
  return (
    !world.blight ||
    world.nodes.every(
      ({ id, position }) => chebyshev(position, at) >= (isSeat(world, id) ? seatSpacing : spacing),
    )
  );
}

/** Blight never takes a place's own tile. It cuts the place off once it has all the open ground on its four sides. */
export function isCutOff(world: World, { position }: WorldNode): boolean {
  if (!world.blight) return false;
  const sides = neighbours(world.map, position);
  return (
    sides.some((at) => stainAt(world, at) !== undefined) &&
    sides.every((at) => !isClean(world, at) || nodeAt(world, at) !== undefined)
  );
}

/** On blight, or in a place that it has cut off. */
export function isBlighted(world: World, at: Point): boolean {
  if (!world.blight) return false;
  const node = nodeAt(world, at);
  return stainAt(world, at) !== undefined || (node !== undefined && isCutOff(world, node));
}
