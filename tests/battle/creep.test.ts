import { expect, test } from "vitest";
import { forecastOf } from "../../src/battle/forecast.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { basePack } from "../support/packs.ts";
import { at, attack, END, eventsOf, expectBoard, play } from "./drawn-battle.ts";
import { battleFor } from "./nested.ts";

const HOLD = { id: "hold" } as const;

test("creep takes the hatched tiles and no others, and reaches for the banner", () => {
  const battle = battleFor(HOLD, "1 B . . . n . . m");
  expectBoard(battle, "1 B . . / n . . m");

  play(battle, END);
  expectBoard(battle, "1 B . / * n . . m");
});

test("it harms a squad that ends the round on it, as forecast, and feeds a mob", () => {
  const battle = battleFor(HOLD, "B . . 1 n . . m*");
  at(battle, 7).health = 10;
  expect(forecastOf(battle).losses.get(1)?.amount).toBe(3);

  play(battle, END);
  expect([at(battle, 3).health, at(battle, 7).health]).toEqual([27, 12]);
});

test("destroying a nest washes its own creep away and holds the rest back for the round", () => {
  const battle = battleFor(
    HOLD,
    `
    n . . B . . . n 1
    # # # . # # # # #
    m . . . . . . . *`,
  );
  play(battle, END);
  expectBoard(
    battle,
    `
    n * / B . / * n 1
    # # # . # # # # #
    m . . . . . . . *`,
  );

  play(battle, attack(1, 7));
  expect(eventsOf(play(battle, END), "creep_spread")).toEqual([]);
  expectBoard(
    battle,
    `
    n * / B . . . . 1
    # # # . # # # # #
    m . . . . . . . *`,
  );
});

test.each([
  ["diagonal", [3, 1]],
  ["knight", [2, 1]],
] as const)("creep spreads in its faction's %s pattern", (pattern, point) => {
  const creepKinds = [{ faction: "Imps", pattern, scattered: false, color: "#000000" }];
  const battle = battleFor(
    HOLD,
    `
    1 . . . n . m
    B . . . . . .`,
    {},
    { content: { creepKinds } },
  );

  expect(eventsOf(play(battle, END), "creep_spread")[0]?.tiles).toEqual([point]);
});

test("a nest neither attacks nor has to die for a hold to be won", () => {
  const battle = battleFor(HOLD, "n B 1 m", { m: { max_health: 1 } });
  expect(forecastOf(battle).threats).toHaveLength(1);

  play(battle, attack(1, 3));
  expect(battle.outcome?.won).toBe(true);
});

test("a fight deep in blight starts with more creep, none of it under a squad", () => {
  const start = (blight: number) =>
    battleRules.start(
      skirmishSetup(basePack.army, basePack.battle, skirmishSchema.parse({ objective: "nests", blight })),
      1,
    );
  const [shallow, deep] = [start(0), start(1)];

  expect(deep.creep.filter(Boolean).length).toBeGreaterThan(shallow.creep.filter(Boolean).length);
  expect(deep.squads.filter(({ tile }) => deep.creep[tile.index])).toEqual([]);
});
