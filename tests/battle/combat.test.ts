import { describe, expect, test } from "vitest";
import { battleResult } from "../../src/battle/result.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { inSight } from "../../src/battle/sight.ts";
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

describe("moving", () => {
  test("a squad takes up to three steps, through friends but not onto them", () => {
    const game = battleFrom("B 1 2 . . . m");
    expect(refusal(game, move(1, 2))).toBe("unreachable");
    expect(refusal(game, move(1, 5))).toBe("unreachable");
    expect(play(game, move(1, 4))).toEqual([
      {
        type: "moved",
        id: 1,
        path: [
          [1, 0],
          [2, 0],
          [3, 0],
          [4, 0],
        ],
      },
    ]);
  });

  test.each(["#", "O", "m"])("%s bars the way", (obstacle) => {
    expect(refusal(battleFrom(`m . . B 1 ${obstacle} .`), move(1, 6))).toBe("unreachable");
  });

  test("a squad moves once, attacks once, and cannot move after attacking", () => {
    const game = battleFrom("B 2 3 . m .");
    play(game, attack(2, 4), move(3, 3));
    expect([move(2, 2), attack(2, 4), move(3, 2)].map((action) => refusal(game, action))).toEqual([
      "already_attacked",
      "already_attacked",
      "already_moved",
    ]);
    expect(refusal(game, attack(3, 4))).toBeUndefined();
  });
});

describe("attacking", () => {
  test("damage is attack less defense less cover, and at least 1", () => {
    const game = battleFrom("B 2 . a b+ c", { a: { defense: 3 }, b: { defense: 3 }, c: { defense: 50 } });
    const left = [3, 4, 5].map(
      (x) => eventsOf(play(battleRules.clone(game), attack(2, x)), "damaged")[0]?.amount,
    );
    expect(left).toEqual([6, 4, 1]);
  });

  test("ranged squads reach from 2 to 4 tiles", () => {
    const game = battleFrom("B 2 m m . m m");
    expect([2, 3, 5, 6].map((x) => refusal(game, attack(2, x)))).toEqual([
      "out_of_range",
      undefined,
      undefined,
      "out_of_range",
    ]);
  });

  test("magic pierces, and deals half to the mobs beside its target but not to friends", () => {
    const game = battleFrom(
      `B 3 1 m+ m
       . . . m  m`,
      { m: { defense: 5 } },
    );
    play(game, attack(3, 3));
    expect([at(game, 2), ...game.mobs].map(({ health }) => health)).toEqual([30, 14, 17, 17, 20]);
  });

  test("walls block sight; pits, cover and fighters do not", () => {
    expect(refusal(battleFrom("B . . 2 # m"), attack(2, 5))).toBe("out_of_sight");
    expect(refusal(battleFrom("B . 1 2 O + m m"), attack(2, 7))).toBeUndefined();
  });

  test("sight passes one wall's corner but not between two, and is always mutual", () => {
    const { board } = battleFrom(`
      2 # . . #
      . . # . .
      . # . . .
      1 . B . #`);
    const sees = (from: number, to: number) =>
      board.tiles.some(
        (one) =>
          one.index === from && board.tiles.some((other) => other.index === to && inSight(board, one, other)),
      );
    expect([sees(0, 6), sees(6, 12)]).toEqual([true, false]);
    const open = board.tiles.filter((tile) => tile.open);
    for (const one of open)
      for (const other of open) expect(inSight(board, one, other)).toBe(inSight(board, other, one));
  });
});

