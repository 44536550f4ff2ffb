import { type Point, pointAt } from "../core/grid.ts";
import { required } from "../core/required.ts";
import type { BattleMap } from "../maps/battle-map.ts";
import { type Tile as Ground, tileAt as groundAt } from "../maps/terrain.ts";

export interface Tile {
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly point: Point;
  readonly ground: Ground;
  /** Whether anyone can stand here. */
  readonly open: boolean;
  /** The open tiles beside it. */
  readonly exits: Tile[];
  /** Infinite where no walk leads to the banner. */
  stepsToBanner: number;
}

/** A map made ready for the rules. Nothing changes it, so clones share it and tiles compare by identity. */
export interface Board {
  readonly map: BattleMap;
  readonly tiles: readonly Tile[];
  readonly banner: Tile;
  readonly spawns: readonly Tile[];
}

/** Out of everyone's reach. */
export const NOWHERE: Tile = {
  index: -1,
  x: -1000,
  y: -1000,
  point: [-1000, -1000],
  ground: "wall",
  open: false,
  exits: [],
  stepsToBanner: 0,
};

export function tileOf({ tiles }: Board, index: number): Tile {
  return required(tiles[index], "tile");
}

export function tilesAt(board: Board, indexes: readonly number[]): Tile[] {
  return indexes.map((index) => tileOf(board, index));
}

export function tileAt({ map, tiles }: Pick<Board, "map" | "tiles">, x: number, y: number): Tile | undefined {
  return x >= 0 && y >= 0 && x < map.width && y < map.height ? tiles[y * map.width + x] : undefined;
}

export function tileBeside(board: Board, tile: Tile, direction: Point): Tile | undefined {
  return tileAt(board, tile.x + direction[0], tile.y + direction[1]);
}

export function distance(first: Tile, second: Tile): number {
  return Math.abs(first.x - second.x) + Math.abs(first.y - second.y);
}

/** The orthogonal step that points most nearly from one tile to another. */
export function directionTo(from: Tile, to: Tile): Point {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return Math.abs(across) >= Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
}

/** The steps from the nearest of `starts` to each tile, by index, as if nobody stood in the way. */
export function stepsFrom(tiles: readonly Tile[], starts: readonly Tile[]): (tile: Tile) => number {
  const steps = new Array<number | undefined>(tiles.length);
  for (const { index } of starts) steps[index] = 0;
  const frontier = [...starts];
  for (const tile of frontier) {
    for (const exit of tile.exits) {
      if (steps[exit.index] !== undefined) continue;
      steps[exit.index] = (steps[tile.index] ?? 0) + 1;
      frontier.push(exit);
    }
  }
  return (tile) => steps[tile.index] ?? Number.POSITIVE_INFINITY;
}

const WALKS = new WeakMap<readonly number[], (tile: Tile) => number>();

/** `stepsFrom` for one of a state's lists of tiles, measured once for as long as that list lasts. */
export function stepsTo(board: Board, places: readonly number[]): (tile: Tile) => number {
  const walk = WALKS.get(places) ?? stepsFrom(board.tiles, tilesAt(board, places));
  WALKS.set(places, walk);
  return walk;
}

function tilesOf(map: BattleMap): Tile[] {
  const tiles: Tile[] = [];
  for (let index = 0; index < map.tiles.length; index++) {
    const point = pointAt(map, index);
    const [x, y] = point;
    const open = map.walkable[index] === 1;
    const tile: Tile = {
      index,
      x,
      y,
      point,
      ground: groundAt(map, point),
      open,
      exits: [],
      stepsToBanner: 0,
    };
    for (const earlier of [tileAt({ map, tiles }, x, y - 1), tileAt({ map, tiles }, x - 1, y)]) {
      if (earlier?.open) tile.exits.push(earlier);
      if (open) earlier?.exits.push(tile);
    }
    tiles.push(tile);
  }
  return tiles;
}

/** Mobs arrive only where they can be reached: on the map's spawn tiles, or else on its outermost such floor. */
function spawnTiles(map: BattleMap, tiles: readonly Tile[]): Tile[] {
  const reachable = tiles.filter(({ stepsToBanner }) => stepsToBanner > 0 && Number.isFinite(stepsToBanner));
  const given = reachable.filter((tile) => map.spawns.some(([x, y]) => x === tile.x && y === tile.y));
  if (given.length > 0) return given;
  const depth = ({ x, y }: Tile) => Math.min(x, y, map.width - 1 - x, map.height - 1 - y);
  const outermost = Math.min(...reachable.map(depth));
  return reachable.filter((tile) => depth(tile) === outermost);
}

export function createBoard(map: BattleMap): Board {
  const tiles = tilesOf(map);
  const banner = required(tileAt({ map, tiles }, ...map.banner), "tile for the banner");
  const stepsToBanner = stepsFrom(tiles, [banner]);
  for (const tile of tiles) tile.stepsToBanner = stepsToBanner(tile);
  return { map, tiles, banner, spawns: spawnTiles(map, tiles) };
}
