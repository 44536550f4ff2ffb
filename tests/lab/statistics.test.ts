import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, fraction } from "../../src/core/random.ts";
import { findSpikes, skillMakesNoDifference } from "../../src/lab/curve.ts";
import { formatPercent } from "../../src/lab/report/format.ts";
import { differenceInterval, median, wilson } from "../../src/lab/statistics.ts";

const rounded = (interval: readonly number[]) => interval.map((end) => Number(end.toFixed(4)));
const levels = (runs: number, ...rates: number[]) => rates.map((rate) => ({ wins: rate * runs, runs }));

test("Wilson intervals have their textbook values", () => {
  expect(rounded(wilson(50, 100))).toEqual([0.4038, 0.5962]);
  expect(rounded(wilson(81, 263))).toEqual([0.2553, 0.3662]);
  expect(rounded(wilson(0, 20))).toEqual([0, 0.1611]);
  expect(wilson(29, 29)[1]).toBe(1);
  expect(wilson(0, 0)).toEqual([0, 1]);
});

test("the interval of a difference between unpaired rates has its textbook value", () => {
  expect(rounded(differenceInterval({ wins: 48, runs: 80 }, { wins: 56, runs: 70 }))).toEqual([
    0.0524, 0.3339,
  ]);
});

test("the paired interval holds the true difference about 95 times in 100, and is narrower", () => {
  const random = createRandom(1);
  const runs = 200;
  let held = 0;
  for (let experiment = 0; experiment < 2000; experiment++) {
    // A wins on luck below 0.5 and B on luck from 0.05 to 0.65, so B is 10 points better.
    const luck = Array.from({ length: runs }, () => fraction(random));
    const within = (low: number, high: number) => luck.filter((draw) => draw >= low && draw < high).length;
    const [a, b] = [
      { wins: within(0, 0.5), runs },
      { wins: within(0.05, 0.65), runs },
    ];
    const [low, high] = differenceInterval(a, b, within(0.05, 0.5));
    const [unpairedLow, unpairedHigh] = differenceInterval(a, b);
    expect(high - low).toBeLessThan(0.8 * (unpairedHigh - unpairedLow));
    if (low <= 0.1 && high >= 0.1) held++;
  }
  expect(held / 2000).toBeGreaterThan(0.935);
  expect(held / 2000).toBeLessThan(0.97);
});

test("the median of counted values is the median of the values", () => {
  const counts = fc.array(fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 4 })), { minLength: 1 });
  const property = fc.property(counts, (pairs) => {
    const values = pairs.flatMap(([value, times]) => Array<number>(times).fill(value)).sort((a, b) => a - b);
    const middle = values.slice((values.length - 1) >> 1, (values.length >> 1) + 1);
    expect(median(pairs)).toBe(middle.reduce((a, b) => a + b) / middle.length);
  });
  fc.assert(property, { seed: 1 });
  expect(median([])).toBeNull();
});

test("a spike is a level far harder than those around it", () => {
  expect(findSpikes(levels(200, 0.9, 0.85, 0.4, 0.8, 0.75))).toEqual([{ index: 2, around: 0.825 }]);
  expect(findSpikes(levels(200, 0.3, 0.9, 0.9)).map(({ index }) => index)).toEqual([0]);
});

test("a level far easier than all around it is a spike too", () => {
  expect(findSpikes(levels(200, 0.5, 0.5, 0.5, 1, 0.5, 0.5, 0.5))).toEqual([
    { index: 3, around: 0.5, tooEasy: true },
  ]);
});

test("a level with a target is held to that, and not to those around it", () => {
  const wanted = [0.9, 0.3, 0.6, 0.9];
  const aimed = levels(200, 0.9, 0.3, 0.9, 0.7).map((level, index) => {
    const winRate = wanted[index] ?? 0;
    return { ...level, target: { winRate, min: winRate - 0.1, max: winRate + 0.1 } };
  });
  expect(findSpikes(aimed)).toEqual([
    { index: 2, around: 0.6, tooEasy: true },
    { index: 3, around: 0.9 },
  ]);
});

test("a steady slope, a breather, a pair of levels and a handful of runs make no spike", () => {
  expect(findSpikes(levels(1000, 0.9, 0.82, 0.74, 0.66, 0.58, 0.5))).toEqual([]);
  expect(findSpikes(levels(1000, 0.6, 0.6, 0.6, 0.85, 0.6, 0.6, 0.6))).toEqual([]);
  expect(findSpikes(levels(1000, 0.9, 0.1))).toEqual([]);
  expect(findSpikes(levels(5, 0.8, 0.8, 0.4, 0.8, 0.8))).toEqual([]);
});

test("skill is said to make no difference only when the runs can show it", () => {
  expect(skillMakesNoDifference({ wins: 200, runs: 200 }, { wins: 198, runs: 200 })).toBe(true);
  expect(skillMakesNoDifference({ wins: 160, runs: 200 }, { wins: 60, runs: 200 })).toBe(false);
  expect(skillMakesNoDifference({ wins: 5, runs: 10 }, { wins: 5, runs: 10 })).toBe(false);
});

test("rounding never shows a rate as certain", () => {
  expect([0, 0.0001, 0.415, 0.9999, 1].map(formatPercent)).toEqual([
    "0.0%",
    "<0.1%",
    "41.5%",
    ">99.9%",
    "100.0%",
  ]);
});
