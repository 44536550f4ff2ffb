import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../src/core/random.ts";
import { generateMap, MAP_GENERATORS, type MapGenerator, MapRegistry } from "../../src/maps/registry.ts";
import { isWalkable, mapFrom } from "../../src/maps/terrain.ts";
import { isConnected } from "./support.ts";

const NAMES = MAP_GENERATORS.map(({ name }) => name);

test.each(["caves", "constructor", ""])('the unknown name "%s" is an error that lists the names', (name) => {
  expect(() => generateMap(name, { width: 40, height: 30 }, createRandom(1))).toThrow(
    `There is no map generator called "${name}". Choose one of: overworld, rooms_corridors, cavern, tactical_biome.`,
  );
});

test.each([
  ["overworld", 11, 7, "from 32x24 to 1000x1000."],
  ["overworld", 100, 1001, "from 32x24 to 1000x1000."],
  ["cavern", 19, 80, "from 20x16 to 1000x1000, and battle maps of 11x7."],
  ["rooms_corridors", 40.5, 30, "cannot make a map of 40.5x30."],
  ["tactical_biome", Number.NaN, 30, "cannot make a map of NaNx30."],
])("%s refuses %d×%d", (name, width, height, message) => {
  expect(() => generateMap(name, { width, height }, createRandom(1))).toThrow(message);
});

test.each(NAMES)("%s makes a connected map of any size, the same for the same seed", (name) => {
  const [narrowest, lowest] = name === "overworld" ? [32, 24] : [20, 16];
  fc.assert(
    fc.property(
      fc.integer({ min: narrowest, max: 60 }),
      fc.integer({ min: lowest, max: 50 }),
      fc.nat(),
      (width, height, seed) => {
        const map = generateMap(name, { width, height }, createRandom(seed));
        expect(map).toMatchObject({ width, height });
        expect(isConnected(map)).toBe(true);
        expect(map.landmarks.length).toBeGreaterThan(0);
        expect(map.landmarks.filter(({ at }) => !isWalkable(map, at))).toEqual([]);
        expect(generateMap(name, map, createRandom(seed)).tiles.join()).toBe(map.tiles.join());
      },
    ),
    {
      seed: 1,
      numRuns: 20,
      examples: [
        [narrowest, lowest, 1],
        [1000, lowest, 1],
        [narrowest, 1000, 1],
      ],
    },
  );
});

test("at 11×7 a tactical generator gives a battle map", () => {
  const { landmarks } = generateMap("cavern", { width: 11, height: 7 }, createRandom(1));
  expect(new Set(landmarks.map(({ kind }) => kind))).toEqual(new Set(["banner", "spawn"]));
});

test("a registered generator is found by name, in its own registry only", () => {
  const size = { width: 3, height: 2 };
  const stripes: MapGenerator = {
    name: "stripes",
    description: "Walls in every other column",
    generate: (area) => mapFrom(area, ([x]) => (x % 2 === 0 ? "floor" : "wall")),
  };
  const registry = new MapRegistry().register(stripes);
  expect(generateMap("stripes", size, createRandom(1), registry).walkable.join("")).toBe("101101");
  expect(registry.generators.map(({ name }) => name)).toEqual([...NAMES, "stripes"]);
  expect(() => registry.register(stripes)).toThrow('already a map generator called "stripes"');
  expect(() => generateMap("stripes", size, createRandom(1))).toThrow("There is no map generator");
});
