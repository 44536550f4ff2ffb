import * as z from "zod";
import { contains, indexOf, type Point, pointAt } from "../../core/grid.ts";
import { sumBy } from "../../core/numbers.ts";
import { seedSchema } from "../../core/random.ts";
import { type Ground, LARGEST_SIDE } from "../../maps/terrain.ts";
import type { EntityId } from "../store.ts";

export const CLEAN = 0;

const NO_STAINS = new Int32Array();

const runsSchema = z
  .array(z.tuple([z.int32().min(0), z.int().min(1)]))
  .refine((runs) => sumBy(runs, ([, length]) => length) <= LARGEST_SIDE * LARGEST_SIDE, "Too many tiles");

/** Stored as runs of tiles with one owner. */
const stainsSchema = z.codec(runsSchema, z.custom<Int32Array>(), {
  decode: (runs) =>
    Int32Array.from(runs.flatMap(([threat, length]) => new Array<number>(length).fill(threat))),
  encode(stains) {
    const runs: [number, number][] = [];
    for (const threat of stains) {
      const last = runs.at(-1);
      if (last?.[0] === threat) last[1]++;
      else runs.push([threat, 1]);
    }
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
  const stains = blight?.stains ?? NO_STAINS;
  for (let index = 0; index < stains.length; index++) {
    const threat = stains[index] ?? CLEAN;
    if (threat !== CLEAN && by(threat)) tiles.push(pointAt(map, index));
  }
  return tiles;
}

/** How many tiles each threat holds. */
export function stainSizes({ blight }: Island): Map<EntityId, number> {
  const sizes = new Map<EntityId, number>();
  for (const threat of blight?.stains ?? [])
    if (threat !== CLEAN) sizes.set(threat, (sizes.get(threat) ?? 0) + 1);
  return sizes;
}

export function landOf({ map: { walkable } }: Island): number {
  let land = 0;
  for (let index = 0; index < walkable.length; index++) land += walkable[index] ?? 0;
  return land;
}

export function lostLandOf({ blight }: Island): number {
  const stains = blight?.stains ?? NO_STAINS;
  let lost = 0;
  for (let index = 0; index < stains.length; index++) if (stains[index] !== CLEAN) lost++;
  return lost;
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
