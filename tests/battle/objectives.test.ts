import { describe, expect, test } from "vitest";
import { OBJECTIVE_IDS } from "../../src/battle/files/objectives.ts";
import { goalProgress } from "../../src/battle/goals.ts";
import { objectiveRule } from "../../src/battle/objectives/registry.ts";
import { battleResult } from "../../src/battle/result.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { basePack } from "../support/packs.ts";
import { attack, END, eventsOf, expectBoard, move, play } from "./drawn-battle.ts";
import { battleFor } from "./nested.ts";

test("nests: there is no banner, and the last nest ends it whoever else stands", () => {
  const battle = battleFor({ id: "nests" }, "B 1 n . m");
  expectBoard(battle, ". 1/ n . m");

  play(battle, attack(1, 2));
  expect(battle.outcome).toEqual({ won: true, reason: "nests destroyed" });
  expect(battleResult(battle).payFactor).toBe(1);
});

test("with no banner, mobs march on the squads", () => {
  expectBoard(battleFor({ id: "leader" }, "B . m . . . 1", { m: { movement: 1 } }), ". . . m . . 1");
});

describe("leader", () => {
  test("its death wins, and no pit takes it", () => {
    const battle = battleFor({ id: "leader" }, "B . 1 m O . m");
    play(battle, attack(1, 3));
    expect(battle.outcome).toBeUndefined();

    play(battle, END, attack(1, 3));
    expect(battle.outcome).toEqual({ won: true, reason: "leader slain" });
  });

  test("one that rises again is not dead yet", () => {
    const battle = battleFor({ id: "leader" }, "B 1 m .", { m: { max_health: 4, abilities: ["rise"] } });
    play(battle, attack(1, 2), END);
    expect(battle.outcome).toBeUndefined();

    play(battle, attack(1, 2));
    expect(battle.outcome?.won).toBe(true);
  });
});

describe("rescue", () => {
  const RESCUE = { id: "rescue", captives: 2 } as const;

  test("a captive is freed only with no mob beside it", () => {
    const battle = battleFor(RESCUE, "B 1C . 2C m");
    play(battle, END);
    expect([battle.freed, battle.outcome]).toEqual([1, undefined]);
  });

  test("freeing enough wins", () => {
    const battle = battleFor(RESCUE, "B 1C 2C . m C");
    play(battle, END);
    expect(battle.outcome).toEqual({ won: true, reason: "captives freed" });
  });

  test("creep goes for the captives, and too few left is a loss", () => {
    const battle = battleFor(RESCUE, "B 1 . n C . C m");
    expect(eventsOf(play(battle, END), "captive_lost")).toEqual([]);
    expect(eventsOf(play(battle, END), "captive_lost")).toEqual([{ type: "captive_lost", at: [4, 0] }]);
    expect(battle.outcome).toEqual({ won: false, reason: "captives lost" });
  });
});

describe("escort", () => {
  const ESCORT = { id: "escort", wagonSteps: 2 } as const;

  test("the wagon rolls through squads, and wins on arriving", () => {
    const battle = battleFor(ESCORT, "B 1 . . E . m");
    play(battle, END);
    expectBoard(battle, "1 . B . E . m");
    expect(battleRules.restore(battleRules.serialize(battle), battle.setup).banner.tile.point).toEqual([
      2, 0,
    ]);

    play(battle, END);
    expect(battle.outcome).toEqual({ won: true, reason: "wagon arrived" });
  });

  test.each([
    ["a mob in its way", "1 B . m E", "1 . B m E"],
    ["no squad near", "1 . . B . E m", "1 . . B . E m"],
  ])("%s stops it", (_, before, after) => {
    const battle = battleFor(ESCORT, before);
    play(battle, END);
    expectBoard(battle, after);
  });
});

test("escape: every squad must end a round on the way out, once it is open", () => {
  const battle = battleFor({ id: "escape", exitRound: 2 }, "m B . 2 E 1E");
  play(battle, move(2, 4), END);
  expect(battle.outcome).toBeUndefined();

  play(battle, move(2, 3), END, move(2, 4));
  expect(battle.outcome).toBeUndefined();

  play(battle, END);
  expect(battle.outcome).toEqual({ won: true, reason: "escaped" });
});

describe("an optional goal", () => {
  const goals = [{ id: "g", name: "G", deed: "chest" as const, count: 1, reward: { gold: 50 } }];
  const chestBattle = () =>
    battleFor(
      { id: "hold" },
      "B 1 $ m .",
      { m: { max_health: 1, attack_damage: 0 } },
      { settings: { goals } },
    );

  test("pays with the win that reaches it", () => {
    const battle = chestBattle();
    play(battle, move(1, 2));
    expect(battle.loot.gold).toBe(0);

    play(battle, attack(1, 3));
    expect(battleResult(battle)).toMatchObject({ loot: { gold: 50 }, goal: { reached: true } });
  });

  test("pays nothing on a retreat", () => {
    const battle = chestBattle();
    play(battle, move(1, 2), { type: "retreat" });
    expect(battleResult(battle)).toMatchObject({ loot: { gold: 0 }, goal: { reached: false } });
  });

  test("that sets a limit is missed once that is passed", () => {
    const limit = [{ id: "g", name: "G", deed: "wound" as const, count: 0, atMost: true }];
    const battle = battleFor({ id: "hold" }, "B . 1 m", {}, { settings: { goals: limit } });
    expect(goalProgress(battle)?.missed).toBe(false);

    play(battle, END);
    expect(goalProgress(battle)?.missed).toBe(true);
  });
});

test.each(OBJECTIVE_IDS)(
  "every map for %s has its places within reach, and starts undecided",
  (objective) => {
    const setup = skirmishSetup(basePack.army, basePack.battle, skirmishSchema.parse({ objective }));
    for (let seed = 0; seed < 60; seed++) {
      const battle = battleRules.start(setup, seed);
      const places = objectiveRule(setup).places(battle);
      expect(battle.outcome).toBeUndefined();
      expect(objectiveRule(setup).progress(battle).done).toBe(0);
      expect(places.length).toBeGreaterThan(0);
      expect(places.filter(({ open, stepsToBanner }) => !open || !Number.isFinite(stepsToBanner))).toEqual(
        [],
      );
    }
  },
);
