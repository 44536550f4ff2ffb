import * as z from "zod";
import { contains, indexOf, type Point, pointAt, type Size } from "../core/grid.ts";
import { required } from "../core/required.ts";

export const BIOMES = ["grassland", "forest", "desert", "mountain", "swamp"] as const;

export type Biome = (typeof BIOMES)[number];

export const biomeSchema = z.enum(BIOMES);

/** The tiles of a battlefield, then those of the overworld. A map keeps each as its place in this list. */
export const TILES = ["floor", "wall", "cover", "pit", ...BIOMES, "sea"] as const;

export type Tile = (typeof TILES)[number];

export const LARGEST_SIDE = 1000;

/** Where one can stand: 1 or 0 for each tile, row after row. */
export interface Ground extends Size {
  readonly walkable: Uint8Array;
}

/** Nothing changes a finished map, so the clones of a game can share one. */
export interface GameMap extends Ground {
  readonly tiles: Uint8Array;
}

export const SITE_KINDS = ["town", "temple", "watchtower", "guild_hall"] as const;

export type SiteKind = (typeof SITE_KINDS)[number];

export const LANDMARK_KINDS = ["home", ...SITE_KINDS, "start", "banner", "spawn"] as const;

export type LandmarkKind = (typeof LANDMARK_KINDS)[number];

export interface Landmark {
  readonly kind: LandmarkKind;
  readonly at: Point;
}

export interface MarkedMap extends GameMap {
  readonly landmarks: readonly Landmark[];
}

const WALKABLE: readonly Tile[] = ["floor", "cover", "grassland", "forest", "desert"];

const WALKABLE_BY_CODE = Uint8Array.from(TILES, (tile) => Number(WALKABLE.includes(tile)));

export function tileCode(tile: Tile): number {
  return TILES.indexOf(tile);
}

export function mapOf({ width, height }: Size, tiles: Uint8Array): GameMap {
  const walkable = new Uint8Array(tiles.length);
  for (let index = 0; index < tiles.length; index++)
    walkable[index] = WALKABLE_BY_CODE[tiles[index] ?? 0] ?? 0;
  return { width, height, tiles, walkable };
}

/** A map with the tile that `tileFor` names at each point, asked in reading order. */
export function mapFrom(
  size: Size,
  tileFor: (point: Point) => Tile,
  landmarks: readonly Landmark[] = [],
): MarkedMap {
  const tiles = Uint8Array.from({ length: size.width * size.height }, (_, index) => {
    const tile = tileFor(pointAt(size, index));
    if (TILES.includes(tile)) return tileCode(tile);
    throw new RangeError(`There is no tile called "${tile}". Choose one of: ${TILES.join(", ")}.`);
  });
  return { ...mapOf(size, tiles), landmarks };
}

/** Throws for a point off the map. */
export function tileAt(map: GameMap, point: Point): Tile {
  const code = contains(map, point) ? map.tiles[indexOf(map, point)] : undefined;
  return required(code === undefined ? undefined : TILES[code], "tile off the map");
}

/** False off the map. */
export function isWalkable(ground: Ground, point: Point): boolean {
  return contains(ground, point) && ground.walkable[indexOf(ground, point)] === 1;
}

/** The biome of an overworld tile. The sea is low ground, as swamp is, and counts as swamp. */
export function biomeAt(map: GameMap, point: Point): Biome {
  const tile = tileAt(map, point);
  return required(tile === "sea" ? "swamp" : BIOMES.find((biome) => biome === tile), "biome");
}

/** `battleSize` is only named in the message: a generator that has one takes it before it checks. */
export function checkSize(generator: string, size: Size, smallest: Size, battleSize?: Size): void {
  const fits = (side: number, least: number) =>
    Number.isInteger(side) && side >= least && side <= LARGEST_SIDE;
  if (fits(size.width, smallest.width) && fits(size.height, smallest.height)) return;
  const written = ({ width, height }: Size) => `${width}x${height}`;
  const battles = battleSize ? `, and battle maps of ${written(battleSize)}` : "";
  throw new RangeError(
    `The ${generator} generator cannot make a map of ${written(size)}. ` +
      `It makes maps from ${written(smallest)} to ${LARGEST_SIDE}x${LARGEST_SIDE}${battles}.`,
  );
}
