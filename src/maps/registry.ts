import type { Point, Size } from "../core/grid.ts";
import { pick, type Random } from "../core/random.ts";
import { type BattleGenerator, generateBattleMap } from "./battle-map.ts";
import { generateOverworld } from "./island/generate.ts";
import { BATTLE_SIZE } from "./tactical/battle-layouts.ts";
import { generateBiomeField } from "./tactical/biome.ts";
import { generateCavern } from "./tactical/cavern.ts";
import { type Layout, layTiles } from "./tactical/layout.ts";
import { generateRooms } from "./tactical/rooms.ts";
import { BIOMES, checkSize, type Landmark, type LandmarkKind, type MarkedMap, mapOf } from "./terrain.ts";

export interface MapGenerator {
  readonly name: string;
  readonly description: string;
  /** Throws a `RangeError` for a size that it cannot make. */
  generate(size: Size, random: Random): MarkedMap;
}

export const FULL_SIZE: Size = { width: 100, height: 80 };

const SMALLEST_TACTICAL: Size = { width: 20, height: 16 };

function marked(kind: LandmarkKind, points: readonly Point[]): Landmark[] {
  return points.map((at) => ({ kind, at }));
}

/** At 11×7 it makes a battle map, with its banner and spawn tiles. */
function tactical(
  name: BattleGenerator,
  description: string,
  lay: (size: Size, random: Random) => Layout,
): MapGenerator {
  return {
    name,
    description,
    generate(size, random) {
      if (size.width === BATTLE_SIZE.width && size.height === BATTLE_SIZE.height) {
        const { tiles, banner, spawns } = generateBattleMap(name, pick(random, BIOMES), random);
        return {
          ...mapOf(size, tiles),
          landmarks: [...marked("banner", [banner]), ...marked("spawn", spawns)],
        };
      }
      checkSize(name, size, SMALLEST_TACTICAL, BATTLE_SIZE);
      const { ground, cover, starts } = lay(size, random);
      return { ...layTiles(ground, cover), landmarks: marked("start", starts) };
    },
  };
}

export const MAP_GENERATORS: readonly MapGenerator[] = [
  {
    name: "overworld",
    description: "An island with biomes, towns, temples, watchtowers, guild halls and four faction starts",
    generate(size, random) {
      const { map, home, sites, factionStarts } = generateOverworld(size, random);
      return {
        ...map,
        landmarks: [...marked("home", [home]), ...sites.slice(1), ...marked("start", factionStarts)],
      };
    },
  },
  tactical("rooms_corridors", "Rectangular rooms joined by corridors", generateRooms),
  tactical("cavern", "Six chambers with pillars, among winding caves", generateCavern),
  tactical("tactical_biome", "Open country with the obstacles and cover of one biome", generateBiomeField),
];

/** Generators by name. A program keeps its own, so what it registers changes nothing for any other. */
export class MapRegistry {
  readonly #byName = new Map<string, MapGenerator>();

  constructor(generators: readonly MapGenerator[] = MAP_GENERATORS) {
    for (const generator of generators) this.register(generator);
  }

  /** In the order that they were registered. */
  get generators(): MapGenerator[] {
    return [...this.#byName.values()];
  }

  /** Throws a `RangeError` for a name that is taken. */
  register(generator: MapGenerator): this {
    if (this.#byName.has(generator.name)) {
      throw new RangeError(`There is already a map generator called "${generator.name}".`);
    }
    this.#byName.set(generator.name, generator);
    return this;
  }

  /** Throws a `RangeError` for an unknown name. */
  get(name: string): MapGenerator {
    const generator = this.#byName.get(name);
    if (generator) return generator;
    const names = [...this.#byName.keys()].join(", ");
    throw new RangeError(`There is no map generator called "${name}". Choose one of: ${names}.`);
  }
}

/** Throws a `RangeError` for an unknown name, or a size that the generator cannot make. */
export function generateMap(
  name: string,
  size: Size,
  random: Random,
  registry = new MapRegistry(),
): MarkedMap {
  return registry.get(name).generate(size, random);
}
