import type { Size } from "../../core/grid.ts";
import type { Random } from "../../core/random.ts";
import { withoutBorder } from "../steps/carve.ts";
import type { Biome } from "../terrain.ts";
import { generateBiomeField } from "./biome.ts";
import { CAVERN_BORDER, type CavernRecipe, generateCavern } from "./cavern.ts";
import type { Layout } from "./layout.ts";
import { linkRooms, placeRooms, type RoomsRecipe } from "./rooms.ts";

export const BATTLE_SIZE: Size = { width: 11, height: 7 };

const CAVERN: CavernRecipe = {
  smallestRadius: 1,
  largestRadius: 1,
  wallShare: 0.9,
  passes: 2,
  pillarSide: 1,
  pillarsPerChamber: 1,
};

/** The border lies outside play. */
export function battleCavern(random: Random): Layout {
  const size = {
    width: BATTLE_SIZE.width + 2 * CAVERN_BORDER,
    height: BATTLE_SIZE.height + 2 * CAVERN_BORDER,
  };
  const { ground, starts, cover } = generateCavern(size, random, CAVERN);
  return {
    ground: withoutBorder(ground, CAVERN_BORDER),
    starts: starts.map(([x, y]) => [x - CAVERN_BORDER, y - CAVERN_BORDER]),
    cover,
  };
}

const FEATURES = {
  grassland: { openAreas: 1, columns: 4, coverClusters: 1 },
  forest: { openAreas: 0, columns: 4, coverClusters: 3 },
  desert: { openAreas: 2, columns: 4, coverClusters: 0 },
  mountain: { openAreas: 0, columns: 8, coverClusters: 1 },
  swamp: { openAreas: 0, columns: 6, coverClusters: 2 },
};

export function battleField(random: Random, biome: Biome): Layout {
  const recipe = { wallShare: 0.3, passes: 1, clearingRadius: 1, featureSize: 4, ...FEATURES[biome] };
  return generateBiomeField(BATTLE_SIZE, random, biome, recipe);
}

const ROOMS: RoomsRecipe = {
  maxRooms: 3,
  triesPerRoom: 15,
  smallest: { width: 3, height: 3 },
  largest: { width: 5, height: 7 },
  margin: 0,
  overhang: 3,
  links: 2,
};

/** Gives nothing when the first rooms leave no space for the third. */
export function battleRooms(random: Random): Layout | undefined {
  const rooms = placeRooms(BATTLE_SIZE, random, ROOMS);
  return rooms.length < ROOMS.maxRooms ? undefined : linkRooms(BATTLE_SIZE, random, rooms, ROOMS.links);
}
