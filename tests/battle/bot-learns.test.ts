import { expect, test } from "vitest";
import type * as z from "zod";
import { spellsFileSchema } from "../../src/army/spells.ts";
import type { abilitiesFileSchema } from "../../src/battle/files/abilities.ts";
import type { BattleState } from "../../src/battle/rules.ts";
import { chooseSpell } from "../../src/bots/battle/choose-spell.ts";
import { at, battleFrom, eventsOf, type Mobs, play } from "./drawn-battle.ts";
import { playRound } from "./greedy-round.ts";

// Effects in combinations that the base pack never uses, and that the bot has no code for.

type SpellEntry = z.input<typeof spellsFileSchema>["spells"][number];
type Reactions = z.input<typeof abilitiesFileSchema>[number]["reactions"];

function withSpell(board: string, mobs: Mobs, spell: Omit<SpellEntry, "id" | "name" | "mana">): BattleState {
  const { spells } = spellsFileSchema.parse({
    maxMana: 30,
    spells: [{ id: "new", name: "New", mana: 2, ...spell }],
  });
  return battleFrom(board, mobs, { setup: { spells } });
}

function withAbility(board: string, mobs: Mobs, reactions: Reactions): BattleState {
  const abilities = [{ id: "new", name: "New", description: "", reactions }];
  return battleFrom(board, mobs, { abilities, setup: { spells: [] } });
}

test("it heals a hurt squad at which nobody aims, and not an unhurt one", () => {
  const game = withSpell(
    "B 1 2 . . . . m",
    { m: {} },
    { target: "friend", onCast: [{ effect: "heal", amount: 15 }] },
  );
  expect(chooseSpell(game)).toBeUndefined();
  at(game, 2).health = 3;
  expect(chooseSpell(game)).toMatchObject({ at: [2, 0] });
});

test("it weakens the area that holds both attackers, not the idle mobs", () => {
  const game = withSpell(
    `. m . . . . m
     m B . 1 . m .`,
    { m: { attack_damage: 10 } },
    { target: "tile", area: "plus", onCast: [{ effect: "status", status: "weakened", strength: 0.9 }] },
  );
  const cast = chooseSpell(game);
  expect(
    cast && eventsOf(play(game, cast, { type: "end_round" }), "damaged").map(({ amount }) => amount),
  ).toEqual([1, 1]);
});

test("it wards the area that holds both friends under attack", () => {
  const game = withSpell(
    "m B . 2 m",
    { m: { attack_damage: 10 } },
    { target: "tile", area: "plus", onCast: [{ effect: "status", status: "warded" }] },
  );
  expect(chooseSpell(game)).toMatchObject({ at: [2, 0] });
});

test("it attacks the mob without thorns, and none whose thorns would down it", () => {
  const mobs = { t: { max_health: 15, abilities: ["new"] }, m: {} };
  const thorns: Reactions = [{ when: "hurt", effect: "damage", amount: 25 }];
  const both = withAbility("B 2 . t m", mobs, thorns);
  expect(eventsOf(playRound(both), "attacked")).toMatchObject([{ at: [4, 0] }]);
  const alone = withAbility("B 2 . t .", mobs, thorns);
  expect(eventsOf(playRound(alone), "attacked")).toEqual([]);
});

test.each(["m . 2 B . s", "s . 2 B . m"])(
  "it first kills the mob that is dangerous only by a reaction: %s",
  (row) => {
    const weak = { max_health: 9, attack_damage: 1 };
    const game = withAbility(row, { m: weak, s: { ...weak, abilities: ["new"] } }, [
      { when: "hit", effect: "damage", amount: 15 },
    ]);
    expect(eventsOf(playRound(game), "mob_despawned")).toMatchObject([{ kind: "s" }]);
  },
);

test("it keeps clear of a mob that burns those beside it", () => {
  const burning: Reactions = [{ when: "round_start", effect: "damage", to: "beside_self", amount: 12 }];
  const game = withAbility(
    `. . . . . .
     B # 3 m . .`,
    { m: { max_health: 99, abilities: ["new"] } },
    burning,
  );
  game.mobs = game.mobs.map((mob) => ({ ...mob, intent: undefined }));
  expect(eventsOf(playRound(game), "damaged").map(({ side }) => side)).toEqual(["mob"]);
});

test("it exposes a mob before the attack that this makes a kill", () => {
  const game = withSpell(
    "B . 2 . m",
    { m: { max_health: 18 } },
    { target: "mob", onCast: [{ effect: "status", status: "exposed", strength: 1 }] },
  );
  playRound(game);
  expect(game.outcome?.won).toBe(true);
});

test("it poisons a mob for the sake of later rounds", () => {
  const poisonFor = (rounds: number) =>
    withSpell(
      "B 1 . . . . . m",
      { m: { max_health: 99 } },
      { target: "mob", onCast: [{ effect: "status", status: "poisoned", amount: 1, rounds }] },
    );
  expect(chooseSpell(poisonFor(1))).toBeUndefined();
  expect(chooseSpell(poisonFor(9))).toMatchObject({ at: [7, 0] });
});

test("it steps out of a blast, and attacks from there", () => {
  const bomb: Reactions = [{ when: "aimed", effect: "blast", to: "foes", amount: 15 }];
  const game = withAbility("B 2 . . . m", { m: { max_health: 99, abilities: ["new"] } }, bomb);
  play(game, { type: "end_round" });
  expect(game.blasts).toHaveLength(1);
  expect(eventsOf(playRound(game), "damaged").map(({ side }) => side)).toEqual(["mob"]);
});
