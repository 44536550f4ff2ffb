import fc from "fast-check";
import { expect, test } from "vitest";
import { tileOf } from "../../src/battle/board.ts";
import { changesIn } from "../../src/battle/changes.ts";
import type { BattleEvent } from "../../src/battle/events.ts";
import { forecastOf } from "../../src/battle/forecast.ts";
import { tryOut } from "../../src/battle/order-preview.ts";
import { type BattleAction, type BattleState, battleRules } from "../../src/battle/rules.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import { createRandom } from "../../src/core/random.ts";
import { preview } from "../../src/core/rules.ts";
import { describeThreat } from "../../src/web/battle/words/fighters.ts";
import { narrate } from "../../src/web/battle/words/narration.ts";
import { describePreview } from "../../src/web/battle/words/previews.ts";
import { describeTile } from "../../src/web/battle/words/tiles.ts";
import { encounters, sieges } from "./arbitrary-battles.ts";
import { at, attack, battleFrom, cast, END, move, play } from "./drawn-battle.ts";
import { battleFor } from "./nested.ts";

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

test("a pull and a status each read as a sentence, whatever trait heads them", () => {
  const game = battleFrom("B 1 . . m", { m: {} });
  const events: BattleEvent[] = [
    { type: "shoved", id: at(game, 4).id, from: [4, 0], to: [2, 0], direction: [-1, 0], blocked: false },
    { type: "status_gained", id: at(game, 4).id, at: [2, 0], status: "poisoned", strength: 2 },
  ];
  const { name } = at(game, 4).profile;
  const { remarks } = describePreview(game, forecastOf(game), { ...tryOut(game), events });
  expect(remarks.map(({ text }) => text)).toEqual([`${name} slides to C1`, `${name} is poisoned`]);
});

test("a Fireball after which the mobs will fell your squad sooner is no good news", () => {
  const game = battleFrom("B . m 1 m", { m: {} });
  at(game, 3).health = 10;
  expect(wordsFor(game, cast("fireball", [3, 0])).remarks).toContainEqual({
    text: "Blades will take 4, not 8, and fall",
    tone: "bad",
  });
});

test.each([
  [["gore"], "Charges Blades"],
  [[], "Shoots Blades"],
])("a mob that attacks from afar with %j says: %s", (abilities, words) => {
  const game = battleFrom(
    "B . . . 1 . m",
    { m: { attack_range: 2, abilities } },
    {
      abilities: [
        {
          id: "gore",
          name: "Gore",
          description: "Charges.",
          reactions: [{ when: "before_attack", effect: "charge" }],
        },
      ],
    },
  );
  expect(forecastOf(game).threats.map(describeThreat)).toEqual([words]);
});

test("a Gust on a mob that cannot be shoved says that it does nothing", () => {
  const game = battleFrom("B 1 . m .", { m: { display_name: "Ironhide", abilities: ["steadfast"] } });
  expect(wordsFor(game, cast("gust", [3, 0], [1, 0]))).toMatchObject({
    headline: "Cast Gust: no effect",
    warns: true,
    remarks: [{ text: "Ironhide cannot be shoved", tone: "bad" }],
  });
});

function remarksFor(state: BattleState, action: BattleAction): string[] {
  return wordsFor(state, action).remarks.map(({ text }) => text);
}

test("a blow that destroys a nest tells what is washed and held, and whom that spares", () => {
  const game = battleFor({ id: "hold" }, "n . 2 B . . . n 1 . . m");
  play(game, END);
  expect(remarksFor(game, attack(1, 7))).toEqual([
    "Washes 1 tile of creep",
    "Holds the creep back from 2 tiles",
    "Spares Bows 3 damage",
  ]);
});

test("a move onto a hatched tile names the creep as the harm", () => {
  const game = battleFor({ id: "hold" }, "B . 1 . n . . . m");
  expect(remarksFor(game, move(1, 3))).toEqual(["Blades will take 3 from creep"]);
  expect(describeTile(game, forecastOf(game), tileOf(game.board, 3))).toBe("D1, Creep is coming");
});

test.each([
  ["B 1 C . . C m", "The captive at C1 will be freed"],
  ["B 1 C m . C .", "The captive at C1 will not be freed: a mob is beside the cage"],
])("a move onto the captive of %s tells how they fare", (board, told) => {
  const game = battleFor({ id: "rescue", captives: 2, spareCaptives: 0 }, board);
  expect(remarksFor(game, move(1, 2))).toContain(told);
});

test("a move tells where the wagon will stop, or why it will not roll", () => {
  const near = battleFor({ id: "escort" }, ". 1 . B . . . E m");
  expect(remarksFor(near, move(1, 0))).toEqual(["The wagon will not roll: no squad is within 2 tiles"]);
  play(near, END);
  expect(near.banner.tile.point).toEqual([5, 0]);

  const far = battleFor({ id: "escort" }, "1 . . B . . . E m");
  expect(remarksFor(far, move(1, 1))).toEqual(["The wagon will roll to F1"]);
});

test("the round ends as it was forecast on the player's view, and all of it is narrated", () => {
  fc.assert(
    fc.property(encounters, fc.nat(), (setup, seed) => {
      const state = battleRules.start(setup, seed);
      for (let step = 0; step < 60 && !state.outcome; step++) {
        const action = greedyBattleBot(state, createRandom(seed, "bot"));
        const { events, after } = preview(battleRules, state, action);
        expect(narrate({ action, events, before: state, after })).not.toMatch(/undefined|^$/);
        if (action.type === "end_round") {
          const next = events.findIndex(({ type }) => type === "round_started");
          const closing = next < 0 ? events : events.slice(0, next);
          expect(forecastOf(battleRules.view(state)).changes).toEqual(changesIn(closing));
        }
        battleRules.play(state, action);
      }
    }),
    { numRuns: 8 },
  );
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
