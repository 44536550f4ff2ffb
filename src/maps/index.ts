/**
 * Seeded map generators, pathfinding, and maps as text or pictures.
 *
 * ```ts
 * const map = generateMap("cavern", FULL_SIZE, createRandom(7));
 * console.log(formatMap(map));
 * ```
 */
export { indexOf, type Point, pointAt, type Size } from "../core/grid.ts";
export { between, chance, createRandom, type Random } from "../core/random.ts";
export { type BattleGenerator, type BattleMap, battleMapSchema, generateBattleMap } from "./battle-map.ts";
export { generateOverworld, type Overworld, type OverworldOptions } from "./island/generate.ts";
export type { Site } from "./island/sites.ts";
export { formatLegend, formatMap, gameMapSchema, parseMap } from "./notation.ts";
export { Pathfinder, UNREACHED } from "./paths.ts";
export { FULL_SIZE, generateMap, MAP_GENERATORS, type MapGenerator, MapRegistry } from "./registry.ts";
export { mapToSvg } from "./svg.ts";
export {
  type Biome,
  biomeAt,
  type GameMap,
  isWalkable,
  type Landmark,
  type MarkedMap,
  mapFrom,
  type Tile,
  tileAt,
} from "./terrain.ts";
