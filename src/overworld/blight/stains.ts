import * as z from "zod";
import { contains, indexOf, type Point, pointAt } from "../../core/grid.ts";
import { sumBy } from "../../core/numbers.ts";
import { seedSchema } from "../../core/random.ts";
import { remembered } from "../../core/remembered.ts";
import { type Ground, LARGEST_SIDE } from "../../maps/terrain.ts";
import type { EntityId } from "../store.ts";
import type { World } from "../world.ts";

export const CLEAN = 0;

/** Visits each stretch of tiles with one owner, in reading order. There are far fewer of them than tiles. */
function forEachRun(stains: Int32Array, visit: (threat: EntityId, start: number, end: number) => void): void {
  const { length } = stains;
  for (let start = 0, end = 0; start < length; start = end) {
    const threat = stains[start] ?? CLEAN;
    while (end < length && stains[end] === threat) end++;
    visit(threat, start, end);
  }
}

interface StainedRun {
  readonly threat: EntityId;
  readonly start: number;
  readonly end: number;
}

const knownRuns = new WeakMap<Int32Array, readonly StainedRun[]>();

/** Stains never change, and a turn asks about the same ones many times, so the map is searched once. */
export function stainedRuns(blight: Blight | undefined): readonly StainedRun[] {
  if (!blight) return [];
  const { stains } = blight;
  const known = knownRuns.get(stains);
  if (known) return known;
  const runs: StainedRun[] = [];
  forEachRun(stains, (threat, start, end) => threat !== CLEAN && runs.push({ threat, start, end }));
  knownRuns.set(stains, runs);
  return runs;
}

const runsSchema = z
  .array(z.tuple([z.int32().min(0), z.int().min(1)]))
  .refine((runs) => sumBy(runs, ([, length]) => length) <= LARGEST_SIDE * LARGEST_SIDE, "Too many tiles");

/** Stored as runs of tiles with one owner. */
const stainsSchema = z.codec(runsSchema, z.custom<Int32Array>(), {
  decode: (runs) =>
    Int32Array.from(runs.flatMap(([threat, length]) => new Array<number>(length).fill(threat))),
  encode(stains) {
    const runs: [number, number][] = [];
    forEachRun(stains, (threat, start, end) => runs.push([threat, end - start]));
    return runs;
  },
});

export const blightSchema = z.object({
  /** For each tile, the threat that stains it or `CLEAN`. Replaced, never changed, so that clones share it. */
  stains: stainsSchema,
  /** Fixes the lie of the land that blight follows. It hides nothing: the next tiles are always shown. */
  grain: seedSchema,
});

export type Blight = Readonly<z.infer<typeof blightSchema>>;

interface Island {
  readonly map: Ground;
  readonly blight?: Blight | undefined;
}

/** The threat that stains a tile, if one does. */
export function stainAt({ map, blight }: Island, at: Point): EntityId | undefined {
  return (contains(map, at) && blight?.stains[indexOf(map, at)]) || undefined;
}

/** In reading order. */
export function stainedTiles(
  { map, blight }: Island,
  by: (threat: EntityId) => boolean = () => true,
): Point[] {
  const tiles: Point[] = [];
  for (const { threat, start, end } of stainedRuns(blight))
    if (by(threat)) for (let index = start; index < end; index++) tiles.push(pointAt(map, index));
  return tiles;
}

/** How many tiles each threat holds. In a view under fog that is as last seen, and its faction holds the rest. */
export function stainSizes({ blight, unseen, sightings }: World): Map<EntityId, number> {
  const sizes = new Map<EntityId, number>();
  for (const { threat, start, end } of stainedRuns(blight))
    sizes.set(threat, (sizes.get(threat) ?? 0) + end - start);
  for (const { id, node, stained } of unseen ? sightings : []) {
    sizes.set(node.owner, (sizes.get(node.owner) ?? 0) + (sizes.get(id) ?? 0) - stained);
    sizes.set(id, stained);
  }
  return sizes;
}

const knownLand = new WeakMap<Uint8Array, number>();

export function landOf({ map: { walkable } }: Island): number {
  return remembered(knownLand, walkable, () => {
    let land = 0;
    for (let index = 0; index < walkable.length; index++) land += walkable[index] ?? 0;
    return land;
  });
}

export function lostLandOf({ blight }: Island): number {
  return sumBy(stainedRuns(blight), ({ start, end }) => end - start);
}

/** Gives each list of tiles, by index, to its threat. */
export function restained(
  blight: Blight,
  changes: readonly { threat: EntityId; tiles: readonly number[] }[],
): Blight {
  const stains = blight.stains.slice();
  for (const { threat, tiles } of changes) for (const index of tiles) stains[index] = threat;
  return { ...blight, stains };
}
