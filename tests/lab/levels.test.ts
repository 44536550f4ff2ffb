import { describe, expect, test } from "vitest";
import { greedyPuzzleBot } from "../../src/bots/puzzle/greedy-bot.ts";
import { randomBot } from "../../src/bots/random-bot.ts";
import { manhattan } from "../../src/core/grid.ts";
import { createRandom } from "../../src/core/random.ts";
import { countWins } from "../../src/lab/levels/games.ts";
import { generateLevel } from "../../src/lab/levels/generate-level.ts";
import { type LevelType, outlineLevel, recipeFor } from "../../src/lab/levels/level-outline.ts";
import { tuneLevel } from "../../src/lab/levels/tune-level.ts";
import { curveWinRate, USUAL_CURVE } from "../../src/lab/targets/curve.ts";
import type { Level } from "../../src/puzzle/level.ts";
import { spreaderCells } from "../../src/puzzle/queries.ts";
import { drawLevel } from "../../src/puzzle/recipe.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { check, KINDS, levelFrom } from "../puzzle/drawn.ts";
import { basePack } from "../support/packs.ts";

const numbersTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

test("the curve falls from 95% to 35%, and every fifth level is a breather", () => {
  const percents = [1, 5, 29, 30, 59, 60, 61, 200].map((number) =>
    Math.round(100 * curveWinRate(USUAL_CURVE, number)),
  );
  expect(percents).toEqual([95, 95, 67, 81, 36, 50, 35, 50]);
});

describe("tuning", () => {
  const bot = randomBot(puzzleRules);
  const small = levelFrom({
    grid_width: 5,
    grid_height: 5,
    num_tile_types: 4,
    max_moves: 6,
    target_score: 8000,
  });
  const rateOf = (level: Level) =>
    countWins(puzzleSetup(level, KINDS, { bonus: false }), { bot, runs: 200, seed: 77 }).winRate;

  test("it finds the moves for a win rate", () => {
    const { value, reached } = tuneLevel(small, KINDS, { winRate: 0.6, bot, runs: 100 });
    expect(reached).toBe(true);
    expect(Math.abs(rateOf({ ...small, maxMoves: value }) - 0.6)).toBeLessThan(0.15);
  });

  test("it finds the target score for a win rate", () => {
    const { value, reached } = tuneLevel(small, KINDS, {
      winRate: 0.3,
      field: "target_score",
      bot,
      runs: 100,
    });
    expect(reached).toBe(true);
    expect(Math.abs(rateOf({ ...small, targetScore: value }) - 0.3)).toBeLessThan(0.15);
  });

  test("it says so when no value reaches the rate", () => {
    expect(tuneLevel({ ...small, targetScore: 100 }, KINDS, { winRate: 0.5, bot, runs: 50 })).toMatchObject({
      reached: false,
      message: "No max_moves gives 50%: even max_moves 1 wins 100% of 50 fresh games.",
    });
  });

  test("it does not turn the target score of a level that score cannot win", () => {
    const options = { winRate: 0.5, field: "target_score", bot, runs: 10 } as const;
    expect(tuneLevel({ ...small, collectibleTarget: 1 }, KINDS, options)).toMatchObject({
      reached: false,
      value: 8000,
    });
  });
});

describe("the generator", () => {
  function drawn(number: number, type: LevelType, seed = number) {
    const random = createRandom(seed);
    return drawLevel(recipeFor(outlineLevel(number, type, KINDS, random), 0, random), random);
  }

  test.each<[LevelType, boolean[]]>([
    ["spreaders", [true, false, false]],
    ["collectibles", [false, true, false]],
    ["unmovables", [false, false, true]],
    ["mixed", [false, true, true]],
    ["score", [false, false, false]],
  ])("type %s draws levels with that goal", (type, goals) => {
    const file = drawn(40, type);
    expect([file.spreader_target, file.collectible_target > 0, file.unmovable_target > 0]).toEqual(goals);
    expect(check(file).problems).toEqual([]);
  });

  test("15% of random levels are spreader levels", () => {
    const outlines = numbersTo(10_000).map((seed) => outlineLevel(1, "random", KINDS, createRandom(seed)));
    expect(outlines.filter(({ type }) => type === "spreaders").length / outlines.length).toBeCloseTo(
      0.15,
      1.7,
    );
  });

  test("difficulty scales with the level number", () => {
    const presets = [34, 35, 59, 60].map((number) => drawn(number, "spreaders"));
    expect(
      presets.map((file) => [file.spreader_grace_moves, file.spreader_spread_limit, file.max_spreaders]),
    ).toEqual([
      [3, 1, 12],
      [2, 2, 15],
      [2, 2, 15],
      [1, 0, 20],
    ]);
  });

  test.each([
    ["easy", [1, 2], 3],
    ["medium", [2, 3, 4], 2],
    ["hard", [3, 4, 5], 1],
  ] as const)(
    "the %s preset starts with %j spreaders, whatever the type and number",
    (preset, counts, grace) => {
      const random = createRandom(1);
      const recipes = (["spreaders", "score"] as const).flatMap((type) =>
        numbersTo(9).map((step) =>
          recipeFor(outlineLevel(step * 8, type, KINDS, random, preset), step - 5, random),
        ),
      );
      expect(new Set(recipes.map(({ spreaders }) => spreaders))).toEqual(new Set(counts));
      expect(new Set(recipes.map((recipe) => recipe.grace))).toEqual(new Set([grace]));
    },
  );

  test("spreaders stand apart and off corners", () => {
    for (const seed of numbersTo(20)) {
      const level = levelFrom(drawn(50, "spreaders", seed));
      const cells = spreaderCells(puzzleRules.start(puzzleSetup(level, KINDS), 1));
      const crowded = cells.filter((cell) => cells.some((other) => manhattan(cell, other) === 1));
      const cornered = cells.filter(([x, y]) => x % (level.width - 1) === 0 && y % (level.height - 1) === 0);
      expect([cells.length, crowded, cornered]).toEqual([4, [], []]);
    }
  });

  test("their type is virus, blood or lava at random, and other kinds join only in later levels", () => {
    const early = numbersTo(13).map((number) => drawn(number, "spreaders"));
    expect(new Set(early.map((file) => file.spreader_type))).toEqual(new Set(["virus", "blood", "lava"]));
    expect(early.filter(({ layout }) => String(layout).includes("S:"))).toEqual([]);
    expect([14, 18].map((number) => /S:(\w+)/.exec(String(drawn(number, "spreaders").layout))?.[1])).toEqual([
      "fast",
      "slow",
    ]);
  });

  test("a generated level is on the curve, on seeds that the generator did not use", () => {
    const { text, name, file } = generateLevel(34, "unmovables", 2, KINDS);
    expect([name, JSON.parse(text)]).toEqual(["level_34", file]);
    const setup = puzzleSetup(levelFrom(file), KINDS, { bonus: false });
    const { winRate } = countWins(setup, { bot: greedyPuzzleBot, runs: 200, seed: 99 });
    expect(Math.abs(winRate - curveWinRate(USUAL_CURVE, 34))).toBeLessThan(0.1);
  });
});

test("the trail has sixty levels in order, each with a title of its own, and uses every kind of spreader", () => {
  const { levels, spreaders } = basePack;
  expect(levels.map(({ number }) => number)).toEqual(numbersTo(60));
  expect(new Set(levels.map(({ title }) => title)).size).toBe(60);
  const used = levels.flatMap((level) => puzzleSetup(level, spreaders).spreaderTypes.map(({ type }) => type));
  expect(new Set(used)).toEqual(new Set(spreaders.kinds.map(({ id }) => id)));
});
