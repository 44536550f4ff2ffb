import { expect, test } from "vitest";
import { EIGHT_WAYS, indexOf, neighbours, pointAt } from "../../src/core/grid.ts";
import { createRandom, pick, type Random } from "../../src/core/random.ts";
import {
  BATTLE_GENERATORS,
  type BattleMap,
  battleMapSchema,
  generateBattleMap,
} from "../../src/maps/battle-map.ts";
import { formatMap } from "../../src/maps/notation.ts";
import { Pathfinder } from "../../src/maps/paths.ts";
import { BIOMES, isWalkable, tileAt } from "../../src/maps/terrain.ts";
import { brokenPromises, count, isConnected, pairs } from "./support.ts";

function promises(map: BattleMap): Record<string, boolean> {
  const finder = new Pathfinder(map, 4);
  const steps = finder.distances(map.walkable, [indexOf(map, map.banner)]).slice();
  const pits = Array.from(map.tiles, (_, index) => pointAt(map, index)).filter(
    (at) => tileAt(map, at) === "pit",
  );
  const walkable = count(map, "floor", "cover");
  const camp = [map.banner, ...neighbours(map, map.banner, EIGHT_WAYS)];
  return {
    "11×7": map.width === 11 && map.height === 7,
    connected: isConnected(map),
    "45-68 walkable tiles": walkable >= 45 && walkable <= 68,
    "only floor and cover are walkable": map.walkable.filter(Boolean).length === walkable,
    "a clear 3×3 around the banner": camp.filter((at) => tileAt(map, at) === "floor").length === 9,
    "5-7 tiles of cover": Math.abs(count(map, "cover") - 6) <= 1,
    "two pits": pits.length === 2,
    "no pit plugs a doorway": pits.every((pit) =>
      pairs(neighbours(map, pit).filter((side) => isWalkable(map, side))).every(
        ([one, other]) => (finder.path(map.walkable, one, other)?.length ?? Number.NaN) <= 4,
      ),
    ),
    "ten spawn tiles": new Set(map.spawns.map(String)).size >= 10,
    "spawn tiles 4-6 steps away": map.spawns.every((at) => Math.abs((steps[indexOf(map, at)] ?? 0) - 5) <= 1),
  };
}

test.each(BATTLE_GENERATORS)("500 %s battle maps are all fit to fight on, and all different", (generator) => {
  const seen = new Set<string>();
  const broken = brokenPromises(500, (random) => {
    const map = generateBattleMap(generator, pick(random, BIOMES), random);
    seen.add(formatMap(map));
    return promises(map);
  });
  expect(broken).toEqual([]);
  expect(seen.size).toBe(500);
});

test("mountain battles have more walls than desert ones", () => {
  const random = createRandom(1);
  const [mountain = 0, desert = 0] = (["mountain", "desert"] as const).map((biome) =>
    Array.from({ length: 50 }, () =>
      count(generateBattleMap("tactical_biome", biome, random), "wall"),
    ).reduce((total, walls) => total + walls),
  );
  expect(mountain).toBeGreaterThan(desert * 1.3);
});

test.each(BATTLE_GENERATORS)("%s ends with a fit map even when every draw is the same", (generator) => {
  const stuck: Random = { next: () => 0, clone: () => stuck, getState: () => [] };
  expect(brokenPromises(1, () => promises(generateBattleMap(generator, "forest", stuck)))).toEqual([]);
});

test("a stored battle map comes back the same, and a damaged one is refused", () => {
  const map = generateBattleMap("cavern", "swamp", createRandom(3));
  const stored = battleMapSchema.encode(map);
  expect(battleMapSchema.parse(JSON.parse(JSON.stringify(stored)))).toEqual(map);
  expect(() => battleMapSchema.parse({ ...stored, banner: [11, 0] })).toThrow("walkable");
  expect(() => battleMapSchema.parse({ ...stored, spawns: [[-1, 2]] })).toThrow("walkable");
  expect(() => battleMapSchema.parse({ ...stored, tiles: ["..", "."] })).toThrow("Row 2");
});
