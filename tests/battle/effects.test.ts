import { expect, test } from "vitest";
import type * as z from "zod";
import type { abilitiesFileSchema } from "../../src/battle/files/abilities.ts";
import { forecastOf } from "../../src/battle/forecast.ts";
import { battleRules } from "../../src/battle/rules.ts";
import {
  at,
  attack,
  battleFrom,
  END,
  eventsOf,
  expectBoard,
  type Mobs,
  move,
  play,
  refusal,
} from "./drawn-battle.ts";

type Lists = Omit<z.input<typeof abilitiesFileSchema>[number], "id" | "name">;

/** Squad 2 is ranged: it deals 9 from two to four tiles away, and does not shove. */
function squadsWith(lists: Lists, board: string, mobs?: Mobs) {
  return battleFrom(board, mobs, {
    abilities: [{ id: "a", name: "A", ...lists }],
    setup: { squadAbilities: ["a"] },
  });
}

function mobWith(lists: Lists, board: string, more: Mobs[string] = {}) {
  return battleFrom(
    board,
    { m: { abilities: ["a"], ...more }, i: {} },
    { abilities: [{ id: "a", name: "A", ...lists }] },
  );
}

test("a pull stops short of whoever pulls, and drops a mob into a pit on the way", () => {
  const battle = squadsWith(
    { reactions: [{ when: "attack", effect: "pull", amount: 5 }] },
    `
    B 2 . . m
    . O . . .
    . m . . .`,
  );
  play(battle, attack(2, 4), END);
  expect(at(battle, 2).health).toBe(11);

  expect(eventsOf(play(battle, attack(2, 1, 2)), "mob_despawned")[0]?.cause).toBe("pit");
});

test("a charge needs a clear line, and ends beside its victim", () => {
  const battle = squadsWith(
    { modifiers: [{ figure: "straight", add: 1 }], reactions: [{ when: "before_attack", effect: "charge" }] },
    `
    B 2 . O . m
    . . m . . .`,
  );
  expect(refusal(battle, attack(2, 2, 1))).toBe("out_of_sight");

  play(battle, attack(2, 5));
  expectBoard(
    battle,
    `
    B . . O 2 m
    . . m . . .`,
  );
});

test("a rooted charger strikes from where it stands", () => {
  const battle = squadsWith({ reactions: [{ when: "before_attack", effect: "charge" }] }, "B 2 . . m");
  at(battle, 1).statuses = [{ name: "rooted", strength: 1 }];
  play(battle, attack(2, 4));
  expectBoard(battle, "B 2 . . m");
});

test("a lob goes over walls, and a blow can go through to the tile behind", () => {
  const battle = squadsWith(
    {
      modifiers: [{ figure: "lobbing", add: 1 }],
      reactions: [{ when: "attack", effect: "damage", to: "behind_other", amount: 4 }],
    },
    "B . . 2 # m m",
  );
  play(battle, attack(2, 5));
  expect([at(battle, 5).health, at(battle, 6).health]).toEqual([11, 16]);
});

test("a swap trades places, but not with a mob that cannot be shoved", () => {
  const battle = squadsWith({ reactions: [{ when: "attack", effect: "swap" }] }, "B 2 . m . s", {
    m: {},
    s: { abilities: ["steadfast"] },
  });
  play(battle, attack(2, 3), END, attack(2, 5));
  expectBoard(battle, "B m . 2 . s");
});

test("a dug pit is stepped over, takes one mob and is filled by it", () => {
  const battle = squadsWith(
    { reactions: [{ when: "attack", effect: "dig", to: "behind_other" }] },
    `
    B 2 1 m . .
    . . . . . m`,
  );
  play(battle, attack(2, 3));
  expect(battleRules.restore(battleRules.serialize(battle), battle.setup).dugPits).toEqual([4]);

  const events = play(battle, attack(1, 3));
  expect(eventsOf(events, "mob_despawned")[0]?.cause).toBe("pit");
  expect(eventsOf(events, "pit_filled")).toHaveLength(1);
});