describe("shoves", () => {
  test("melee shoves its target one tile", () => {
    const game = battleFrom("B . 1 m .");
    play(game, attack(1, 3));
    expectBoard(game, "B . 1 . m");
    expect(at(game, 4).health).toBe(11);
  });

  test.each(["B . 1 m #", "B . 1 m"])("a wall or the edge blocks it, for 4 piercing: %s", (board) => {
    const game = battleFrom(board, { m: { defense: 8 } });
    play(game, attack(1, 3));
    expect(at(game, 3).health).toBe(20 - 1 - 4);
  });

  test("whoever blocks it takes 4 too, the banner included", () => {
    const game = battleFrom(". . 1 m B");
    play(game, attack(1, 3));
    expect([at(game, 3).health, game.banner.health]).toEqual([7, 26]);
  });

  test("a pit kills a mob of tier 2, and its loot is lost", () => {
    const game = battleFrom("B . 1 m O", { m: { tier: 2 } });
    expect(eventsOf(play(game, attack(1, 3)), "mob_despawned")).toMatchObject([
      { cause: "pit", at: [4, 0], loot: { gold: 0 } },
    ]);
    expect(at(game, 2).experience).toBe(2);
  });

  test("a mob of tier 3 is too large for a pit, which blocks it", () => {
    const game = battleFrom("B . 1 m O", { m: { tier: 3 } });
    play(game, attack(1, 3));
    expect(at(game, 3).health).toBe(7);
  });
});

describe("intents", () => {
  test("a mob goes for the banner if it is in reach", () => {
    const game = battleFrom("B . m 3", { m: { movement: 1 } });
    play(game, END);
    expect([game.banner.health, at(game, 3).health]).toEqual([24, 21]);
  });

  test("else for the weakest squad in reach", () => {
    const game = battleFrom("B . 1 m 2");
    expect(eventsOf(play(game, END), "damaged")).toMatchObject([{ id: 2, amount: 6, mobKind: "m" }]);
  });

  test("else it advances, around walls", () => {
    const game = battleFrom(
      `1 B . # m
       . . . # .
       . . . . .`,
      { m: { movement: 2 } },
    );
    expect(at(game, 4, 2).intent).toBeUndefined();
  });

  test("a strike can be dodged", () => {
    const game = battleFrom("B . . 1 m");
    expect(eventsOf(play(game, move(1, 2), END), "damaged")).toEqual([]);
  });

  test("a strike travels with a shoved mob and hits whoever is there, mobs too", () => {
    const game = battleFrom(`
      B . 1 m
      . . m .`);
    const [, other] = game.mobs;
    play(game, cast("gust", [3, 0], [0, 1]), END);
    expect(other?.health).toBe(14);
  });

  test("a shot follows its target until range or sight breaks", () => {
    const game = battleFrom(
      `B . . . 2 . m
       . . . . . # .`,
      { m: { attack_range: 3 } },
    );
    const taken = (x: number, y: number) =>
      eventsOf(play(battleRules.clone(game), move(2, x, y), END), "damaged").length;
    expect([taken(3, 0), taken(2, 0), taken(4, 1)]).toEqual([1, 0, 0]);
  });

  test("intents resolve in spawn order, so a mob killed by an earlier one does nothing", () => {
    const game = battleFrom(
      `B . 1 a
       . . b .`,
      { a: {}, b: { max_health: 6 } },
    );
    play(game, cast("gust", [3, 0], [0, 1]), END);
    expect(at(game, 2).health).toBe(30);
  });
});

