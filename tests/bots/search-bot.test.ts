import { expect, test } from "vitest";
import * as z from "zod";
import { searchBot } from "../../src/bots/search-bot.ts";
import { below, createRandom, type Random } from "../../src/core/random.ts";
import type { Rules } from "../../src/core/rules.ts";

interface Wager {
  readonly odds: readonly number[];
  random: Random;
  won?: boolean;
}

/** One choice among doors, each of which wins with its own odds in a hundred. */
function wagerRules(
  onPlay = () => {},
): Omit<Rules<readonly number[], Wager, number, never>, "check" | "refusal" | "view" | "viewEvent"> {
  return {
    start: (odds, seed) => ({ odds, random: createRandom(seed) }),
    actions: ({ odds, won }) => (won === undefined ? [...odds.keys()] : []),
    play(wager, door) {
      onPlay();
      const rolls = wager.odds.map(() => below(wager.random, 100));
      wager.won = (rolls[door] ?? 100) < (wager.odds[door] ?? 0);
      return undefined;
    },
    outcome: ({ won }) => (won === undefined ? undefined : { won, reason: "rolled" }),
    turns: ({ won }) => (won === undefined ? 0 : 1),
    clone: (wager) => ({ ...wager, random: wager.random.clone() }),
    reseed(wager, seed) {
      wager.random = createRandom(seed);
    },
    serialize: ({ won }) => won ?? null,
    restore: (_json, odds) => ({ odds, random: createRandom(0) }),
    parseAction: (json) => z.int().parse(json),
  };
}

const seeds = Array.from({ length: 40 }, (_, seed) => seed);

test("with nothing but the rules, it finds the action with the best odds", () => {
  const rules = wagerRules();
  const bot = searchBot(rules, { playouts: 400 });
  const choices = seeds.map((seed) =>
    bot(rules.start([30, 40, 80, 20, 45], seed), createRandom(seed, "bot")),
  );
  expect(new Set(choices)).toEqual(new Set([2]));
});

test("its choice does not depend on the roll to come", () => {
  const rules = wagerRules();
  const bot = searchBot(rules, { playouts: 8 });
  const choices = seeds.map((seed) => bot(rules.start([50, 50, 50, 50], seed), createRandom(1, "bot")));
  expect(new Set(choices).size).toBe(1);
});

test("the rollout bot's choice stands when no other does better", () => {
  const rules = wagerRules();
  const bot = searchBot(rules, { playouts: 30, rollout: () => 2 });
  expect(bot(rules.start([100, 100, 100, 100], 1), createRandom(1, "bot"))).toBe(2);
});

test.each([1, 2, 5, 16, 33, 100])(
  "it keeps to a budget of %i playouts, however many actions there are",
  (playouts) => {
    for (const doors of [1, 2, 3, 7, 50]) {
      let plays = 0;
      const rules = wagerRules(() => plays++);
      searchBot(rules, { playouts })(rules.start(Array(doors).fill(50), 1), createRandom(1, "bot"));
      const firstLooks = doors - 1;
      expect(plays - firstLooks).toBeLessThanOrEqual(playouts);
    }
  },
);
