import { describe, expect, test } from "vitest";
import type * as z from "zod";
import { spellsFileSchema } from "../../src/army/spells.ts";
import { unitsFileSchema } from "../../src/army/units.ts";
import type { abilitiesFileSchema } from "../../src/battle/files/abilities.ts";
import { battleResult } from "../../src/battle/result.ts";
import { type BattleState, battleRules } from "../../src/battle/rules.ts";
import { upgradeBattle } from "../../src/history/migrations/version-2/battle.ts";
import { load } from "../support/packs.ts";
import {
  at,
  attack,
  battleFrom,
  cast,
  END,
  eventsOf,
  expectBoard,
  move,
  play,
  refusal,
} from "./drawn-battle.ts";
import { army } from "./test-content.ts";

type Lists = Omit<z.input<typeof abilitiesFileSchema>[number], "id" | "name">;

/** Gives one ability to every mob, or to every squad. */
function granted(to: "mobAbilities" | "squadAbilities", lists: Lists) {
  return { abilities: [{ id: "a", name: "A", ...lists }], setup: { [to]: ["a"] } };
}

const healths = (game: BattleState, ...columns: number[]) => columns.map((x) => at(game, x).health);

describe("modifiers", () => {
  test("additions come before factors, and a condition is checked as things stand", () => {
    const modifiers: Lists["modifiers"] = [
      { figure: "damage", times: 2, if: "other_wounded" },
      { figure: "damage", add: 1 },
    ];
    const game = battleFrom("B 2 . m", { m: {} }, granted("squadAbilities", { modifiers }));
    const blows = eventsOf(play(game, attack(2, 3), END, attack(2, 3)), "damaged");
    expect(blows.map(({ amount }) => amount)).toEqual([10, 20]);
  });

  test("movement, range and collisions are figures too", () => {
    const modifiers: Lists["modifiers"] = [
      { figure: "movement", add: -2 },
      { figure: "max_range", add: 1, if: "in_cover" },
      { figure: "collision_damage", times: 2 },
    ];
    const game = battleFrom("B 1 + . m #", { m: {} }, granted("squadAbilities", { modifiers }));
    expect(refusal(game, move(1, 3))).toBe("unreachable");
    play(game, move(1, 2), attack(1, 4));
    expect(at(game, 4).health).toBe(20 - 9 - 8);
  });

  test("one that reaches a whole side counts once, however many have it", () => {
    const modifiers: Lists["modifiers"] = [{ figure: "spell_cost", add: -2, reach: "side" }];
    const game = battleFrom("B 1 2 3 . m", { m: {} }, granted("squadAbilities", { modifiers }));
    play(game, cast("spark", [5, 0]));
    expect(game.mana).toBe(27);
  });

  test("the health that a battle grants is given back after it", () => {
    const modifiers: Lists["modifiers"] = [{ figure: "max_health", add: 10 }];
    const game = battleFrom("B . 1 m", { m: {} }, granted("squadAbilities", { modifiers }));
    play(game, END);
    expect([at(game, 2).health, battleResult(game).squads[0]?.health]).toEqual([36, 26]);
  });
});

describe("shorthand", () => {
  test.each([
    ["the later counts, even when it is 0", ["rally", "a"], 24],
    ["a mob's own counts over one that all mobs are given", ["rally"], 21],
  ])("of two abilities with the same effect %s", (_, abilities, health) => {
    const options = granted("mobAbilities", { effects: { rally: 0 } });
    const game = battleFrom("1 B m r", { m: {}, r: { abilities } }, options);
    play(game, END);
    expect(game.banner.health).toBe(health);
  });

  test("a mob's ability works for a squad: the mob that it hexes deals half, once", () => {
    const game = battleFrom("2 B m .", { m: {} }, { setup: { squadAbilities: ["hex"] } });
    const events = play(game, attack(2, 2), END, END);
    expect(eventsOf(events, "status_gained")).toMatchObject([{ status: "weakened", strength: 0.5 }]);
    expect(game.banner.health).toBe(30 - 3 - 6);
    expect(at(game, 0).profile.traits.map(({ name }) => name)).toEqual(["hex"]);
  });
});

