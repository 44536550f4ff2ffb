import type { Point, Size } from "../../core/grid.ts";
import { clamp, sumBy } from "../../core/numbers.ts";
import type { Random } from "../../core/random.ts";
import { checkSize, type GameMap, SITE_KINDS, TILES, type Tile, tileCode } from "../terrain.ts";
import { drawClimate } from "./climate.ts";
import { shapeLand } from "./land.ts";
import { placeSites, type Site, type SiteCounts, USUAL_SITES } from "./sites.ts";
import { findFactionStarts, findHome } from "./starts.ts";

export interface Overworld {
  /** All that a game needs to store: it tells sea from swamp by itself. */
  readonly map: GameMap;
  /** The home town, which is also the first of `sites`. */
  readonly home: Point;
  readonly sites: readonly Site[];
  /** Four, clockwise from the north-west. */
  readonly factionStarts: readonly Point[];
  readonly elevation: Float64Array;
}

export interface OverworldOptions {
  /** Unless given: 3 towns (the home town among them), 2 temples, 3 watchtowers and 2 guild halls. */
  readonly sites?: Partial<SiteCounts>;
  /** From 0 to 1: land wetter than 1 minus this turns to forest. */
  readonly forest?: number;
  /** From 0 to 1: land drier than this turns to desert. */
  readonly desert?: number;
}

export const SMALLEST_OVERWORLD: Size = { width: 32, height: 24 };

const MOST_OF_A_SITE = 1000;

/** The least share of the map, sea included, that each group of tiles takes. */
const LEAST_SHARES: readonly [tiles: readonly Tile[], share: number][] = [
  [["grassland", "forest", "desert"], 0.42],
  [["forest"], 0.06],
  [["desert"], 0.01],
  [["mountain"], 0.015],
];

/** Large maps get fewer attempts, so that sites that cannot be had are refused in good time. */
const TILES_TO_TRY = 2_000_000;
const ATTEMPTS = { least: 30, most: 150 };

function isVaried({ tiles }: GameMap): boolean {
  const counts = new Int32Array(TILES.length);
  for (const code of tiles) counts[code] = (counts[code] ?? 0) + 1;
  return LEAST_SHARES.every(
    ([kinds, share]) => sumBy(kinds, (kind) => counts[tileCode(kind)] ?? 0) >= share * tiles.length,
  );
}

/** Comes last, and swaps only walkable tiles, so it cannot spoil an island that has been accepted. */
function shiftClimate(
  map: GameMap,
  moisture: Float64Array,
  { forest = 0, desert = 0 }: OverworldOptions,
): void {
  for (const [index, wetness] of moisture.entries()) {
    if (map.walkable[index] === 0) continue;
    if (wetness > 1 - forest) map.tiles[index] = tileCode("forest");
    else if (wetness < desert) map.tiles[index] = tileCode("desert");
  }
}

function drawIsland(
  size: Size,
  counts: SiteCounts,
  options: OverworldOptions,
  random: Random,
): Overworld | undefined {
  const climate = drawClimate(size, random);
  const map = shapeLand(size, climate, random);
  if (!isVaried(map)) return undefined;
  const factionStarts = findFactionStarts(map);
  const home = factionStarts && findHome(map, factionStarts);
  if (!factionStarts || !home) return undefined;
  const island = { map, home, factionStarts, elevation: climate.elevation };
  const sites = placeSites(island, counts, random);
  if (options.forest || options.desert) shiftClimate(map, climate.moisture, options);
  return sites && { ...island, sites };
}

/** An island whose walkable land is all connected. Throws a `RangeError` for a size or sites that cannot be had. */
export function generateOverworld(size: Size, random: Random, options: OverworldOptions = {}): Overworld {
  checkSize("overworld", size, SMALLEST_OVERWORLD);
  const counts = { ...USUAL_SITES };
  for (const kind of SITE_KINDS) {
    const count = options.sites?.[kind] ?? counts[kind];
    const least = kind === "town" ? 1 : 0;
    if (!Number.isInteger(count) || count < least || count > MOST_OF_A_SITE) {
      throw new RangeError(`A map has ${least} to ${MOST_OF_A_SITE} ${kind} sites, not ${count}.`);
    }
    counts[kind] = count;
  }
  const attempts = clamp(TILES_TO_TRY / (size.width * size.height), ATTEMPTS.least, ATTEMPTS.most);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const island = drawIsland(size, counts, options, random);
    if (island) return island;
  }
  throw new RangeError(
    `No ${size.width}x${size.height} island had room for ${sumBy(SITE_KINDS, (kind) => counts[kind])} sites. ` +
      "Ask for a larger map or fewer sites.",
  );
}
