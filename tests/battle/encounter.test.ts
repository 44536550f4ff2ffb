import { describe, expect, test } from "vitest";
import { plainSquad } from "../../src/army/squad.ts";
import type { BattleContent } from "../../src/battle/content.ts";
import { type Encounter, encounterSetup } from "../../src/battle/encounter.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { at, attack, battleFrom, cast, END, play, refusal, setupOf } from "./drawn-battle.ts";
import { army, contentOf, mob } from "./test-content.ts";

const files = contentOf(
  [mob("a"), mob("king", { spawn_weight: 0 }), mob("khan", { spawn_weight: 0 })],
  [
    {},
    { difficulty_modifier: 1.1 },
    { specific_mobs: ["king"], difficulty_modifier: 1.5 },
    { specific_mobs: ["khan"] },
  ],
);

const content: BattleContent = {
  ...files,
  settings: {
    ...files.settings,
    factions: [
      { id: "Imps", description: "", bossWave: "w3" },
      { id: "Orcs", description: "", bossWave: "w4" },
    ],
    intensities: [
      { waves: ["w1", "w2"], leastModifier: 0 },
      { waves: ["w2", "w2"], leastModifier: 1.3, eliteModifier: 0.5 },
    ],
  },
};

function setupFor(more: Partial<Encounter>) {
  return encounterSetup(army, content, {
    faction: "Imps",
    intensity: 1,
    tag: "common",
    squadPreferences: [],
    garrisoned: false,
    defence: false,
    generator: "cavern",
    biome: "swamp",
    combatIntensity: 1,
    sizeOffset: 0,
    squads: [plainSquad(army, 7, "melee")],
    mana: 30,
    spells: [],
    ...more,
  });
}

describe("from threat to waves", () => {
  test.each<[Partial<Encounter>, string]>([
    [{}, "w1×1.00 w2×1.10"],
    [{ intensity: 2 }, "w2×1.30 w2×1.30"],
    [{ intensity: 9 }, "w2×1.30 w2×1.30"],
    [{ tag: "elite" }, "w1×1.20 w2×1.30"],
    [{ tag: "elite", intensity: 2 }, "w2×1.80 w2×1.80"],
    [{ garrisoned: true }, "w1×1.00 w2×1.10 w2×1.10"],
    [{ tag: "boss", faction: "Orcs" }, "w1×1.00 w2×1.10 w4×1.00"],
    [{ tag: "boss", faction: "Strangers" }, "w1×1.00 w2×1.10 w3×1.50"],
    [{ combatIntensity: 1.4 }, "w1×1.10 w2×1.21"],
  ])("%j sends %s", (encounter, waves) => {
    const planned = setupFor(encounter).waves.map(
      ({ wave, modifier }) => `${wave.wave_id}×${modifier.toFixed(2)}`,
    );
    expect(planned.join(" ")).toBe(waves);
  });

  test("the boss is marked alongside the last wave", () => {
    const game = battleRules.start(setupFor({ tag: "boss" }), 1);
    play(game, END);
    expect(game.marks.map(({ kind }) => kind)).toEqual(["a", "king"]);
  });

  test("a defence is fought around a keep, with spells only if someone knows them", () => {
    const game = battleRules.start(setupFor({ defence: true }), 1);
    expect([game.banner.health, game.board.map.biome]).toEqual([50, "swamp"]);
    expect(refusal(game, cast("ward", game.banner.tile.point))).toBe("unknown_spell");
  });

  test("a skirmish sets the team, its level and its health", () => {
    const { squads } = battleRules.start(
      setupOf(content, { team: ["magic", "magic"], level: 2, health: 0.6 }),
      1,
    );
    expect(squads).toMatchObject(Array(2).fill({ health: 15, profile: { role: "magic", maxHealth: 25 } }));
  });
});

describe("a siege", () => {
  function inCamp(gold: number) {
    const game = battleFrom(
      ". . B . 2 . m x",
      { m: { max_health: 1 } },
      { waves: [{}, {}], skirmish: { siege: true } },
    );
    play(game, END, END, END);
    expect(game.marks).toEqual([]);
    play(game, attack(2, 6));
    game.loot = { ...game.loot, gold };
    return game;
  }

  test("marks a wave only once the one before is complete and camp is broken", () => {
    const game = inCamp(0);
    expect([game.inCamp, game.marks, refusal(game, END)]).toEqual([true, [], "in_camp"]);
    play(game, { type: "break_camp" });
    expect([game.marks.length, refusal(game, { type: "repair" })]).toEqual([1, "not_in_camp"]);
  });

  test("in camp the downed get up, and loot buys health, levels, repairs and mana", () => {
    const game = inCamp(9);
    game.banner.health = 25;
    game.mana = 0;
    play(
      game,
      { type: "heal", squad: 1 },
      { type: "train", squad: 2 },
      { type: "repair" },
      { type: "restore_mana" },
    );
    expect(game.squads.map(({ health, profile }) => [health, profile.rank])).toEqual([
      [11, 1],
      [25, 2],
      [1, 1],
    ]);
    expect([at(game, 2).health, game.mana, game.loot.gold]).toEqual([30, 10, 0]);
  });

  test("nothing is sold that is not needed or cannot be paid for", () => {
    const game = inCamp(1);
    expect([1, 2, 4].map((squad) => refusal(game, { type: "heal", squad }))).toEqual([
      "not_enough_gold",
      "not_needed",
      "no_such_squad",
    ]);
    expect(battleRules.actions(game)).toEqual([{ type: "break_camp" }]);
  });
});
