import { describe, expect, test } from "vitest";
import { playOut } from "../../src/bots/bot.ts";
import { PUZZLE_BOTS, type PuzzleBot } from "../../src/bots/by-name.ts";
import { createRandom, deriveSeed } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { Chunks } from "../../src/lab/chunks.ts";
import { judgePairs, winRateDifference } from "../../src/lab/comparison.ts";
import { summarise } from "../../src/lab/figures.ts";
import type { Job, PuzzleJob } from "../../src/lab/job.ts";
import { retraceRun, runJob, runPair, runPairs, simulate } from "../../src/lab/run-job.ts";
import { mergeTallies } from "../../src/lab/tally.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { basePack, packWith } from "../support/packs.ts";

function puzzleJob(file: object): PuzzleJob {
  const content = packWith({ "levels/test.json": file });
  return { kind: "puzzle", content, level: required(content.levels[0], "level"), bot: "random", seed: 1 };
}

const mob = (mob_id: string, more = {}) => ({
  mob_id,
  display_name: mob_id,
  tier: 1,
  spawn_weight: 1,
  ...more,
});

const even = puzzleJob({ max_moves: 8, target_score: 4000 });

const JOBS: Job[] = [
  { ...puzzleJob({ layout: "S0000\n00000\n00000\n0000S", spreader_target: true }), heatMap: true },
  { kind: "battle", content: basePack, skirmish: { intensity: 2 }, bot: "random", seed: 2 },
  { kind: "campaign", content: basePack, options: {}, bot: "idle", seed: 3 },
  { kind: "spawns", content: basePack, wave: "wave_2", seed: 4 },
];

test.each(JOBS)("$kind figures are the same however the runs are split, and on a posted copy", (job) => {
  const chunks = [
    { from: 3, to: 4 },
    { from: 0, to: 0 },
    { from: 0, to: 3 },
  ];
  const posted = chunks.map((chunk) => structuredClone(runJob(structuredClone(job), chunk)));
  const figures = simulate(job, 4);
  expect(figures.runs).toBe(4);
  expect(JSON.stringify(summarise(job.kind, mergeTallies(...posted)))).toBe(JSON.stringify(figures));
});

describe("puzzles", () => {
  test("the figures are those of the games, played one by one", () => {
    const games = Array.from({ length: 60 }, (_, run) => {
      const seed = deriveSeed(even.seed, run);
      const state = puzzleRules.start(puzzleSetup(even.level, basePack.spreaders), seed);
      const actions = playOut(puzzleRules, state, PUZZLE_BOTS.random, createRandom(seed, "bot"));
      return { actions, won: puzzleRules.outcome(state)?.won };
    });
    const wins = games.filter(({ won }) => won).length;
    expect(wins).toBeGreaterThan(0);
    expect(simulate(even, 60)).toMatchObject({
      wins,
      winRate: wins / 60,
      actions: games.reduce((total, { actions }) => total + actions, 0),
      losses: [{ reason: "out of moves", runs: 60 - wins }],
      firstWin: games.findIndex(({ won }) => won),
      firstLoss: games.findIndex(({ won }) => !won),
    });
  });

  test("a level won by any move leaves all the other moves to spare", () => {
    const figures = simulate(puzzleJob({ max_moves: 12, target_score: 1 }), 10);
    expect(figures).toMatchObject({
      winRate: 1,
      medianTurns: 1,
      movesToSpare: 11,
      losses: [],
      spreaders: [],
    });
  });

  test("spreaders are counted at every move, and the heat map shows where they reached", () => {
    const layout = "S0X000\nXXX000\n000000\n000000\n000000";
    const job = puzzleJob({
      layout: layout.replace("S0", "S1"),
      max_moves: 3,
      target_score: 90_000,
      spreader_grace_moves: 2,
    });
    const { spreaders, heatMap } = simulate({ ...job, heatMap: true }, 10);
    expect(spreaders.map(({ turn }) => turn)).toEqual([0, 1, 2, 3]);
    expect(spreaders.slice(0, 2)).toEqual([
      { turn: 0, mean: 1, runs: 10 },
      { turn: 1, mean: 1, runs: 10 },
    ]);
    expect(spreaders[2]?.mean).toBeGreaterThan(1.5);
    expect(heatMap?.map(({ cell }) => cell)).toEqual([0, 1]);
    expect(heatMap?.[0]?.share).toBe(1);
  });

  test("a bot of one's own plugs in", () => {
    let calls = 0;
    const firstMove: PuzzleBot = (state) => {
      calls++;
      return required(puzzleRules.actions(state)[0], "move");
    };
    expect(simulate({ ...even, bot: firstMove }, 5).actions).toBe(calls);
  });

  test("a retraced run is the run that was counted", () => {
    const { firstWin, firstLoss } = simulate(even, 60);
    expect([firstWin, firstLoss].map((run) => retraceRun(even, run ?? -1).won)).toEqual([true, false]);
  });
});

