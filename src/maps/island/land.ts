import type { Size } from "../../core/grid.ts";
import type { Random } from "../../core/random.ts";
import { connectRegions, findRegions } from "../steps/connect.ts";
import { type GameMap, mapOf, tileCode } from "../terrain.ts";
import type { Climate } from "./climate.ts";

const GRASSLAND = tileCode("grassland");
const FOREST = tileCode("forest");
const DESERT = tileCode("desert");
const MOUNTAIN = tileCode("mountain");
const SWAMP = tileCode("swamp");
const SEA = tileCode("sea");

const SEA_LEVEL = 0.28;
const TREE_LINE = 0.72;
/** Smaller patches of cut-off land are not worth a causeway or a pass. */
const SMALLEST_PATCH = 12;

/** The tile code of the biome. */
export function classify(elevation: number, moisture: number): number {
  if (elevation < SEA_LEVEL) return SWAMP;
  if (elevation > TREE_LINE) return MOUNTAIN;
  if (moisture > 0.7 && elevation < 0.4) return SWAMP;
  if (elevation > 0.6 && moisture < 0.35) return DESERT;
  return moisture > 0.55 ? FOREST : GRASSLAND;
}

/** Biomes from the climate, with all walkable land joined up and the sea told from the swamps. */
export function shapeLand(size: Size, { elevation, moisture }: Climate, random: Random): GameMap {
  const tiles = new Uint8Array(elevation.length);
  for (let index = 0; index < tiles.length; index++) {
    tiles[index] = classify(elevation[index] ?? 0, moisture[index] ?? 0);
  }
  const map = mapOf(size, tiles);
  const { walkable } = map;

  for (const patch of findRegions(map)) {
    if (patch.length >= SMALLEST_PATCH) continue;
    for (const index of patch) {
      tiles[index] = (elevation[index] ?? 0) > 0.5 ? MOUNTAIN : SWAMP;
      walkable[index] = 0;
    }
  }
  connectRegions(map, random);

  const low = new Uint8Array(tiles.length);
  for (let index = 0; index < tiles.length; index++) {
    if (walkable[index] === 0) low[index] = Number((elevation[index] ?? 0) < SEA_LEVEL);
    else if (tiles[index] === SWAMP || tiles[index] === MOUNTAIN) tiles[index] = GRASSLAND;
  }
  // The whole edge is low, so the region that holds the first tile is the sea.
  const [sea = []] = findRegions({ ...size, walkable: low });
  for (const index of sea) tiles[index] = SEA;
  return map;
}
