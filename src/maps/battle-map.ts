import * as z from "zod";
import {
  chebyshev,
  indexOf,
  neighbours,
  ORTHOGONAL,
  type Point,
  pointAt,
  pointSchema,
} from "../core/grid.ts";
import { clamp } from "../core/numbers.ts";
import { between, pick, type Random, shuffled } from "../core/random.ts";
import { gameMapSchema, parseMap } from "./notation.ts";
import { Pathfinder, UNREACHED } from "./paths.ts";
import { carveCircle, countOpen, OPEN, SOLID } from "./steps/carve.ts";
import { BATTLE_SIZE, battleCavern, battleField, battleRooms } from "./tactical/battle-layouts.ts";
import { type Layout, layTiles } from "./tactical/layout.ts";
import {
  type Biome,
  biomeSchema,
  type GameMap,
  type Ground,
  isWalkable,
  mapOf,
  tileCode,
} from "./terrain.ts";

export const BATTLE_GENERATORS = ["rooms_corridors", "cavern", "tactical_biome"] as const;

export type BattleGenerator = (typeof BATTLE_GENERATORS)[number];

export interface BattleMap extends GameMap {
  /** With the biome, it says what the place looks like. */
  readonly generator: BattleGenerator;
  readonly biome: Biome;
  readonly banner: Point;
  /** The bare floor 4-6 steps from the banner, in reading order. */
  readonly spawns: readonly Point[];
}

const LAYOUTS: Record<BattleGenerator, (random: Random, biome: Biome) => Layout | undefined> = {
  rooms_corridors: battleRooms,
  cavern: battleCavern,
  tactical_biome: battleField,
};

const WALKABLE_TILES = { least: 45, most: 68 };
const COVER_TILES = { least: 5, most: 7 };
const SPAWN_STEPS = { least: 4, most: 6 };
const LEAST_SPAWNS = 10;
const PITS = 2;
/** Pits and cover lie within this many steps of the banner, where the fighting is. */
const FIGHTING_STEPS = 6;
const STEPS_ROUND_A_PIT = 4;
const PIT_SPACING = 3;
const ATTEMPTS = 400;

/** Fought on if every attempt fails, so that generating always ends. */
const LAST_RESORT = `
  ..+....##..
  .O.......+.
  .#.+.......
  .#.......#.
  .......+.#.
  .+.......O.
  ..##....+..`;

/** A shove needs a tile for the mob, and one behind it for the squad. */
function canBeShovedInto(ground: Ground, [x, y]: Point): boolean {
  return ORTHOGONAL.some(
    ([across, down]) =>
      isWalkable(ground, [x + across, y + down]) && isWalkable(ground, [x + 2 * across, y + 2 * down]),
  );
}

/** Whether each side of a blocked tile is still a short walk from the others, so that no doorway is plugged. */
function canBeWalkedRound(ground: Ground, point: Point, finder: Pathfinder): boolean {
  const sides = neighbours(ground, point)
    .filter((side) => isWalkable(ground, side))
    .map((side) => indexOf(ground, side));
  return sides.slice(1).every((side) => {
    const steps = finder.distances(ground.walkable, [side], STEPS_ROUND_A_PIT);
    return sides.every((other) => steps[other] !== UNREACHED);
  });
}

function digPits(ground: Ground, spots: readonly number[], finder: Pathfinder): number[] {
  const pits: number[] = [];
  for (const spot of spots) {
    if (pits.length === PITS) break;
    const point = pointAt(ground, spot);
    const crowded = pits.some((pit) => chebyshev(pointAt(ground, pit), point) < PIT_SPACING);
    if (crowded || !canBeShovedInto(ground, point)) continue;
    ground.walkable[spot] = SOLID;
    if (canBeWalkedRound(ground, point, finder)) pits.push(spot);
    else ground.walkable[spot] = OPEN;
  }
  return pits;
}

function tilesWithin(map: Ground, banner: Point, least: number, most: number, finder: Pathfinder): number[] {
  const tiles: number[] = [];
  finder.distances(map.walkable, [indexOf(map, banner)], most).forEach((steps, index) => {
    if (steps >= least) tiles.push(index);
  });
  return tiles;
}

type Setting = Pick<BattleMap, "generator" | "biome">;

function withSpawns(map: GameMap, setting: Setting, banner: Point, finder: Pathfinder): BattleMap {
  const floor = tileCode("floor");
  const spawns = tilesWithin(map, banner, SPAWN_STEPS.least, SPAWN_STEPS.most, finder)
    .filter((index) => map.tiles[index] === floor)
    .map((index) => pointAt(map, index));
  return { banner, spawns, ...map, ...setting };
}

/** Plants the banner on one of the layout's starts and adds pits and cover. Gives nothing if it is not fit to fight on. */
function furnish(
  layout: Layout,
  setting: Setting,
  random: Random,
  finder: Pathfinder,
): BattleMap | undefined {
  const { ground } = layout;
  const { width, height } = ground;
  const [x, y] = pick(random, layout.starts);
  const banner: Point = [clamp(x, 1, width - 2), clamp(y, 1, height - 2)];
  carveCircle(ground, { centre: banner, radius: 1 });
  const walkable = countOpen(ground, { left: 0, top: 0, width, height }) - PITS;
  if (walkable < WALKABLE_TILES.least || walkable > WALKABLE_TILES.most) return undefined;

  const spots = shuffled(random, tilesWithin(ground, banner, 2, FIGHTING_STEPS, finder)).filter(
    (index) => chebyshev(pointAt(ground, index), banner) > 1,
  );
  const pits = digPits(ground, spots, finder);
  if (pits.length < PITS) return undefined;
  const cover = [...new Set([...layout.cover, ...spots])]
    .filter((index) => ground.walkable[index] === OPEN)
    .slice(0, between(random, COVER_TILES.least, COVER_TILES.most));
  const map = withSpawns(layTiles(ground, cover, pits), setting, banner, finder);
  return map.spawns.length < LEAST_SPAWNS ? undefined : map;
}

/**
 * An 11×7 map with 45-68 connected walkable tiles, bare floor in the 3×3 around the banner, five to seven tiles of
 * cover, two pits and ten or more spawn tiles.
 */
export function generateBattleMap(generator: BattleGenerator, biome: Biome, random: Random): BattleMap {
  const finder = new Pathfinder(BATTLE_SIZE, 4);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const layout = LAYOUTS[generator](random, biome);
    const map = layout && furnish(layout, { generator, biome }, random, finder);
    if (map) return map;
  }
  return withSpawns(mapOf(BATTLE_SIZE, parseMap(LAST_RESORT).tiles), { generator, biome }, [5, 3], finder);
}

/** Stores a battle map: `encode` to write, `parse` to read back. */
export const battleMapSchema = z.codec(
  z.object({
    tiles: gameMapSchema,
    generator: z.enum(BATTLE_GENERATORS),
    biome: biomeSchema,
    banner: pointSchema,
    spawns: z.array(pointSchema),
  }),
  z
    .custom<BattleMap>()
    .refine(
      (map) => [map.banner, ...map.spawns].every((point) => isWalkable(map, point)),
      "The banner and the spawn tiles must be on walkable tiles.",
    ),
  {
    encode: (map) => ({
      tiles: map,
      generator: map.generator,
      biome: map.biome,
      banner: map.banner,
      spawns: [...map.spawns],
    }),
    decode: ({ tiles, ...rest }) => ({ ...tiles, ...rest }),
  },
);
