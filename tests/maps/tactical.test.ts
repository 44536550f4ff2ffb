import { expect, test } from "vitest";
import { indexOf, type Point } from "../../src/core/grid.ts";
import { createRandom } from "../../src/core/random.ts";
import { formatMap } from "../../src/maps/notation.ts";
import { FULL_SIZE } from "../../src/maps/registry.ts";
import { carveCircle, countOpen, solidGround, squareAround } from "../../src/maps/steps/carve.ts";
import { generateBiomeField } from "../../src/maps/tactical/biome.ts";
import { generateCavern } from "../../src/maps/tactical/cavern.ts";
import { layTiles } from "../../src/maps/tactical/layout.ts";
import { linkRooms, placeRooms, roomsRecipe } from "../../src/maps/tactical/rooms.ts";
import { BIOMES, type Biome, isWalkable, tileCode } from "../../src/maps/terrain.ts";
import { brokenPromises, count, drawn, isConnected, pairs, rim } from "./support.ts";

test("500 full-size dungeons have their rooms, apart and connected", () => {
  const edge = rim(FULL_SIZE, 1);
  const broken = brokenPromises(500, (random) => {
    const rooms = placeRooms(FULL_SIZE, random, roomsRecipe(FULL_SIZE));
    const { ground, starts } = linkRooms(FULL_SIZE, random, rooms, 1);
    return {
      connected: isConnected(ground),
      "20-30 rooms": rooms.length >= 20 && rooms.length <= 30,
      "rooms of 6-10 a side": rooms.every(
        (room) => Math.abs(room.width - 8) <= 2 && Math.abs(room.height - 8) <= 2,
      ),
      "rooms are open": rooms.every((room) => countOpen(ground, room) === room.width * room.height),
      "a wall between rooms": pairs(rooms).every(
        ([one, other]) =>
          Math.max(one.left - other.left - other.width, other.left - one.left - one.width) >= 1 ||
          Math.max(one.top - other.top - other.height, other.top - one.top - one.height) >= 1,
      ),
      "a solid edge": edge.every((index) => ground.walkable[index] === 0),
      "open starts": starts.every((at) => isWalkable(ground, at)),
    };
  });
  expect(broken).toEqual([]);
});

test("a second link gives two rooms a second door", () => {
  const rooms = [0, 4].map((left) => ({ left, top: 0, width: 3, height: 5 }));
  const linked = (links: number) =>
    formatMap(layTiles(linkRooms({ width: 7, height: 5 }, createRandom(2), rooms, links).ground, []));
  expect(linked(1)).toBe(
    drawn(`
      ...#...
      ...#...
      .......
      ...#...
      ...#...`),
  );
  expect(linked(2).match(/#/g)).toHaveLength(3);
});

test("500 full-size caverns have six chambers, pillars, a border and opposite starts", () => {
  const border = rim(FULL_SIZE, 2);
  const sectorOf = ([x, y]: Point) => 2 * Math.floor((x - 2) / 32) + Math.floor((y - 2) / 38);
  const broken = brokenPromises(500, (random) => {
    const { ground, chambers, pillars, starts } = generateCavern(FULL_SIZE, random);
    return {
      connected: isConnected(ground),
      "a chamber in each sector": chambers.map(({ centre }) => sectorOf(centre)).join() === "0,1,2,3,4,5",
      "open chambers, but for three pillars": chambers.every(
        ({ centre }) => countOpen(ground, squareAround(centre, 5)) >= 121 - 3 * 4,
      ),
      "rock between them": countOpen(ground, { left: 0, top: 0, ...FULL_SIZE }) < 0.75 * 8000,
      "a solid border": border.every((index) => ground.walkable[index] === 0),
      "six pillars or more": pillars.length >= 6,
      "solid 2×2 pillars": pillars.every(
        (one) => one.width === 2 && one.height === 2 && countOpen(ground, one) === 0,
      ),
      "starts left and right": starts.map((at) => sectorOf(at) >> 1).join() === "0,2",
      "open starts": starts.every((at) => isWalkable(ground, at)),
    };
  });
  expect(broken).toEqual([]);
});

test("500 full-size fields cover every biome and have obstacles, cover and a clearing", () => {
  const circle = solidGround(FULL_SIZE);
  carveCircle(circle, { centre: [50, 40], radius: 5 });
  const clearing = [...circle.walkable.keys()].filter((index) => circle.walkable[index] === 1);
  expect(clearing).toContain(indexOf(FULL_SIZE, [55, 40]));
  const seen = new Set<Biome>();
  const broken = brokenPromises(500, (random) => {
    const { ground, cover, biome } = generateBiomeField(FULL_SIZE, random);
    const map = layTiles(ground, cover);
    seen.add(biome);
    return {
      connected: isConnected(map),
      obstacles: count(map, "wall") >= 50,
      cover: count(map, "cover") >= 20,
      "a bare clearing": clearing.every((index) => map.tiles[index] === tileCode("floor")),
    };
  });
  expect(broken).toEqual([]);
  expect(seen).toEqual(new Set(BIOMES));
});

test("mountains have the most walls, forests the most cover, and deserts the least of both", () => {
  const ranked = (tile: "wall" | "cover") =>
    BIOMES.map((biome) => {
      const { ground, cover } = generateBiomeField(FULL_SIZE, createRandom(1), biome);
      return { biome, tiles: count(layTiles(ground, cover), tile) };
    })
      .sort((first, second) => second.tiles - first.tiles)
      .map(({ biome }) => biome);
  expect(ranked("wall")).toEqual(["mountain", "swamp", "forest", "grassland", "desert"]);
  expect(ranked("cover")).toEqual(["forest", "swamp", "grassland", "mountain", "desert"]);
});
