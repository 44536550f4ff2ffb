import { expect, test } from "vitest";
import { spellsFileSchema } from "../../src/army/spells.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { at, attack, battleFrom, cast, END, eventsOf, expectBoard, play } from "./drawn-battle.ts";
import { battleFor } from "./nested.ts";

// Where two rules meet that were not written for each other.

test("a wagon does not turn aside into a way that a dug pit has closed", () => {
  const battle = battleFor(
    { id: "escort", wagonSteps: 3 },
    `
    B m . . m
    . . E . .
    1 . . . .`,
  );
  const blocker = at(battle, 1);
  battle.dugPits = [6];
  play(battle, END);
  battle.mobs = battle.mobs.filter((mob) => mob !== blocker);

  play(battle, END);
  expect(battle.outcome).toEqual({ won: true, reason: "wagon arrived" });
});

test.each([
  { effect: "damage", to: "behind_other", amount: 1, direction: [0, 0] as const },
  { effect: "shove", to: "foes", amount: 1, direction: [3, 0] as const },
])("a spell that asks for no direction ignores one: $effect", ({ direction, ...effect }) => {
  const { spells } = spellsFileSchema.parse({
    maxMana: 30,
    spells: [{ id: "odd", name: "Odd", mana: 1, target: "mob", onCast: [effect] }],
  });
  const battle = battleFrom("B 1 m . . .", undefined, { setup: { spells } });
  const undirected = play(battleRules.clone(battle), cast("odd", [2, 0]));
  expect(play(battle, cast("odd", [2, 0], direction))).toEqual(undirected);
});

test("poison and blasts that are set going in round 0 land as that round ends", () => {
  const reactions = [
    { when: "hit", effect: "status", status: "poisoned", amount: 3 },
    { when: "hit", effect: "blast", amount: 2 },
  ] as const;
  const battle = battleFor(
    { id: "nests" },
    "B 2 . n . . m",
    { n: { max_health: 20 } },
    { abilities: [{ id: "a", name: "A", reactions: [...reactions] }], setup: { squadAbilities: ["a"] } },
  );
  battle.round = 0;
  play(battle, attack(2, 3), END);
  expect(at(battle, 3).health).toBe(20 - 9 - 3 - 2);
});

test("a mob that spreads only at times takes its creep with it too", () => {
  const battle = battleFrom(
    "B 2 . . s . . m",
    { s: { max_health: 9, abilities: ["a"] }, m: {} },
    { abilities: [{ id: "a", name: "A", modifiers: [{ figure: "spread", add: 2, if: "unwounded" }] }] },
  );
  play(battle, END);
  expect(eventsOf(play(battle, attack(2, 4)), "creep_held")).toHaveLength(1);
  expectBoard(battle, "B 2 . . . . . m");
});

test("no range is long enough to aim at a banner that is not on the board", () => {
  const battle = battleFor(
    { id: "leader" },
    "B 1 . . m",
    { m: { abilities: ["a"] } },
    { abilities: [{ id: "a", name: "A", modifiers: [{ figure: "max_range", add: 9999 }] }] },
  );
  expect(at(battle, 4).intent).toEqual({ type: "shoot", target: 1 });
});

test("a mob that rises only in its second phase comes back with the health that is written there", () => {
  const battle = battleFrom("B 2 . m", {
    m: { max_health: 18, second_phase: { name: "Again", abilities: ["rise"] } },
  });
  play(battle, attack(2, 3), END, attack(2, 3), END);
  expect(at(battle, 3).health).toBe(9);
});
