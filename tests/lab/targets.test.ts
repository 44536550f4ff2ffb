import { describe, expect, test } from "vitest";
import { formatDiagnostic } from "../../src/content/diagnostic.ts";
import { loadPack, packFromSources } from "../../src/content/load-pack.ts";
import { starterFiles } from "../../src/content/starter-files.ts";
import { targetsFileSchema } from "../../src/content/targets-file.ts";
import { chance, createRandom, deriveSeed } from "../../src/core/random.ts";
import { forbiddenChanges, judgePairs, overallVerdict } from "../../src/lab/comparison.ts";
import type { Job, Runs } from "../../src/lab/job.ts";
import type { Runner } from "../../src/lab/runner.ts";
import { medianInterval, zForAll } from "../../src/lab/statistics.ts";
import { addToSeries, emptyTally } from "../../src/lab/tally.ts";
import { type Claim, checkTarget } from "../../src/lab/targets/check-target.ts";
import { USUAL_CURVE } from "../../src/lab/targets/curve.ts";
import { wantedOfLevel, wantedOfNewLevel } from "../../src/lab/targets/level-targets.ts";
import type { Dial } from "../../src/lab/tuning/dial.ts";
import { searchDial } from "../../src/lab/tuning/search.ts";
import { baseFiles, basePack, load } from "../support/packs.ts";

describe("the file", () => {
  const TARGETS = { battles: [{ options: { faction: "Orcs" }, winRate: { min: 0.5 } }] };
  const LEVEL = { "ice.json": { moves: 7 } };

  test("targets are no part of a pack, its hash or what saves store", () => {
    const { pack, targets } = load({ ...LEVEL, "Targets.json": TARGETS });
    expect(targets).toMatchObject(TARGETS);
    expect(pack).toEqual(load(LEVEL).pack);
    expect(basePack.sources.base.map(({ file }) => file)).not.toContain("targets.json");
  });

  test("a pack inherits none, and a new pack gets a copy of the base's", () => {
    const { targets } = loadPack(baseFiles);
    expect(targets?.curves).toEqual([USUAL_CURVE]);
    expect(load(LEVEL).targets).toBeUndefined();
    expect(load({ "targets.json": TARGETS }).targets).toMatchObject({ curves: [], campaigns: [] });
    expect(loadPack(baseFiles, starterFiles(baseFiles)).targets).toEqual(targets);
  });

  test("in stored content, a file of that name is still a level", () => {
    const pack = [{ file: "targets.json", text: '{ "moves": 7 }' }];
    expect(packFromSources({ ...basePack.sources, pack }).levels).toMatchObject([{ maxMoves: 7 }]);
  });

  test.each([
    [{ battles: [{ winRate: { min: 80 } }] }, "`battles[0].winRate.min` must be a number from 0 to 1"],
    [{ battles: [{ winRate: { min: 0.9, max: 0.1 } }] }, "`min` must not be above `max`"],
    [{ battles: [{ winRate: {} }] }, "Give `min`, `max` or both"],
    [{ campaigns: [{ winrate: { min: 0.5 } }] }, "Give it a band"],
    [{ curves: [{ points: [3, 1].map((level) => ({ level, winRate: 0.5 })) }] }, "in rising order"],
  ])("%j is refused", (targets, message) => {
    const { pack, diagnostics } = load({ "targets.json": targets });
    expect(pack).toBeUndefined();
    expect(diagnostics.map(formatDiagnostic).join("\n")).toContain(message);
  });
});

test("a level is wanted at its own band, or else on its curve, for the bot that the target names", () => {
  const targets = targetsFileSchema.parse({
    curves: [
      {
        points: [
          { level: 1, winRate: 0.9 },
          { level: 5, winRate: 0.5 },
          { level: 9, winRate: 0.7 },
        ],
        relief: { every: 4, by: 0.2 },
      },
    ],
    levels: [
      { level: "level_2", winRate: { min: 0.2, max: 0.4 } },
      { level: "level_3", options: { bot: "random" }, winRate: { max: 0.1 } },
    ],
  });
  const level = (number: number) => ({ name: `level_${number}`, number });
  const percents = [1, 2, 3, 4, 5, 7, 8, 10].map((number) =>
    wantedOfLevel(targets, level(number))?.winRate.toFixed(2),
  );
  expect(percents).toEqual(["0.90", "0.30", "0.70", "0.80", "0.50", "0.60", "0.85", undefined]);
  expect(wantedOfLevel(targets, level(3), { bot: "random" })).toEqual({ winRate: 0.05, min: 0, max: 0.1 });
  expect(wantedOfNewLevel(targets, level(10))).toMatchObject({ min: 0.6, max: 0.8 });
});

