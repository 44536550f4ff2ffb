import type { Point } from "../../core/grid.ts";
import { type GameMap, type Ground, mapOf, tileCode } from "../terrain.ts";

/** What a tactical generator makes: connected ground, and open tiles on it where a side can start. */
export interface Layout {
  readonly ground: Ground;
  readonly starts: readonly Point[];
  /** Indexes of tiles that give cover, where they are open. */
  readonly cover: readonly number[];
}

const FLOOR = tileCode("floor");
const WALL = tileCode("wall");
const COVER = tileCode("cover");
const PIT = tileCode("pit");

export function layTiles(ground: Ground, cover: readonly number[], pits: readonly number[] = []): GameMap {
  const tiles = ground.walkable.map((open) => (open === 1 ? FLOOR : WALL));
  for (const index of cover) if (tiles[index] === FLOOR) tiles[index] = COVER;
  for (const index of pits) tiles[index] = PIT;
  return mapOf(ground, tiles);
}
