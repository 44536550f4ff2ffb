import { manhattan, type Point } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Tile } from "../board.ts";
import { type Mob, roleOf } from "../files/mobs.ts";
import type { Wave } from "../files/waves.ts";

export type SpawnTile = Pick<Tile, "point" | "stepsToBanner">;

const LIKING_FOR_DISTANCE = { anywhere: 0, near: -1, far: 1 };
const LIKING_FOR_ROOM = { together: -1.5, apart: 1.5 };

/** What a mob wants of its tile: steps from the banner, and room from those placed before it. Below 0 is less. */
interface Liking {
  readonly distance: number;
  readonly room: number;
}

/** Where its wave's `spawn_pattern` and `spawn` want a mob. */
export function likingOf(mob: Mob, wave: Wave | undefined): Liking {
  const { spawn_pattern = "random", spawn = {} } = wave ?? {};
  const melee = roleOf(mob) === "melee";
  const usual = spawn_pattern === "random" ? "anywhere" : spawn_pattern === "mixed" && melee ? "near" : "far";
  return {
    distance: LIKING_FOR_DISTANCE[(melee ? spawn.melee : spawn.others) ?? usual],
    room: spawn.spacing ? LIKING_FOR_ROOM[spawn.spacing] : 0,
  };
}

/** Gives each arrival in turn a tile of its own. Those for whom none is left are the `surplus`. */
export function placeArrivals<Arrival, Place extends SpawnTile>(
  arrivals: readonly Arrival[],
  freeTiles: readonly Place[],
  random: Random,
  liking: (arrival: Arrival) => Liking,
): { placed: [Arrival, Place][]; surplus: Arrival[] } {
  // Shuffled, so that the first of equally good tiles is a random one.
  let free = shuffled(random, freeTiles);
  const placed: [Arrival, Place][] = [];
  for (const arrival of arrivals) {
    const { distance, room } = liking(arrival);
    const roomAt = (point: Point) =>
      room === 0 || placed.length === 0
        ? 0
        : Math.min(...placed.map(([, other]) => manhattan(point, other.point)));
    const tile = bestBy(free, ({ point, stepsToBanner }) => distance * stepsToBanner + room * roomAt(point));
    if (!tile) break;
    free = free.filter((other) => other !== tile);
    placed.push([arrival, tile]);
  }
  return { placed, surplus: arrivals.slice(placed.length) };
}