describe("checking", () => {
  // Stands for a game that is won with the chance in its `wave`, on luck that a seed shares, in 5 to 9 turns.
  const coin = (rate: number, seed = 1): Job => ({
    kind: "spawns",
    content: basePack,
    wave: `${rate}`,
    seed,
  });
  function toss(job: Job, { from, to }: Runs) {
    const tally = emptyTally();
    for (let run = from; run < to; run++) {
      const won = chance(
        createRandom(deriveSeed(job.seed, run)),
        job.kind === "spawns" ? Number(job.wave) : 0,
      );
      tally.runs++;
      if (won) tally.wins++;
      addToSeries(tally, "turns", 5 + (run % 5));
    }
    return tally;
  }
  const runner: Runner = {
    runJob: async (job, runs) => toss(job, runs),
    runPairs: async (firsts, second, runs) =>
      firsts.map((first) => {
        const [a, b] = [toss(first, runs), toss(second, runs)];
        return { a, b, bothWon: Math.min(a.wins, b.wins) };
      }),
  };

  test("each band is played only until it is decided", async () => {
    const claims: Claim[] = [
      { figure: "winRate", band: { max: 0.2 } },
      { figure: "winRate", band: { min: 0.65, max: 0.75 } },
      { figure: "medianTurns", band: { min: 5, max: 9 } },
      { figure: "medianTurns", band: { min: 8 } },
      { figure: "worth", band: { min: 0.1 }, against: "worse", job: coin(0.3) },
      { figure: "worth", band: { min: 0.1 }, against: "the same", job: coin(0.7) },
      { figure: "medianWinEncounters", band: { max: 9 } },
    ];
    const findings = await checkTarget(coin(0.7), claims, 4000, runner);
    expect(findings).toMatchObject([
      { verdict: "missed", decided: true, runs: 32 },
      { verdict: "met", decided: true },
      { verdict: "met", decided: true, runs: 32, value: 7 },
      { verdict: "missed", decided: true },
      { verdict: "met", decided: true },
      { verdict: "missed", decided: true, value: 0 },
      { verdict: "missed", decided: false, runs: 4000, value: null },
    ]);
    expect(findings[1]?.runs).toBeGreaterThan(200);
  });

  test("on the very edge of a band, repeated looks decide under 1 time in 20, and the rest go by the estimate", async () => {
    const claims: Claim[] = [{ figure: "winRate", band: { min: 0.5 } }];
    const checks = Array.from({ length: 300 }, (_, seed) =>
      checkTarget(coin(0.5, seed), claims, 512, runner),
    );
    const findings = (await Promise.all(checks)).flat();
    expect(findings.filter(({ decided }) => decided).length).toBeLessThanOrEqual(15);
    expect(findings.filter(({ verdict, value }) => (verdict === "met") !== (value ?? 0) >= 0.5)).toEqual([]);
  });

  test("its intervals agree with the tables", () => {
    expect([1, 5, 50].map((count) => zForAll(count).toFixed(2))).toEqual(["1.96", "2.58", "3.29"]);
    const upTo = (last: number) => Array.from({ length: last }, (_, index) => [index + 1, 1] as const);
    expect([4, 100].map((count) => medianInterval(upTo(count)))).toEqual([null, [40, 61]]);
  });
});

test("a change that stands out alone may be chance among sixty", () => {
  const pair = (a: number, b: number) => ({
    name: "ice",
    tally: {
      a: { ...emptyTally(), runs: 200, wins: a },
      b: { ...emptyTally(), runs: 200, wins: b },
      bothWon: (a * b) / 200,
    },
  });
  const compared = (...pairs: ReturnType<typeof pair>[]) => ({
    results: judgePairs("puzzle", pairs),
    missing: [],
    added: [],
  });
  const others = Array.from({ length: 59 }, () => pair(100, 100));
  expect(overallVerdict(compared(pair(120, 96)))).toBe("harder");
  expect(overallVerdict(compared(pair(120, 96), ...others))).toBe("no_clear_change");
  expect(forbiddenChanges(compared(pair(188, 6), ...others), "harder")).toEqual([
    "ice is harder in B: 94.0% became 3.0%.",
  ]);
});

test.each<[string, Partial<Dial>, (value: number) => number, number, boolean]>([
  ["more is easier", { from: 3 }, (value) => value / 100, 60, true],
  ["more is harder", { from: 90 }, (value) => 1 - value / 50, 20, true],
  ["nothing changes near the start", { from: 1 }, (value) => 1 - (value - 40) / 25, 50, true],
  ["it is a fraction", { from: 0.1, step: 0.01 }, (value) => value * 2, 0.3, true],
  ["it lies below 0", { from: 4, lowest: -50 }, (value) => -value / 10, -6, true],
  [
    "the content rules out the rest",
    { from: 10, accepts: (value) => value <= 33 },
    (value) => value / 100,
    33,
    false,
  ],
  ["it has no effect", { from: 10 }, () => 0.9, 10, false],
])("a search for 60%% ends right when %s", (_, dial, rateAt, value, reached) => {
  const search = searchDial(
    { field: "x", from: 0, step: 1, lowest: 0, highest: 1000, ...dial },
    { winRate: 0.6, runs: 1000 },
  );
  let step = search.next();
  while (!step.done) {
    const winRate = Math.max(0, Math.min(1, rateAt(step.value.value)));
    step = search.next({ runs: 1000, wins: winRate * 1000, winRate });
  }
  expect(step.value).toMatchObject({ value, reached });
});

test("a failed confirmation resumes the search", () => {
  function tuned(attempts?: number) {
    const dial = { field: "max_moves", from: 30, step: 1, lowest: 1, highest: 999, moreIsEasier: true };
    const search = searchDial(dial, { winRate: 0.82, runs: 400, attempts });
    let step = search.next();
    while (!step.done) {
      const { value, purpose } = step.value;
      // The first seeds are unlucky by two moves.
      const winRate = Math.min(1, 0.82 + 0.04 * (value - (purpose === "tune" ? 20 : 18)));
      step = search.next({ runs: 400, wins: winRate * 400, winRate });
    }
    return step.value;
  }
  expect(tuned(1)).toMatchObject({ value: 20, reached: false });
  expect(tuned()).toMatchObject({ value: 18, reached: true });
});