test("cleansing takes creep away, mana comes back, and the trait says that it acted", () => {
  const battle = squadsWith(
    {
      reactions: [
        { when: "attack", effect: "cleanse", to: "beside_other" },
        { when: "attack", effect: "mana", amount: 4 },
      ],
    },
    "B 2* * m * *",
  );
  battle.mana = 28;
  const events = play(battle, attack(2, 3));
  expectBoard(battle, "B 2* . m . *");
  expect(battle.mana).toBe(30);
  expect(eventsOf(events, "trait_acted")[0]).toEqual({ type: "trait_acted", id: 2, trait: "a" });
});

test("poison bites as each of its rounds ends, and a stun takes the intent", () => {
  const battle = squadsWith(
    {
      reactions: [
        { when: "hit", effect: "status", status: "poisoned", amount: 3, rounds: 2 },
        { when: "hit", effect: "stun" },
      ],
    },
    "2 B m .",
  );
  play(battle, attack(2, 2), END);
  expect([at(battle, 2).health, battle.banner.health]).toEqual([8, 30]);

  play(battle, END, END);
  expect(at(battle, 2).health).toBe(5);
});

test("a rooted mob misses one move", () => {
  const battle = squadsWith(
    { reactions: [{ when: "hit", effect: "status", status: "rooted" }] },
    "B 2 . . . . m",
    { m: { movement: 1 } },
  );
  play(battle, attack(2, 5), END);
  expectBoard(battle, "B 2 . . . m .");
  play(battle, END);
  expectBoard(battle, "B 2 . . m . .");
});

test("a mob that slips away when hurt is not shoved from afar", () => {
  const battle = mobWith(
    { reactions: [{ when: "hurt", effect: "swap", to: "weakest_friend" }] },
    "B 1 m . i .",
  );
  play(battle, attack(1, 2));
  expectBoard(battle, "B 1 i . m .");
});

test("a blast is shown for a round, and catches mobs too", () => {
  const battle = mobWith(
    { reactions: [{ when: "aimed", effect: "blast", to: "lines_of_self", amount: 5 }] },
    `
    B # 1 . m i
    . . . . # .`,
  );
  play(battle, END);
  expect(forecastOf(battle).losses.get(1)?.amount).toBe(5);

  play(battle, move(1, 2, 1), END);
  expect([at(battle, 2, 1), at(battle, 4), at(battle, 5)].map(({ health }) => health)).toEqual([30, 20, 15]);
});

test("summoned mobs are marked first, stop at the limit and carry nothing", () => {
  const battle = mobWith(
    {
      reactions: [
        { when: "round_start", effect: "summon", to: "self", mob: "i", amount: 3, every: 2, firstRound: 2 },
      ],
    },
    "B 1 . . . . . . m",
  );
  const summoned = () => battle.mobs.filter(({ duty }) => duty === "summoned");
  play(battle, END);
  expectBoard(battle, "B 1 . . . ! ! ! m");

  play(battle, END);
  expect([summoned().length, battle.marks.length]).toEqual([3, 0]);
  play(battle, END);
  expect(battle.marks).toHaveLength(1);
  expect(summoned().map(({ loot }) => loot.gold)).toEqual([0, 0, 0]);
});

test("a second phase begins once, at half health, and survives a save", () => {
  const second_phase = { name: "Rage", abilities: ["a"] };
  const battle = mobWith(
    {
      modifiers: [{ figure: "defense", add: 6 }],
      reactions: [{ when: "second_phase", effect: "creep", to: "beside_self" }],
    },
    "B 2 . m .",
    { abilities: [], max_health: 18, second_phase },
  );
  expect(eventsOf(play(battle, attack(2, 3), END), "second_phase_began")).toHaveLength(1);
  expectBoard(battle, "B 2 * m *");

  const restored = battleRules.restore(battleRules.serialize(battle), battle.setup);
  expect(eventsOf(play(restored, attack(2, 3)), "second_phase_began")).toEqual([]);
  expect(at(restored, 3).health).toBe(6);
});
