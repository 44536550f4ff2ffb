import { expect, test } from "vitest";
import { createRandom } from "../../src/core/random.ts";
import { parseMap } from "../../src/maps/notation.ts";
import {
  carveCircle,
  carveCorridor,
  OPEN,
  SOLID,
  sealBorder,
  solidGround,
} from "../../src/maps/steps/carve.ts";
import { openAround, scatterWalls, smooth, widenPassages } from "../../src/maps/steps/cellular.ts";
import { connectRegions, findRegions } from "../../src/maps/steps/connect.ts";
import { after, drawn } from "./support.ts";

const ROCK = "#######\n".repeat(5);

test("a circle is round, and cut off at the map's edge", () => {
  expect(after(ROCK, (ground) => carveCircle(ground, { centre: [5, 2], radius: 2 }))).toBe(
    drawn(`
      ####...
      ###....
      ###....
      ###....
      ####...`),
  );
});

test("a corridor bends once, either way", () => {
  expect(after(ROCK, (ground) => carveCorridor(ground, [5, 3], [1, 1], true))).toBe(
    drawn(`
      #######
      #.#####
      #.#####
      #.....#
      #######`),
  );
  expect(after(ROCK, (ground) => carveCorridor(ground, [5, 3], [1, 1], false))).toBe(
    drawn(`
      #######
      #.....#
      #####.#
      #####.#
      #######`),
  );
});

test("the border is sealed to its thickness", () => {
  expect(after(".......\n".repeat(5), (ground) => sealBorder(ground, 2))).toBe(
    drawn(`
      #######
      #######
      ##...##
      #######
      #######`),
  );
});

test("scattering leaves the share of walls asked for", () => {
  const ground = solidGround({ width: 200, height: 200 });
  scatterWalls(ground, createRandom(1), 0.3);
  expect(ground.walkable.filter((open) => open === 0).length / 40_000).toBeCloseTo(0.3, 1);
});

test("a tile with five wall neighbours becomes a wall, and one with four opens", () => {
  const before = `
    .........
    .###.###.
    .#.#.##..
    .........`;
  expect(after(before, (ground) => smooth(ground, 1, OPEN))).toBe(
    drawn(`
      .........
      .........
      ..#......
      .........`),
  );
});

test("in a cave, what lies outside the map counts as wall", () => {
  expect(after("....\n".repeat(3), (ground) => smooth(ground, 1, SOLID))).toBe(
    drawn(`
      #..#
      ....
      #..#`),
  );
});

test("open tiles are counted in a square that may hang over the edge", () => {
  const ground = parseMap(`
    ..#.
    .##.
    ....`);
  expect([...openAround(ground, 1)]).toEqual([3, 3, 3, 2, 5, 6, 6, 4, 3, 4, 4, 3]);
});

test("a narrow passage is widened, and a room is left alone", () => {
  const before = `
    ##########
    ...#######
    ..........
    ...#######
    ##########`;
  expect(after(before, widenPassages)).toBe(
    drawn(`
      ##########
      ..........
      ..........
      ..........
      ##########`),
  );
});

test("regions do not join at corners or around the map's edge", () => {
  const ground = parseMap(`
    ##..
    ..##
    .##.`);
  expect(findRegions(ground).map((region) => region.length)).toEqual([2, 3, 1]);
});

test("every region is joined to the largest by the shortest corridor", () => {
  const before = `
    ####...###
    .###...###
    ####...##.
    ##########
    #####.####`;
  expect(after(before, (ground) => connectRegions(ground, createRandom(1)))).toBe(
    drawn(`
      ####...###
      .......###
      ####......
      #####.####
      #####.####`),
  );
});
