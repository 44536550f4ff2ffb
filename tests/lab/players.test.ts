import { describe, expect, test } from "vitest";
import { searchBot } from "../../src/bots/search-bot.ts";
import { required } from "../../src/core/required.ts";
import { recordReplay } from "../../src/history/replay.ts";
import { scenarioSchema } from "../../src/history/scenario.ts";
import type { GameJob } from "../../src/lab/job.ts";
import { compareGames, simulateGame } from "../../src/lab/players/any-game.ts";
import { fitSkill } from "../../src/lab/players/fit-skill.ts";
import { worthOfSkill } from "../../src/lab/players/worth-of-skill.ts";
import { simulationRecords } from "../../src/lab/report/records.ts";
import { simulationPage } from "../../src/lab/report/simulation-page.ts";
import { retraceRun, simulate } from "../../src/lab/run-job.ts";
import { reportSimulation } from "../../src/lab/simulation.ts";
import { addToTable, emptyTally } from "../../src/lab/tally.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { packWith } from "../support/packs.ts";

const content = packWith({ "level.json": { max_moves: 40, target_score: 90_000 } });
const level = required(content.levels[0], "level");
const player = { content, bot: "greedy", seed: 1 } as const;
const puzzle: GameJob = { kind: "puzzle", level, ...player };
const battle: GameJob = { kind: "battle", skirmish: { intensity: 2 }, ...player };

function replaysOf(job: GameJob, count: number) {
  const scenario = scenarioSchema.parse({ ...job, level: level.name });
  return Array.from({ length: count }, (_, run) => {
    const { seed, actions } = retraceRun(job, run);
    return recordReplay(content, scenario, seed, actions);
  });
}

describe("fitting a skill", () => {
  test.each([
    { job: puzzle, skill: 0.35, count: 5 },
    { job: puzzle, skill: 0.75, count: 4 },
    { job: battle, skill: 0.5, count: 2 },
  ])("replays of a $job.kind at $skill give that skill back", ({ job, skill, count }) => {
    const fit = fitSkill(replaysOf({ ...job, skill }, count));
    expect(Math.abs((fit.skill ?? 9) - skill)).toBeLessThan(0.2);
    expect(fit.interval[0]).toBeLessThan(fit.skill ?? 0);
    expect(fit.interval[1]).toBeGreaterThan(fit.skill ?? 1);
    expect(fit.interval[1] - fit.interval[0]).toBeLessThan(0.45);
  });

  test("the greedy bot fits 1, and nothing fits no choices", () => {
    expect(fitSkill(replaysOf(battle, 1)).skill).toBe(1);
    expect(fitSkill([])).toEqual({ choices: 0, skill: null, interval: [0, 1] });
  });

  test("a swap counts whichever way it was dragged, and a booster does not", () => {
    const swap = puzzleRules.actions(puzzleRules.start(puzzleSetup(level, content.spreaders), 1))[0];
    if (swap?.type !== "swap") throw new Error("An opening board has a swap.");
    const actions = [{ type: "swap", from: swap.to, to: swap.from }, { type: "shuffle" }];
    const replay = recordReplay(content, { kind: "puzzle", level: level.name }, 1, actions);
    expect(fitSkill([replay]).choices).toBe(1);
  });
});

test.each([
  [800, 300, 1000, "rewarded"],
  [520, 500, 1000, "lottery"],
  [1000, 990, 1000, "always won"],
  [20, 0, 1000, "always lost"],
  [5, 5, 10, "unclear"],
])("%i wins against random play's %i, of %i, is %s", (wins, random, runs, verdict) => {
  expect(worthOfSkill({ wins, runs }, { wins: random, runs }).verdict).toBe(verdict);
});

test("a lottery is named in the report", () => {
  const tally = { ...emptyTally(), runs: 1000, wins: 520 };
  addToTable(tally, "randomPlay", "wins", 500);
  const report = reportSimulation({
    kind: "puzzle",
    seed: 1,
    measurements: [{ heading: { name: "ice" }, tally }],
  });
  expect(simulationPage(report).sections[0]?.notes).toEqual([expect.stringMatching(/^Lottery .*: ice\.$/)]);
  expect(simulationRecords(report)[0]).toContainEqual(["skillVerdict", "lottery"]);
});

test("a level's baseline is the random bot on the same seeds, and its medians count their runs", () => {
  const job = { ...puzzle, level: { ...level, maxMoves: 8, targetScore: 6000 } };
  const [plain, random] = [simulate(job, 60), simulate({ ...job, bot: "random" }, 60)];
  expect(simulate({ ...job, againstRandom: true }, 60)).toEqual({
    ...plain,
    skill: worthOfSkill(plain, random),
  });
  expect(plain.wins).toBeLessThan(60);
  expect(plain.medianRuns).toEqual({ medianTurns: 60, medianWinTurns: plain.wins, movesToSpare: plain.wins });
});

describe("a game of one's own", () => {
  /** Add 1 or 2 until the goal is reached; to pass it is to lose. */
  const rules = {
    start: (goal: number) => ({ left: goal }),
    play(state: { left: number }, step: number): undefined {
      state.left -= step;
    },
    outcome: ({ left }: { left: number }) =>
      left > 0 ? undefined : { won: left === 0, reason: left === 0 ? "exact" : "too far" },
  };
  const listing = { ...rules, actions: () => [1, 2] };

  test("needs only start, play and outcome", () => {
    const game = { rules, setup: 5, seed: 1 };
    expect(simulateGame({ ...game, bot: () => 1 }, 3)).toMatchObject({
      wins: 3,
      medianWinTurns: 5,
      actions: 15,
    });
    expect(simulateGame({ ...game, bot: () => 2 }, 3).losses).toMatchObject([{ reason: "too far", runs: 3 }]);
    expect(simulateGame({ ...game, bot: () => 1, maxTurns: 2 }, 1).losses[0]?.reason).toBe(
      "stopped at 2 turns",
    );
    expect(simulateGame({ ...game, bot: () => 0 }, 1).losses[0]?.reason).toBe("stopped at 100000 actions");
  });

  test("is played at random or by search, and compared", () => {
    const game = { rules: listing, setup: 2, seed: 1 };
    const bot = searchBot({ ...listing, clone: (state) => ({ ...state }) }, { playouts: 32 });
    const { a, b, interval } = compareGames(game, { ...game, bot }, 400);
    expect(a).toBeCloseTo(0.75, 1);
    expect(b).toBe(1);
    expect(interval[0]).toBeGreaterThan(0.15);
  });

  test("may be any `Rules`", () => {
    const setup = puzzleSetup(level, content.spreaders);
    expect(simulate({ ...puzzle, bot: "random" }, 3).actions).toBe(
      simulateGame({ rules: puzzleRules, setup, seed: 1 }, 3).actions,
    );
  });
});
