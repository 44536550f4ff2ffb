import { expect, test } from "vitest";
import { judgePuzzle } from "../../src/bots/skill/judge-puzzle.ts";
import { type Judge, skilledBot } from "../../src/bots/skill/skilled-bot.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import type { GameJob } from "../../src/lab/job.ts";
import { retraceRun, simulate } from "../../src/lab/run-job.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { basePack, packWith } from "../support/packs.ts";

const content = packWith({ "level.json": { max_moves: 8, target_score: 6000 } });
const player = { bot: "greedy", seed: 1 } as const;
const puzzle: GameJob = { kind: "puzzle", content, level: required(content.levels[0], "level"), ...player };
const battle: GameJob = {
  kind: "battle",
  content: basePack,
  skirmish: { intensity: 2, level: 2 },
  ...player,
};
const options = { victory: { kind: "survive", turns: 2 } } as const;
const campaign: GameJob = { kind: "campaign", content: basePack, options, ...player };

test.each([puzzle, battle, campaign])("in a $kind, skill 0 is the random bot and 1 the greedy one", (job) => {
  const [random, greedy] = [retraceRun({ ...job, bot: "random" }, 0), retraceRun(job, 0)];
  expect(retraceRun({ ...job, skill: 0 }, 0)).toEqual(random);
  expect(retraceRun({ ...job, skill: 1 }, 0)).toEqual(greedy);
  expect([random, greedy]).not.toContainEqual(retraceRun({ ...job, skill: 0.4 }, 0));
});

test.each([
  { job: puzzle, runs: 100, middling: 0.5 },
  { job: battle, runs: 16, middling: 0.25 },
])("the win rate of a $job.kind rises with skill", ({ job, runs, middling }) => {
  const wins = (skill: number) => simulate({ ...job, skill }, runs).wins;
  const between = wins(middling);
  expect(between).toBeGreaterThan(wins(0));
  expect(between).toBeLessThan(wins(1));
});

function timesChosen(conspicuousness: (action: number) => number): (action: number) => number {
  const judge: Judge<null, number> = () => ({ favourite: 9, worth: (action) => action, conspicuousness });
  const bot = skilledBot({ actions: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }, judge, 0.5);
  const random = createRandom(1);
  const chosen = Array.from({ length: 2000 }, () => bot(null, random));
  return (action) => chosen.filter((other) => other === action).length;
}

test("a player who overlooks the best move plays a good one, and more often a conspicuous one", () => {
  const plain = timesChosen(() => 1);
  expect(plain(8)).toBeGreaterThan(2 * plain(4));
  expect(plain(4)).toBeGreaterThan(2 * plain(0));
  expect(timesChosen((action) => (action === 7 ? 10 : 1))(7)).toBeGreaterThan(1.5 * plain(7));
});

test("a long match stands out more than a row of three, and that more than a column", () => {
  const { levels, spreaders } = packWith({
    "level.json": { layout: "11212\n34156\n56345\n25634\n32456\n24563" },
  });
  const state = puzzleRules.start(puzzleSetup(required(levels[0], "level"), spreaders), 1);
  const { conspicuousness } = judgePuzzle(state, createRandom(1));
  const four = conspicuousness({ type: "swap", from: [2, 0], to: [2, 1] });
  const row = conspicuousness({ type: "swap", from: [2, 0], to: [3, 0] });
  const column = conspicuousness({ type: "swap", from: [0, 4], to: [1, 4] });
  expect([four > row, row > column, column > 0]).toEqual([true, true, true]);
});

test("a skill is from 0 to 1, and only the greedy bot's", () => {
  for (const skill of [-0.1, 1.1, Number.NaN])
    expect(() => simulate({ ...puzzle, skill }, 1)).toThrow("from 0 to 1");
  expect(() => simulate({ ...puzzle, bot: "search", skill: 0.5 }, 1)).toThrow("Only the greedy bot");
});
