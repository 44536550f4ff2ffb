import { indexOf, type Point, pointAt } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { CLEAN, stainSizes } from "../../overworld/blight/stains.ts";
import { LONG_AGO, NEVER_SEEN } from "../../overworld/fog/memory.ts";
import { isHostile } from "../../overworld/sides.ts";
import type { EntityId } from "../../overworld/store.ts";
import { threatsOf, type World } from "../../overworld/world.ts";

/** The island is searched in squares this wide. */
const SQUARE = 6;
/** What a square full of stains that nobody has seen is worth, in threats destroyed. */
const WORTH_A_LOOK = 3;
/** Against a tile never seen, one seen long ago: new threats rise, but no seat. */
const STALE = 0.7;
/** Where threats leave no stain, any land may hide one. */
const BARE_LAND = 0.4;
/** A threat that is known explains the stain this near it. */
const EXPLAINED = 2;
const TILES_A_THREAT = 40;
const MOST_LEADS = 8;

/** Somewhere that a threat may be hiding. */
export interface Lead {
  readonly position: Point;
  readonly worth: number;
}

function suspicionOf(world: World, sight: Uint8Array): Float64Array {
  const { map, blight } = world;
  const hostile = new Set(world.factions.flatMap(({ id }) => (isHostile(world, { owner: id }) ? id : [])));
  const suspicion = new Float64Array(sight.length);
  for (let index = 0; index < sight.length; index++) {
    const stain = blight?.stains[index];
    if (stain === CLEAN || !map.walkable[index] || (stain !== undefined && !hostile.has(stain))) continue;
    const age = sight[index] ?? 0;
    suspicion[index] = (age === NEVER_SEEN ? 1 : (STALE * age) / LONG_AGO) * (blight ? 1 : BARE_LAND);
  }
  for (const { position } of threatsOf(world)) {
    const [x, y] = position;
    const [left, right] = [Math.max(0, x - EXPLAINED), Math.min(map.width, x + EXPLAINED + 1)];
    for (let row = Math.max(0, y - EXPLAINED); row <= y + EXPLAINED; row++)
      suspicion.fill(0, row * map.width + left, row * map.width + right);
  }
  return suspicion;
}

function findLeads(world: World, sight: Uint8Array): Lead[] {
  const { map } = world;
  const suspicion = suspicionOf(world, sight);
  const squares = new Map<number, { sum: number; x: number; y: number; tiles: Point[] }>();
  for (let index = 0; index < suspicion.length; index++) {
    const weight = suspicion[index] ?? 0;
    if (weight === 0) continue;
    const at = pointAt(map, index);
    const key = indexOf(map, [Math.floor(at[0] / SQUARE), Math.floor(at[1] / SQUARE)]);
    const square = squares.get(key) ?? { sum: 0, x: 0, y: 0, tiles: [] };
    square.sum += weight;
    square.x += weight * at[0];
    square.y += weight * at[1];
    if (square.tiles.push(at) === 1) squares.set(key, square);
  }
  return [...squares.values()]
    .sort((first, second) => second.sum - first.sum)
    .slice(0, MOST_LEADS)
    .flatMap(({ sum, x, y, tiles }) => {
      const heart = bestBy(tiles, (at) => -Math.abs(at[0] - x / sum) - Math.abs(at[1] - y / sum));
      return heart ? { position: heart, worth: WORTH_A_LOOK * Math.sqrt(sum / (SQUARE * SQUARE)) } : [];
    });
}

/** The hearts of the stains that no known threat explains. None once doom counts no more than is known. */
export function leadsOf(world: World): Lead[] {
  return world.sight && world.unseen && world.unseen.intensity > 0 ? findLeads(world, world.sight) : [];
}

/** A faction's blight that no known threat holds, and a guess at how many threats it takes to hold it. */
export function unseenKin(world: World): (faction: EntityId) => { tiles: number; threats: number } {
  const sizes = world.unseen && stainSizes(world);
  return (faction) => {
    const tiles = Math.max(0, sizes?.get(faction) ?? 0);
    return { tiles, threats: tiles / TILES_A_THREAT };
  };
}
