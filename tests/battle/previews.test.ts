import fc from "fast-check";
import { expect, test } from "vitest";
import { forecastOf } from "../../src/battle/forecast.ts";
import { tryOut } from "../../src/battle/order-preview.ts";
import { type BattleAction, type BattleState, battleRules } from "../../src/battle/rules.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import { createRandom } from "../../src/core/random.ts";
import { describePreview } from "../../src/web/battle/words/previews.ts";
import { encounters, sieges } from "./arbitrary-battles.ts";
import { at, battleFrom, cast } from "./drawn-battle.ts";

function wordsFor(state: BattleState, action: BattleAction) {
  return describePreview(state, forecastOf(state), tryOut(state, action));
}

test("a Fireball that fells your own squad warns, and does not claim to spare it", () => {
  const siege = { skirmish: { siege: true }, waves: [{}, {}] };
  const game = battleFrom("2 B . 1 m .", { m: { max_health: 8 } }, siege);
  at(game, 3).health = 8;
  const { headline, warns, remarks } = wordsFor(game, cast("fireball", [4, 0]));
  expect([headline, warns]).toEqual(["Cast Fireball: fells Blades", true]);
  expect(remarks.filter(({ text }) => text.includes("Blades"))).toEqual([
    { text: "Blades takes 8 and falls", tone: "bad" },
  ]);
});

test("a Fireball after which the mobs will fell your squad sooner is no good news", () => {
  const game = battleFrom("B . m 1 m", { m: {} });
  at(game, 3).health = 10;
  expect(wordsFor(game, cast("fireball", [3, 0])).remarks).toContainEqual({
    text: "Blades will take 4, not 8, and fall",
    tone: "bad",
  });
});

test("a Gust on a mob that cannot be shoved says that it does nothing", () => {
  const game = battleFrom("B 1 . m .", { m: { display_name: "Ironhide", abilities: ["steadfast"] } });
  expect(wordsFor(game, cast("gust", [3, 0], [1, 0]))).toMatchObject({
    headline: "Cast Gust: no effect",
    warns: true,
    remarks: [{ text: "Ironhide cannot be shoved", tone: "bad" }],
  });
});

test("forecasts and previews are the same on the player's view, whose luck is blank", () => {
  const told = (state: BattleState, action: BattleAction) => {
    const { threats, losses, outcome } = forecastOf(state);
    const order = ["move", "attack", "cast"].includes(action.type) && wordsFor(state, action);
    return [threats.map(({ deed, at, amount }) => [deed, at, amount]), losses, outcome, order];
  };
  fc.assert(
    fc.property(fc.oneof(encounters, sieges), fc.nat(), (setup, seed) => {
      const state = battleRules.start(setup, seed);
      for (let step = 0; step < 60 && !state.outcome; step++) {
        const action = greedyBattleBot(state, createRandom(seed, "bot"));
        expect(told(battleRules.view(state), action)).toEqual(told(state, action));
        battleRules.play(state, action);
      }
    }),
    { numRuns: 8 },
  );
});
