import { describe, expect, test } from "vitest";
import { type BattleContent, siegeWaves, waveOf } from "../../src/battle/content.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { drawWave } from "../../src/battle/waves/draw.ts";
import type { WaveOptions } from "../../src/battle/waves/plan.ts";
import { createRandom } from "../../src/core/random.ts";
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
  setupOf,
} from "./drawn-battle.ts";
import { contentOf, mob } from "./test-content.ts";

/** How often each sorted list of mobs is drawn for the first wave. */
function shares(content: BattleContent, draws = 200, options?: WaveOptions): Record<string, number> {
  const random = createRandom(1);
  const counts = new Map<string, number>();
  for (let draw = 0; draw < draws; draw++) {
    const list = drawWave(content, waveOf(content, "w1"), random, options).sort().join("");
    counts.set(list, (counts.get(list) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].map(([list, count]) => [list, count / draws]));
}

describe("drawing a wave", () => {
  const trio = [mob("a"), mob("b", { spawn_weight: 5, tier: 2 }), mob("c", { spawn_weight: 3, tier: 2 })];

  test("omitted fields take their defaults", () => {
    const { mobs, waves } = contentOf([{ mob_id: "a" }]);
    expect(mobs).toMatchObject([
      {
        display_name: "Unknown",
        max_health: 10,
        movement: 1,
        attack_damage: 5,
        attack_range: 1,
        defense: 0,
        spawn_weight: 10,
        abilities: [],
      },
    ]);
    expect(waves).toMatchObject([
      { spawn_budget: 10, min_mobs: 1, max_mobs: 3, allowed_mob_tiers: [1], difficulty_modifier: 1 },
    ]);
  });

  test("spawn_weight is both chance and cost", () => {
    expect(shares(contentOf(trio, [{ spawn_budget: 20, min_mobs: 2 }]))).toEqual({ aa: 1 });
    const drawn = shares(
      contentOf(trio, [{ spawn_budget: 35, min_mobs: 2, max_mobs: 4, allowed_mob_tiers: [1, 2] }]),
      30_000,
    );
    expect(Object.keys(drawn).every((list) => list.length === 4)).toBe(true);
    expect(drawn.aaab).toBeCloseTo(0.25006, 2);
    expect(drawn.aabc).toBeCloseTo(0.17147, 2);
  });

  test("spawn_cost sets the cost apart from the chance", () => {
    const mobs = [
      mob("a", { spawn_weight: 1, spawn_cost: 10 }),
      mob("b", { spawn_weight: 3, spawn_cost: 10 }),
    ];
    expect(shares(contentOf(mobs), 4000)).toEqual({ a: expect.closeTo(0.25, 1), b: expect.closeTo(0.75, 1) });
  });

  test("the draw goes on among the affordable, however unlikely they are", () => {
    const mobs = [mob("a", { spawn_weight: 1_000_000, spawn_cost: 9 }), mob("b", { spawn_weight: 1 })];
    expect(shares(contentOf(mobs))).toEqual({ ab: 1 });
  });

  test("it stops at max_mobs, even when mobs are free", () => {
    expect(shares(contentOf([mob("a", { spawn_cost: 0 })]))).toEqual({ aaa: 1 });
  });

  test("fractional costs fill their budget", () => {
    expect(shares(contentOf([mob("a", { spawn_weight: 0.1 })], [{ spawn_budget: 0.3 }]))).toEqual({ aaa: 1 });
  });

  test("it is filled to min_mobs with the cheapest that can be drawn", () => {
    const mobs = [...trio, mob("z", { spawn_weight: 0 })];
    expect(shares(contentOf(mobs, [{ spawn_budget: 0, min_mobs: 2, allowed_mob_tiers: [1, 2] }]))).toEqual({
      cc: 1,
    });
  });

  test("specific_mobs are exactly those, whatever the limits", () => {
    expect(
      shares(contentOf(trio, [{ specific_mobs: ["b", "b", "c"], max_mobs: 1, spawn_budget: 0 }])),
    ).toEqual({ bbc: 1 });
  });

  test("a faction draws its own mobs, or the default faction's if it has none", () => {
    const content = contentOf([mob("a"), mob("o", { faction: "Orcs" })]);
    expect([undefined, "Orcs", "Elves"].map((faction) => shares(content, 50, { faction }))).toEqual([
      { a: 1 },
      { o: 1 },
      { a: 1 },
    ]);
  });

  test("a borrowed mob is never drawn", () => {
    const content = contentOf([mob("a"), mob("b")]);
    const mobs = content.mobs.map((entry) => ({ ...entry, borrowed: entry.mob_id === "b" }));
    expect(shares({ ...content, mobs })).toEqual({ a: 1 });
  });

  test("squadPreferences lean the draw to a role, which follows from range by default", () => {
    const content = contentOf([mob("a"), mob("r", { attack_range: 3 })]);
    expect(shares(content, 4000, { squadPreferences: ["ranged", "ranged"] }).r).toBeCloseTo(0.75, 1);
  });

  test("sizeOffset shifts max_mobs, but never to nothing", () => {
    const content = contentOf([mob("a")], [{ spawn_budget: 99, min_mobs: 0 }]);
    expect([1, -1, -9].map((sizeOffset) => shares(content, 1, { sizeOffset }))).toEqual([
      { aaaa: 1 },
      { aa: 1 },
      { a: 1 },
    ]);
  });
});

test("the siege goes by wave number, over jumps, without borrowed waves or those kept out", () => {
  const content = contentOf(
    [mob("a")],
    [{ wave_number: 10 }, { wave_number: 3 }, { wave_number: 4, in_siege: false }, { wave_number: 5 }],
  );
  const waves = content.waves.map((wave) => ({ ...wave, borrowed: wave.wave_number === 5 }));
  expect(siegeWaves({ ...content, waves }).map(({ wave_number }) => wave_number)).toEqual([3, 10]);
});

describe("spawning", () => {
  const mobs = { m: {}, r: { attack_range: 2 } };
  const marked = (board: string, wave: object, seed = 0) => {
    const game = battleFrom(board, mobs, { waves: [wave], seed });
    play(game, END);
    return game;
  };

  test.each([
    [1.1, 17, 50],
    [0.7, 11, 32],
    [0, 1, 1],
  ])(
    "a difficulty_modifier of %s multiplies health and damage, rounded and at least 1",
    (difficulty_modifier, maxHealth, damage) => {
      const game = battleFrom(
        "B 1 . m",
        { m: { max_health: 15, attack_damage: 45 } },
        { waves: [{ difficulty_modifier }] },
      );
      expect(at(game, 3).profile).toMatchObject({ maxHealth, figures: { damage: { usual: damage } } });
    },
  );

  test("random: any spawn tile, (0,0) among them", () => {
    const columns = Array.from(
      { length: 30 },
      (_, seed) => marked("x B 1 . x x", { specific_mobs: ["m"] }, seed).marks[0]?.tile.x,
    );
    expect(new Set(columns)).toEqual(new Set([0, 4, 5]));
  });

  test("mixed: melee near, ranged far", () => {
    const game = marked("B 1 . . x x x x", { specific_mobs: ["r", "m"], spawn_pattern: "mixed" });
    play(game, END);
    expectBoard(game, "B 1 . . m . . r");
  });

  test("boss: the farthest", () => {
    expectBoard(marked("B 1 . . x x x", { specific_mobs: ["m"], spawn_pattern: "boss" }), "B 1 . . . . !");
  });

  test("one mob a tile, and a surplus waits for a free one", () => {
    const game = battleFrom(
      "B 2 . . x",
      { m: { max_health: 1 } },
      { waves: [{ specific_mobs: ["m", "m"] }], skirmish: { siege: true } },
    );
    play(game, END, END, END);
    expect([game.mobs.length, game.waiting.length]).toEqual([1, 1]);
    play(game, attack(2, 4), END, END);
    expect([game.mobs.length, game.waiting.length]).toEqual([1, 0]);
  });

  test("a map without spawn tiles uses its outermost reachable floor", () => {
    const game = marked(
      `. # # # # #
       # # . . . #
       # . 1 B . #
       # # . . . #
       # # # # # .`,
      { specific_mobs: Array(9).fill("m") },
    );
    expectBoard(
      game,
      `. # # # # #
       # # ! ! ! #
       # ! 1 B ! #
       # # ! ! ! #
       # # # # # .`,
    );
  });

  test("whoever stands on a mark takes 4, and the mob takes the nearest free tile", () => {
    const game = marked("B 1 . x", { specific_mobs: ["m"] });
    play(game, move(1, 3), END);
    expectBoard(game, "B . m 1");
    expect(at(game, 3).health).toBe(26);
  });

  test("a mob that stands on a mark takes 4 too", () => {
    const game = battleFrom("B 1 . m x", { m: {} }, { waves: [{}, {}] });
    play(game, END, cast("gust", [3, 0], [1, 0]), END);
    expect([at(game, 3).health, at(game, 4).health]).toEqual([20, 16]);
  });

  test("the next wave is marked when at most one mob is left", () => {
    const game = battleFrom("B 1 . m m x", { m: { max_health: 1 } }, { waves: [{}, {}] });
    play(game, cast("spark", [3, 0]), END);
    expectBoard(game, "B 1 . . m !");
  });

  test("or in the wave's third round", () => {
    const game = battleFrom("B 1 . m m x", { m: {} }, { waves: [{}, {}] });
    play(game, END);
    expect(game.marks).toEqual([]);
    play(game, END);
    expect([game.round, game.marks.length]).toEqual([3, 1]);
  });

  test("a wave that draws nothing starts and completes", () => {
    const game = battleRules.start(setupOf(contentOf([mob("a")], [{ min_mobs: 0, spawn_budget: 0 }])), 1);
    expect(play(game, END).map(({ type }) => type)).toEqual([
      "round_started",
      "wave_started",
      "wave_completed",
      "all_waves_completed",
      "ended",
    ]);
  });

  test("loot is rolled at spawn, and paid at the kill", () => {
    const game = battleFrom("B 2 . x", { m: { loot_table: "lottery", max_health: 1 } });
    play(game, END, END);
    const { loot } = at(game, 3);
    battleRules.reseed(game, 99);
    expect(eventsOf(play(game, attack(2, 3)), "mob_despawned")).toMatchObject([{ loot }]);
    expect(game.loot).toEqual(loot);
    expect(loot.gold).toBeGreaterThan(0);
  });
});
