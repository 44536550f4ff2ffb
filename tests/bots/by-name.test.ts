import { expect, test } from "vitest";
import { battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import type { Bot } from "../../src/bots/bot.ts";
import { BATTLE_BOTS, CAMPAIGN_BOTS, PUZZLE_BOTS } from "../../src/bots/by-name.ts";
import { puzzleValue } from "../../src/bots/puzzle/value.ts";
import { randomBot } from "../../src/bots/random-bot.ts";
import { searchBot } from "../../src/bots/search-bot.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { hashState, type Rules } from "../../src/core/rules.ts";
import { winRateDifference } from "../../src/lab/comparison.ts";
import type { PuzzleJob } from "../../src/lab/job.ts";
import { runPair } from "../../src/lab/run-job.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { basePack, packWith } from "../support/packs.ts";

const content = packWith({ "level.json": { width: 6, height: 6, max_moves: 8, target_score: 6000 } });
const level = required(content.levels[0], "level");

test.each([6, 8, 11, 16])("the random puzzle bot draws from the listed moves, %i wide", (width) => {
  const wide = packWith({ "level.json": { width, height: 9, max_moves: 40, target_score: 10_000_000 } });
  const state = puzzleRules.start(puzzleSetup(required(wide.levels[0], "level"), wide.spreaders), 1);
  for (let seed = 0; !state.outcome; seed++) {
    const action = PUZZLE_BOTS.random(state, createRandom(seed));
    expect(action).toEqual(randomBot(puzzleRules)(state, createRandom(seed)));
    expect(puzzleRules.play(state, action)).toBeUndefined();
  }
});

/** Plays a game's opening, and at each step asks the bot again with other luck to come. */
function dependsOnHiddenState<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  setup: Setup,
  bot: Bot<State, Action>,
): boolean {
  const state = rules.start(setup, 1);
  for (let step = 0; step < 12 && !rules.outcome(state); step++) {
    const before = hashState(rules, state);
    const otherFuture = rules.clone(state);
    rules.reseed(otherFuture, 1000 + step);
    const [choice, other] = [
      bot(state, createRandom(step, "bot")),
      bot(otherFuture, createRandom(step, "bot")),
    ];
    expect(hashState(rules, state)).toBe(before);
    if (JSON.stringify(choice) !== JSON.stringify(other)) return true;
    expect(rules.play(state, choice)).toBeUndefined();
  }
  return false;
}

test.each(Object.entries(PUZZLE_BOTS))("the %s puzzle bot cannot see the future", (_, bot) => {
  expect(dependsOnHiddenState(puzzleRules, puzzleSetup(level, content.spreaders), bot)).toBe(false);
});

test.each(Object.entries(BATTLE_BOTS))("the %s battle bot cannot see the future", (_, bot) => {
  const setup = skirmishSetup(basePack.army, basePack.battle, skirmishSchema.parse({ intensity: 3 }));
  expect(dependsOnHiddenState(battleRules, setup, bot)).toBe(false);
});

test.each(Object.entries(CAMPAIGN_BOTS))("the %s campaign bot cannot see the future", (_, bot) => {
  expect(dependsOnHiddenState(campaignRules, campaignSetup(basePack), bot)).toBe(false);
});

test("a bot that looks ahead without reseeding is caught", () => {
  const cheat = searchBot({ ...puzzleRules, reseed() {} }, { playouts: 16, horizon: 1, value: puzzleValue });
  expect(dependsOnHiddenState(puzzleRules, puzzleSetup(level, content.spreaders), cheat)).toBe(true);
});

test("the search bot beats the greedy one on a hard level", () => {
  const job: PuzzleJob = { kind: "puzzle", content, level, bot: "greedy", seed: 1 };
  const pair = runPair(job, { ...job, bot: "search" }, { from: 0, to: 40 });
  expect(winRateDifference("hard", pair).interval[0]).toBeGreaterThan(0);
});
