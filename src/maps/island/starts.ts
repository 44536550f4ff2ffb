import { chebyshev, indexOf, type Point, pointAt } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { Pathfinder } from "../paths.ts";
import { openAround } from "../steps/cellular.ts";
import { type GameMap, tileCode } from "../terrain.ts";
import { scaleOf } from "./climate.ts";

const GRASSLAND = tileCode("grassland");
const FOREST = tileCode("forest");

export function isFertile(map: GameMap, index: number): boolean {
  return map.tiles[index] === GRASSLAND || map.tiles[index] === FOREST;
}

const SECTOR_OFFSET = 10;
/** A sector ends this share of the map from its corner, which keeps the factions apart. */
const SECTOR_END = 0.28;
const OPENNESS_RADIUS = 5;
/** The fewest steps from the home town to a faction. */
const HOME_DISTANCE = 22;

/** The tiles of a corner's sector, outermost first. */
function sectorTiles(map: GameMap, right: boolean, bottom: boolean): number[] {
  const offset = Math.round(SECTOR_OFFSET * scaleOf(map));
  const tiles: number[] = [];
  for (let y = offset; y < map.height * SECTOR_END; y++) {
    for (let x = offset; x < map.width * SECTOR_END; x++) {
      tiles.push((bottom ? map.height - 1 - y : y) * map.width + (right ? map.width - 1 - x : x));
    }
  }
  return tiles;
}

/**
 * In each corner's sector, clockwise from the north-west, the tile with the most walkable land around it;
 * grassland or forest if there is any. Gives nothing if a sector has no land.
 */
export function findFactionStarts(map: GameMap): Point[] | undefined {
  const open = openAround(map, Math.max(2, Math.round(OPENNESS_RADIUS * Math.min(1, scaleOf(map)))));
  const starts: Point[] = [];
  for (let corner = 0; corner < 4; corner++) {
    const land = sectorTiles(map, corner === 1 || corner === 2, corner >= 2).filter(
      (index) => map.walkable[index] === 1,
    );
    const fertile = land.filter((index) => isFertile(map, index));
    const best = bestBy(fertile.length > 0 ? fertile : land, (index) => open[index] ?? 0);
    if (best === undefined) return undefined;
    starts.push(pointAt(map, best));
  }
  return starts;
}

/** Fertile, with land on all sides and near the middle. No faction is over twice as far as another. */
export function findHome(map: GameMap, factionStarts: readonly Point[]): Point | undefined {
  const finder = new Pathfinder(map, 8);
  const fields = factionStarts.map((start) => finder.distances(map.walkable, [indexOf(map, start)]).slice());
  const open = openAround(map, 1);
  const leastSteps = HOME_DISTANCE * scaleOf(map);
  const middle: Point = [map.width >> 1, map.height >> 1];
  let home: number | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < open.length; index++) {
    if (open[index] !== 9 || !isFertile(map, index)) continue;
    let nearest = open.length;
    let farthest = 0;
    for (const field of fields) {
      nearest = Math.min(nearest, field[index] ?? 0);
      farthest = Math.max(farthest, field[index] ?? 0);
    }
    if (nearest < leastSteps || farthest > 2 * nearest) continue;
    const score = 2 * nearest - farthest - chebyshev(pointAt(map, index), middle);
    if (score <= highest) continue;
    home = index;
    highest = score;
  }
  return home === undefined ? undefined : pointAt(map, home);
}
