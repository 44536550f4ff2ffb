import fc from "fast-check";
import { expect, test } from "vitest";
import {
  chebyshev,
  EIGHT_WAYS,
  indexOf,
  manhattan,
  neighbours,
  ORTHOGONAL,
  type Point,
  pointAt,
} from "../../src/core/grid.ts";
import { below, chance, createRandom } from "../../src/core/random.ts";
import { formatMap, parseMap } from "../../src/maps/notation.ts";
import { Pathfinder, UNREACHED } from "../../src/maps/paths.ts";
import { type Ground, isWalkable } from "../../src/maps/terrain.ts";
import { drawn } from "./support.ts";

function walked(text: string, ways: 4 | 8, from: Point, to: Point): string | undefined {
  const map = parseMap(text);
  const path = new Pathfinder(map, ways).path(map.walkable, from, to);
  return path && formatMap({ ...map, landmarks: path.map((at) => ({ kind: "spawn", at })) });
}

const DETOUR = `
  ..#..
  ..#..
  .....`;

test("a path leaves out its start and goes round walls", () => {
  expect(walked(DETOUR, 4, [1, 0], [3, 0])).toBe(
    drawn(`
      ..#x.
      .x#x.
      .xxx.`),
  );
  expect(walked(DETOUR, 8, [1, 0], [3, 0])).toBe(
    drawn(`
      ..#x.
      .x#x.
      ..x..`),
  );
});

test("of equally short paths, the one that heads straight for the goal is taken", () => {
  expect(walked("......\n".repeat(3), 8, [0, 1], [5, 1])).toBe(
    drawn(`
      ......
      .xxxxx
      ......`),
  );
});

test("there is no path into a wall, past a pit, around the edge or off the map", () => {
  expect(walked(DETOUR, 8, [0, 0], [2, 0])).toBeUndefined();
  expect(walked(".O.\n.#.", 8, [0, 1], [2, 0])).toBeUndefined();
  expect(walked(DETOUR, 4, [0, 0], [5, 0])).toBeUndefined();
  expect(walked(DETOUR, 4, [-1, 1], [0, 0])).toBeUndefined();
});

test("the path to where one stands is empty", () => {
  const map = parseMap("#.");
  expect(new Pathfinder(map, 4).path(map.walkable, [0, 0], [0, 0])).toEqual([]);
});

test("distances run from the nearest source, through cover, up to the limit", () => {
  const map = parseMap(".+......");
  const distances = new Pathfinder(map, 4).distances(map.walkable, [0, 7, 7], 2);
  expect([...distances]).toEqual([0, 1, 2, UNREACHED, UNREACHED, 2, 1, 0]);
});

function plainDistances(ground: Ground, from: Point, ways: 4 | 8): number[] {
  const steps = Array.from(ground.walkable, () => UNREACHED);
  steps[indexOf(ground, from)] = 0;
  const queue: [Point, number][] = [[from, 0]];
  for (const [point, taken] of queue) {
    for (const next of neighbours(ground, point, ways === 4 ? ORTHOGONAL : EIGHT_WAYS)) {
      if (!isWalkable(ground, next) || steps[indexOf(ground, next)] !== UNREACHED) continue;
      steps[indexOf(ground, next)] = taken + 1;
      queue.push([next, taken + 1]);
    }
  }
  return steps;
}

test.each([4, 8] as const)("%i-way searches agree with a plain one, whatever was searched before", (ways) => {
  const side = fc.integer({ min: 1, max: 16 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const random = createRandom(seed);
      const walkable = Uint8Array.from({ length: width * height }, () =>
        Number(chance(random, ways === 4 ? 0.75 : 0.55)),
      );
      const ground = { width, height, walkable };
      const anywhere = () => pointAt(ground, below(random, walkable.length));
      const finder = new Pathfinder(ground, ways);
      const from = anywhere();
      const steps = plainDistances(ground, from, ways);
      for (const to of Array.from({ length: 8 }, anywhere)) {
        const path = finder.path(walkable, from, to);
        expect(path?.length ?? UNREACHED).toBe(steps[indexOf(ground, to)]);
        expect(path).toEqual(new Pathfinder(ground, ways).path(walkable, from, to));
        if (!path) continue;
        const apart = ways === 4 ? manhattan : chebyshev;
        expect(
          path.every((at, step) => isWalkable(ground, at) && apart(path[step - 1] ?? from, at) === 1),
        ).toBe(true);
        expect(path.at(-1) ?? from).toEqual(to);
      }
      expect([...finder.distances(walkable, [indexOf(ground, from)])]).toEqual(steps);
    }),
    { seed: 1, numRuns: 150 },
  );
});
