import { indexOf, neighbours, ORTHOGONAL, offset, type Point, pointAt } from "../../core/grid.ts";
import { isWalkable } from "../../maps/terrain.ts";
import type { WorldNode } from "../components.ts";
import type { EntityId } from "../store.ts";
import { nodeAt, seatIds, threatsOfFaction, type World } from "../world.ts";
import { CLEAN, stainAt, stainedRuns, stainedTiles } from "./stains.ts";

/** Under fog, a view names the faction where it does not know the threat. */
function stainersOf(world: World, faction: EntityId): Set<EntityId> {
  return new Set([faction, ...threatsOfFaction(world, faction).map(({ id }) => id)]);
}

export function blightOfFaction(world: World, faction: EntityId): Point[] {
  const own = stainersOf(world, faction);
  return stainedTiles(world, (threat) => own.has(threat));
}

function isClean(world: World, at: Point): boolean {
  return isWalkable(world.map, at) && stainAt(world, at) === undefined;
}

/** A faction's stained tiles that touch clean land, in reading order. */
export function frontOf(world: World, faction: EntityId): Point[] {
  const { map, blight } = world;
  if (!blight) return [];
  const { width, walkable } = map;
  const { stains } = blight;
  const own = stainersOf(world, faction);
  const isOpen = (index: number) => stains[index] === CLEAN && walkable[index] === 1;
  const front: Point[] = [];
  for (const { threat, start, end } of stainedRuns(blight)) {
    if (!own.has(threat)) continue;
    for (let index = start; index < end; index++) {
      const x = index % width;
      const beside =
        (index === start && x > 0 && isOpen(index - 1)) ||
        (index === end - 1 && x < width - 1 && isOpen(index + 1));
      if (beside || (index >= width && isOpen(index - width)) || isOpen(index + width))
        front.push(pointAt(map, index));
    }
  }
  return front;
}

/** The tiles on which a threat would crowd no other node. Without blight they may stand side by side. */
export function withElbowRoom(world: World, tiles: readonly Point[]): readonly Point[] {
  const { map } = world;
  const { spacing, seatSpacing } = world.blight ? world.setup.blight : { spacing: 1, seatSpacing: 1 };
  const seats = seatIds(world);
  const crowded = new Uint8Array(map.walkable.length);
  for (const { id, position } of world.nodes) {
    const x = position[0];
    const y = position[1];
    const reach = (seats.includes(id) ? seatSpacing : spacing) - 1;
    const left = Math.max(0, x - reach);
    const right = Math.min(map.width, x + reach + 1);
    for (let row = Math.max(0, y - reach); row <= Math.min(map.height - 1, y + reach); row++)
      for (let column = left; column < right; column++) crowded[row * map.width + column] = 1;
  }
  return tiles.filter((tile) => crowded[indexOf(map, tile)] === 0);
}

/** Blight never takes a place's own tile. It cuts the place off once it has all the open ground on its four sides. */
export function isCutOff(world: World, { position }: WorldNode): boolean {
  if (!world.blight) return false;
  return (
    ORTHOGONAL.some((step) => stainAt(world, offset(position, step)) !== undefined) &&
    neighbours(world.map, position).every((at) => !isClean(world, at) || nodeAt(world, at) !== undefined)
  );
}

/** On blight, or in a place that it has cut off. */
export function isBlighted(world: World, at: Point): boolean {
  if (!world.blight) return false;
  const node = nodeAt(world, at);
  return stainAt(world, at) !== undefined || (node !== undefined && isCutOff(world, node));
}
