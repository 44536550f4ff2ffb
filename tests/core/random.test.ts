import { expect, test } from "vitest";
import { hashJson } from "../../src/core/hash.ts";
import {
  below,
  createRandom,
  deriveSeed,
  pickWeighted,
  randomSchema,
  shuffled,
} from "../../src/core/random.ts";

function tally(draws: number, draw: (run: number) => string | number | undefined): number[] {
  const counts = new Map<unknown, number>();
  for (let run = 0; run < draws; run++) {
    const value = draw(run);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...counts.values()].map((count) => count / draws).sort();
}

test("the first draw of neighbouring seeds is spread evenly", () => {
  const shares = tally(12_000, (seed) => below(createRandom(seed), 6));
  expect(shares).toHaveLength(6);
  for (const share of shares) expect(Math.abs(share - 1 / 6)).toBeLessThan(0.015);
});

test("streams of one seed differ, and the runs of neighbouring seeds do not overlap", () => {
  expect(createRandom(1, "rules").next()).not.toBe(createRandom(1, "bot").next());
  const runs = [1, 2, 3].flatMap((seed) => Array.from({ length: 1000 }, (_, run) => deriveSeed(seed, run)));
  expect(new Set(runs).size).toBe(3000);
});

test("a stored generator goes on where it stopped", () => {
  const random = createRandom(7);
  random.next();
  expect(randomSchema.parse(random.getState()).next()).toBe(random.next());
});

test("every order of a shuffle is equally likely", () => {
  const random = createRandom(1);
  const shares = tally(12_000, () => shuffled(random, "abc").join(""));
  expect(shares).toHaveLength(6);
  for (const share of shares) expect(Math.abs(share - 1 / 6)).toBeLessThan(0.015);
});

test("a weighted pick follows the weights and skips the weightless", () => {
  const random = createRandom(1);
  const shares = tally(8000, () => pickWeighted(random, [0, 1, 3], (weight) => weight));
  expect(shares).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1)]);
  expect(pickWeighted(random, [0], (weight) => weight)).toBeUndefined();
});

test("a hash ignores key order and nothing else", () => {
  expect(hashJson({ a: 1, b: [2, 3] })).toBe(hashJson({ b: [2, 3], a: 1 }));
  expect(hashJson({ a: 1, b: [2, 3] })).not.toBe(hashJson({ a: 1, b: [3, 2] }));
});