describe("comparing", () => {
  const runs = { from: 0, to: 200 };

  test("a level does not differ from itself", () => {
    const pair = runPair(even, even, runs);
    const { difference, interval } = winRateDifference("same", pair);
    expect([difference, pair.bothWon]).toEqual([0, pair.a.wins]);
    expect(interval[1]).toBeLessThan(0.02);
  });

  test("pairs that share a job come to the same as each by itself", () => {
    const others = [7, 9].map((moves) => puzzleJob({ max_moves: moves, target_score: 4000 }));
    expect(runPairs(others, even, runs)).toEqual(others.map((other) => runPair(other, even, runs)));
  });

  test("on the same seeds, one more move keeps every win and is seen to help", () => {
    const pair = runPair(even, puzzleJob({ max_moves: 9, target_score: 4000 }), runs);
    expect(pair.bothWon).toBe(pair.a.wins);
    expect(winRateDifference("longer", pair).interval[0]).toBeGreaterThan(0);
  });

  test("waves differ by their lists", () => {
    const job = (specific_mobs: string[]): Job => {
      const waves = [{ wave_id: "w", wave_number: 1, specific_mobs }];
      const content = packWith({ "mob_data.json": [mob("imp"), mob("ogre")], "wave_data.json": waves });
      return { kind: "spawns", content, wave: "w", seed: 1 };
    };
    const tally = runPair(job(["ogre", "imp"]), job(["imp", "imp"]), runs);
    expect(judgePairs("spawns", [{ name: "w", tally }])).toMatchObject([
      { name: "w: 2 × imp", difference: 1 },
      { name: "w: imp, ogre", difference: -1 },
    ]);
  });
});

test("damage is put down to the mob that dealt it, whatever it is called", () => {
  const content = packWith({
    "mob_data.json": [
      mob("constructor", { max_health: 5000, attack_damage: 50 }),
      mob("12", { max_health: 5000, attack_damage: 1, movement_range: 0 }),
    ],
    "wave_data.json": [{ wave_id: "w", wave_number: 1, specific_mobs: ["constructor", "constructor", "12"] }],
  });
  const { damageByMob, wins } = simulate(
    { kind: "battle", content, skirmish: { wave: "w" }, bot: "random", seed: 1 },
    5,
  );
  const [brute, statue] = damageByMob;
  expect([wins, brute?.mob, statue?.mob]).toEqual([0, "constructor", "12"]);
  expect(brute?.share).toBeGreaterThan(0.9);
  expect(brute?.perSpawn).toBeCloseTo((brute?.perRun ?? 0) / 2);
});

test("an idle campaign is lost, with doom for every turn and a share for every intent", () => {
  const figures = simulate({ kind: "campaign", content: basePack, options: {}, bot: "idle", seed: 1 }, 1);
  expect(figures.doom.map(({ turn }) => turn)).toEqual([...Array((figures.medianTurns ?? 0) + 1).keys()]);
  expect(figures.doom.every(({ mean }) => mean > 0 && mean <= 1)).toBe(true);
  expect(figures.intents).toHaveLength(5);
  expect(figures.intents).toContainEqual({ intent: "expand", share: 1 });
  expect(figures).toMatchObject({ wins: 0, medianWinTurns: null });
});

test("chunks cover every run once, and follow the speed of play", () => {
  const chunks = new Chunks({ from: 10, to: 5000 });
  const dealt = [];
  for (let chunk = chunks.take(); chunk; chunk = chunks.take()) {
    dealt.push(chunk);
    chunks.took(chunk, (chunk.to - chunk.from) * 0.25);
  }
  expect(dealt.map(({ from }) => from)).toEqual([10, ...dealt.slice(0, -1).map(({ to }) => to)]);
  expect(dealt.at(-1)?.to).toBe(5000);
  expect(dealt.slice(0, 5).map(({ from, to }) => to - from)).toEqual([1, 16, 256, 600, 600]);
});