describe("reactions", () => {
  const thorns: Lists = { reactions: [{ when: "hurt", effect: "damage", amount: 1 }] };

  test("they run without a listener", () => {
    const game = battleFrom("B 2 . m", { m: {} }, granted("mobAbilities", thorns));
    battleRules.play(game, attack(2, 3));
    expect(healths(game, 1, 3)).toEqual([20, 11]);
  });

  test("two fighters who answer each other do so once each", () => {
    const { abilities } = granted("mobAbilities", thorns);
    const setup = { mobAbilities: ["a"], squadAbilities: ["a"] };
    const game = battleFrom("B 2 . m", { m: {} }, { abilities, setup });
    play(game, attack(2, 3));
    expect(healths(game, 1, 3)).toEqual([20, 10]);
  });

  test("a blow runs through a crowd that all answer, and ends", () => {
    const reactions: Lists["reactions"] = [{ when: "hurt", effect: "damage", to: "beside_self", amount: 1 }];
    const crowd = `B 2 .${" m".repeat(8)}${`\n. . .${" m".repeat(8)}`.repeat(6)}`;
    const game = battleFrom(crowd, { m: { max_health: 9999 } }, granted("mobAbilities", { reactions }));
    expect(eventsOf(play(game, attack(2, 3)), "damaged")).toHaveLength(1 + 2 * (7 * 7 + 8 * 6));
  });

  test("a mob can ward itself as a round starts, against that round's orders", () => {
    const reactions: Lists["reactions"] = [
      { when: "round_start", effect: "status", to: "self", status: "warded", strength: 0.5, if: "wounded" },
    ];
    const game = battleFrom("B 2 . m", { m: { max_health: 18 } }, granted("mobAbilities", { reactions }));
    play(game, attack(2, 3), END);
    const restored = battleRules.restore(battleRules.serialize(game), game.setup);
    play(restored, attack(2, 3));
    expect(at(restored, 3).health).toBe(18 - 9 - 5);
  });

  test("a squad stays where it is if a reaction fills the tile that it was going to", () => {
    const reactions: Lists["reactions"] = [{ when: "target_leaves", effect: "shove", to: "self", amount: 1 }];
    const { abilities } = granted("mobAbilities", { reactions });
    const modifiers: Lists["modifiers"] = [{ figure: "movement", add: 1 }];
    const game = battleFrom(
      "B . 1 m .\n# # . . .",
      { m: { abilities: ["a"] } },
      {
        abilities: [...abilities, { id: "swift", name: "Swift", modifiers }],
        setup: { squadAbilities: ["swift"] },
      },
    );
    play(game, move(1, 4));
    expectBoard(game, "B . 1 . m\n# # . . .");
  });
});

test("each kind of unit gives its trait to its squad once", () => {
  const reactions = [{ when: "kill", effect: "heal", to: "self", amount: 4 }];
  const units = army.units.map((unit) => ({ ...unit, reactions }));
  const setup = { army: { ...army, ...unitsFileSchema.parse({ ...army, units }) } };
  const game = battleFrom("B 2 . m m", { m: { max_health: 5 } }, { setup });
  at(game, 1).health = 1;
  play(game, attack(2, 3));
  expect(at(game, 1).health).toBe(5);
});

test("a spell can list its effects", () => {
  const onCast = [
    { effect: "heal", amount: 5, if: "other_is_friend" },
    { effect: "damage", amount: 3, if: "other_is_foe" },
  ];
  const dawn = { id: "dawn", name: "Dawn", mana: 1, target: "tile", area: "plus", onCast };
  const { spells } = spellsFileSchema.parse({ maxMana: 30, spells: [dawn] });
  const game = battleFrom("B . 1 m", { m: {} }, { setup: { spells } });
  at(game, 2).health = 10;
  play(game, cast("dawn", [2, 0]));
  expect(healths(game, 2, 3)).toEqual([15, 17]);
});

test("the loader lists the known effects, and warns of entries that can never act", () => {
  const messages = (lists: object) =>
    load({ "abilities.json": [{ id: "a", name: "A", ...lists }] })
      .diagnostics.filter(({ severity }) => severity !== "note")
      .map(({ message }) => message);
  expect(messages({ reactions: [{ when: "hit", effect: "heel" }] })).toEqual([
    expect.stringMatching(/"damage", "heal".*"summon".*"mana"/),
  ]);
  expect(messages({ effects: { poison: 2 } })).toEqual([
    expect.stringMatching(/`partingBlow`.*`hunt`.*`reactions`/),
  ]);
  expect(
    messages({ modifiers: [{ figure: "damage" }], reactions: [{ when: "hit", effect: "status" }] }),
  ).toEqual([expect.stringContaining("changes nothing"), expect.stringContaining("gives no status")]);
});

test("the wards and hexes of a version 1 save become statuses", () => {
  const squads = [{ health: 3, warded: false, weakened: 0.25 }];
  expect(upgradeBattle({ banner: { health: 9, warded: true }, squads })).toEqual({
    banner: { health: 9, statuses: [{ name: "warded", strength: 1 }] },
    squads: [{ health: 3, statuses: [{ name: "weakened", strength: 0.25 }] }],
  });
});
