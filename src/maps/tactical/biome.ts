import { indexOf, neighbours, type Point, type Size } from "../../core/grid.ts";
import { below, between, chance, pick, type Random } from "../../core/random.ts";
import { carveCircle, fillRectangle, OPEN, SOLID, solidGround } from "../steps/carve.ts";
import { scatterWalls, smooth } from "../steps/cellular.ts";
import { connectRegions } from "../steps/connect.ts";
import { BIOMES, type Biome, type Ground } from "../terrain.ts";
import type { Layout } from "./layout.ts";

export interface BiomeRecipe {
  readonly wallShare: number;
  readonly passes: number;
  /** Of the open circle in the middle, where the defenders start. */
  readonly clearingRadius: number;
  /** The longest column; open areas and clusters of cover grow with it. */
  readonly featureSize: number;
  readonly openAreas: number;
  readonly columns: number;
  readonly coverClusters: number;
}

export interface BiomeField extends Layout {
  readonly biome: Biome;
}

/** Features are counted for 100×80 tiles. */
const CHARACTER = {
  grassland: { wallShare: 0.44, openAreas: 10, columns: 6, coverClusters: 25 },
  forest: { wallShare: 0.53, openAreas: 6, columns: 0, coverClusters: 90 },
  desert: { wallShare: 0.4, openAreas: 16, columns: 12, coverClusters: 12 },
  mountain: { wallShare: 0.57, openAreas: 3, columns: 30, coverClusters: 25 },
  swamp: { wallShare: 0.55, openAreas: 8, columns: 6, coverClusters: 55 },
};

function biomeRecipe({ width, height }: Size, biome: Biome): BiomeRecipe {
  const { wallShare, openAreas, columns, coverClusters } = CHARACTER[biome];
  const scaled = (count: number) => Math.ceil((count * width * height) / 8000);
  return {
    wallShare,
    passes: 3,
    clearingRadius: 5,
    featureSize: 12,
    openAreas: scaled(openAreas),
    columns: scaled(columns),
    coverClusters: scaled(coverClusters),
  };
}

function anywhere(size: Size, random: Random): Point {
  return [below(random, size.width), below(random, size.height)];
}

/** A straight wall. One of four tiles or more has a gap: a choke point. */
function raiseColumn(ground: Ground, random: Random, longest: number): void {
  const length = between(random, Math.ceil(longest / 2), longest);
  const upright = chance(random, 0.5);
  const [width, height] = upright ? [1, length] : [length, 1];
  const left = below(random, ground.width - width + 1);
  const top = below(random, ground.height - height + 1);
  fillRectangle(ground, { left, top, width, height }, SOLID);
  if (length < 4) return;
  const gap = between(random, 1, length - 2);
  ground.walkable[indexOf(ground, upright ? [left, top + gap] : [left + gap, top])] = OPEN;
}

function coverCluster(size: Size, random: Random, tiles: number): number[] {
  let point = anywhere(size, random);
  return Array.from({ length: tiles }, () => {
    point = pick(random, neighbours(size, point));
    return indexOf(size, point);
  });
}

export function generateBiomeField(
  size: Size,
  random: Random,
  biome = pick(random, BIOMES),
  recipe = biomeRecipe(size, biome),
): BiomeField {
  const ground = solidGround(size);
  scatterWalls(ground, random, recipe.wallShare);
  smooth(ground, recipe.passes, OPEN);
  for (let count = 0; count < recipe.openAreas; count++) {
    const radius = between(random, recipe.featureSize >> 2, recipe.featureSize >> 1);
    carveCircle(ground, { centre: anywhere(size, random), radius });
  }
  for (let count = 0; count < recipe.columns; count++) raiseColumn(ground, random, recipe.featureSize);

  const centre: Point = [size.width >> 1, size.height >> 1];
  const clearing = solidGround(size);
  for (const layer of [ground, clearing]) carveCircle(layer, { centre, radius: recipe.clearingRadius });
  connectRegions(ground, random);
  const cover = Array.from({ length: recipe.coverClusters }, () =>
    coverCluster(size, random, recipe.featureSize >> 1),
  )
    .flat()
    .filter((index) => clearing.walkable[index] === SOLID);
  return { ground, starts: [centre], cover, biome };
}