describe("spells", () => {
  test("Spark pierces and costs its mana, and only one spell is cast in a round", () => {
    const game = battleFrom("B 1 . . m+", { m: { defense: 9 } });
    play(game, cast("spark", [4, 0]));
    expect([at(game, 4).health, game.mana]).toEqual([14, 25]);
    expect(refusal(game, cast("spark", [4, 0]))).toBe("already_cast");
    play(game, END, cast("spark", [4, 0]));
  });

  test("Gust needs a direction", () => {
    const game = battleFrom("B 1 . m .");
    expect(
      [cast("gust", [3, 0]), cast("gust", [3, 0], [2, 0])].map((action) => refusal(game, action)),
    ).toEqual(["no_direction", "no_direction"]);
  });

  test("Ward keeps a friend from all harm, for this round only", () => {
    const game = battleFrom("1 B m .");
    play(game, cast("ward", [1, 0]), END);
    expect([game.banner.health, game.bannerUntouched]).toEqual([30, true]);
    play(game, END);
    expect([game.banner.health, game.bannerUntouched]).toEqual([24, false]);
  });

  test("Fireball burns a plus, friends included", () => {
    const game = battleFrom(`
      B . 1 m m
      . . m m .`);
    play(game, cast("fireball", [3, 0]));
    expect([at(game, 2), ...game.mobs].map(({ health }) => health)).toEqual([22, 12, 12, 20, 12]);
  });

  test("a spell needs its mana and its kind of target", () => {
    const game = battleFrom("B 1 . . . m");
    const stray = [
      cast("spark", [1, 0]),
      cast("ward", [5, 0]),
      cast("fireball", [3, 0]),
      cast("spark", [9, 9]),
    ];
    expect(stray.map((action) => refusal(game, action))).toEqual(stray.map(() => "no_target"));
    game.mana = 4;
    expect(refusal(game, cast("spark", [5, 0]))).toBe("not_enough_mana");
  });
});

describe("experience", () => {
  test("a kill gives its tier, and a level brings 4 health and 1 damage at once", () => {
    const game = battleFrom("B 2 . m m", { m: { tier: 10, max_health: 1 } });
    play(game, attack(2, 3));
    expect(at(game, 1)).toMatchObject({
      experience: 10,
      health: 25,
      profile: { rank: 2, maxHealth: 25, figures: { damage: { usual: 10 } } },
    });
  });

  test("a kill by spell goes to the squad with the least", () => {
    const game = battleFrom("B 1 2 . m m m", { m: { max_health: 1 } });
    at(game, 1).experience = 3;
    play(game, cast("spark", [4, 0]));
    expect(game.squads.map(({ experience }) => experience)).toEqual([3, 1, 0]);
  });
});

describe("the end", () => {
  test("killing every wave wins, and pays half again with the banner untouched", () => {
    const game = battleFrom("B 2 . m", { m: { max_health: 1 } });
    play(game, attack(2, 3));
    expect(battleResult(game)).toMatchObject({ won: true, payFactor: 1.5 });
  });

  test("a touched banner pays no bonus, and wounds are kept", () => {
    const game = battleFrom("2 B m .", { m: { max_health: 1 } });
    at(game, 0).health = 7;
    play(game, END, attack(2, 2));
    expect(battleResult(game)).toMatchObject({
      won: true,
      payFactor: 1,
      squads: [{}, { health: 7, experience: 1 }, {}],
    });
  });

  test.each([
    ["1 B m .", "banner fell"],
    ["B 1 m .", "all squads down"],
  ])("%s is lost: %s", (board, reason) => {
    const game = battleFrom(board, { m: { attack_damage: 99 } });
    play(game, END);
    expect(game.outcome).toEqual({ won: false, reason });
  });

  test("a last kill that takes the last squad with it is a loss", () => {
    const game = battleFrom("B . 1 m", { m: { max_health: 1, attack_damage: 99, abilities: ["burst"] } });
    play(game, attack(1, 3));
    expect(game.outcome).toEqual({ won: false, reason: "all squads down" });
  });

  test("the rounds run out after four for each wave, but not in a siege", () => {
    const [game, siege] = [
      battleFrom("B 1 . m"),
      battleFrom("B 1 . m", { m: {} }, { skirmish: { siege: true } }),
    ];
    play(game, END, END, END);
    expect(game.outcome).toBeUndefined();
    play(game, END);
    play(siege, END, END, END, END, END);
    expect([game.outcome?.reason, siege.outcome]).toEqual(["out of rounds", undefined]);
  });

  test("retreat is always possible, though never listed", () => {
    const game = battleFrom("B 1 m .");
    expect(battleRules.actions(game)).not.toContainEqual({ type: "retreat" });
    play(game, { type: "retreat" });
    expect(battleResult(game)).toMatchObject({ won: false, retreated: true, payFactor: 1 });
    expect(refusal(game, END)).toBe("over");
  });
});
