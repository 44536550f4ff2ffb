import { bestBy } from "../../core/order.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Tile } from "../board.ts";
import { type Mob, roleOf } from "../files/mobs.ts";
import type { Wave } from "../files/waves.ts";

export type SpawnTile = Pick<Tile, "point" | "stepsToBanner">;

const LIKING_FOR_DISTANCE = { anywhere: 0, near: -1, far: 1 };

type Side = keyof typeof LIKING_FOR_DISTANCE;

/** Where its wave's `spawn_pattern` wants a mob. */
export function sideOf(mob: Mob, wave: Wave | undefined): Side {
  if (!wave || wave.spawn_pattern === "random") return "anywhere";
  return wave.spawn_pattern === "mixed" && roleOf(mob) === "melee" ? "near" : "far";
}

/** Gives each arrival in turn a tile of its own. Those for whom none is left are the `surplus`. */
export function placeArrivals<Arrival, Place extends SpawnTile>(
  arrivals: readonly Arrival[],
  freeTiles: readonly Place[],
  random: Random,
  side: (arrival: Arrival) => Side,
): { placed: [Arrival, Place][]; surplus: Arrival[] } {
  // Shuffled, so that the first of equally good tiles is a random one.
  let free = shuffled(random, freeTiles);
  const placed: [Arrival, Place][] = [];
  for (const arrival of arrivals) {
    const liking = LIKING_FOR_DISTANCE[side(arrival)];
    const tile = bestBy(free, ({ stepsToBanner }) => liking * stepsToBanner);
    if (!tile) break;
    free = free.filter((other) => other !== tile);
    placed.push([arrival, tile]);
  }
  return { placed, surplus: arrivals.slice(placed.length) };
}
