import fc from "fast-check";
import { expect, test } from "vitest";
import { factionOf, intensitiesOf, mobOf, siegeWaves, waveOf } from "../../src/battle/content.ts";
import { encounterSetup } from "../../src/battle/encounter.ts";
import { type BattleSetup, battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { winChance } from "../../src/battle/strength.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import { playOut } from "../../src/bots/bot.ts";
import { sumBy } from "../../src/core/numbers.ts";
import { createRandom } from "../../src/core/random.ts";
import { basePack, packWith } from "../support/packs.ts";
import { baseEncounters } from "./arbitrary-battles.ts";

const { army, battle } = basePack;

function wins(setup: BattleSetup, seed: number): boolean {
  const state = battleRules.start(setup, seed);
  playOut(battleRules, state, greedyBattleBot, createRandom(seed, "bot"), { maxTurns: 300 });
  return state.outcome?.won ?? false;
}

test.each(["Gremlins", "Cultists", "Necromancers", "Bandits", "Orcs", "Beasts"])(
  "%s have five mobs, waves and a boss of their own",
  (id) => {
    const drawn = battle.mobs.filter((mob) => factionOf(battle, mob) === id && mob.spawn_weight > 0);
    const { specific_mobs } = waveOf(
      battle,
      battle.settings.factions.find((faction) => faction.id === id)?.bossWave ?? "",
    );
    expect(drawn.length).toBeGreaterThanOrEqual(5);
    expect(intensitiesOf(battle, id)).not.toEqual(battle.settings.intensities);
    expect(specific_mobs.filter((boss) => mobOf(battle, boss).second_phase)).toHaveLength(1);
    expect(new Set(specific_mobs.map((boss) => factionOf(battle, mobOf(battle, boss))))).toEqual(
      new Set([id]),
    );
  },
);

test("the siege has ten waves and ends with the chief", () => {
  const waves = siegeWaves(battle);
  expect(waves).toHaveLength(10);
  expect(waves.at(-1)?.specific_mobs).toContain("gremlin_chief");
});

test("the chief, whom packs name without defining him, has the numbers that they count on", () => {
  expect(mobOf(battle, "gremlin_chief")).toMatchObject({
    max_health: 40,
    movement: 2,
    attack_damage: 10,
    attack_range: 1,
    defense: 2,
    tier: 3,
    abilities: ["scratch", "guard"],
  });
});

test("a pack with its own mobs and waves keeps every faction's boss encounter, and its own siege", () => {
  const pack = packWith({
    "mob_data.json": [{ mob_id: "imp" }],
    "wave_data.json": [
      { wave_id: "imps", wave_number: 2 },
      { wave_id: "finale", wave_number: 10, specific_mobs: ["gremlin_chief"] },
    ],
  });
  const setupOf = (skirmish: object) => skirmishSetup(pack.army, pack.battle, skirmishSchema.parse(skirmish));
  const sent = ({ waves }: BattleSetup) =>
    waves.flatMap(({ wave, candidates }) => [
      ...wave.specific_mobs,
      ...candidates.map(({ mob }) => mob.mob_id),
    ]);
  for (const { id } of battle.settings.factions) {
    const factions = sent(setupOf({ faction: id, tag: "boss" })).map((mob) =>
      factionOf(pack.battle, mobOf(pack.battle, mob)),
    );
    expect(new Set(factions)).toEqual(new Set([id]));
  }
  const siege = setupOf({ siege: true });
  expect(siege.waves.map(({ wave }) => wave.wave_id)).toEqual(["imps", "finale"]);
  expect(wins(siege, 1)).toBe(true);
});

test("winChance tells likely wins from likely losses", () => {
  const fights = fc.sample(baseEncounters, { seed: 1, numRuns: 150 }).map((encounter, seed) => ({
    chance: winChance(army, battle, encounter),
    won: wins(encounterSetup(army, battle, encounter), seed),
  }));
  for (const likely of [true, false]) {
    const group = fights.filter(({ chance }) => chance > 0.5 === likely);
    expect(Math.abs(sumBy(group, ({ chance, won }) => chance - Number(won)) / group.length)).toBeLessThan(
      0.12,
    );
  }
});
