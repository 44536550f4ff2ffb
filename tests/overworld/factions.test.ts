import { describe, expect, test } from "vitest";
import { levelAt } from "../../src/army/squad.ts";
import type { Archetype } from "../../src/overworld/files/overworld-config.ts";
import { formatWorld } from "../../src/overworld/notation.ts";
import { conquer } from "../../src/overworld/systems/conquest.ts";
import { chooseIntent, scoreIntents } from "../../src/overworld/systems/scoring.ts";
import { spawnChance } from "../../src/overworld/systems/territory.ts";
import { squadsOf, territoryOf, threatsOf } from "../../src/overworld/world.ts";
import { type Change, endTurns, faction, landsWith, node, ofType, worldFrom } from "./lands.ts";

describe("intent scores", () => {
  const { config } = landsWith();
  const plain: Archetype = { expansionBonus: 0, fortificationBonus: 0, raidingBonus: 0, retreatPenalty: 0 };
  const scores = (strength: number, territory: number, bonuses?: Partial<Archetype>) =>
    scoreIntents(config, { ...plain, ...bonuses }, strength, territory);

  test("Expand: when strong, below two thirds of the largest territory, and not at the largest", () => {
    expect([scores(7, 19), scores(6, 19), scores(7, 20), scores(7, 30)].map(({ expand }) => expand)).toEqual([
      8, 3, 5, -5,
    ]);
    expect(scores(6, 20, { expansionBonus: 2 }).expand).toBe(2);
  });

  test("Fortify: a base value, and more when weak", () => {
    expect(
      [scores(3, 1), scores(2, 1), scores(3, 1, { fortificationBonus: 1 })].map(({ fortify }) => fortify),
    ).toEqual([2, 8, 3]);
  });

  test("Raid: nothing at all unless strong, and more when very strong", () => {
    expect([6, 7, 10, 11].map((strength) => scores(strength, 1, { raidingBonus: 4 }).raid)).toEqual([
      0, 4, 4, 13,
    ]);
  });

  test("Retreat: when critical, less with a small territory, minus the archetype's penalty", () => {
    const all = [scores(2, 2), scores(1, 2), scores(1, 1), scores(1, 2, { retreatPenalty: -2 })];
    expect(all.map(({ retreat }) => retreat)).toEqual([0, 9, 4, 11]);
  });

  test("ties go to Expand, Fortify, Raid, then Retreat", () => {
    const choice = (strength: number, bonuses: Partial<Archetype>) =>
      chooseIntent(config, { ...plain, ...bonuses }, strength, 2);
    expect(choice(7, { fortificationBonus: 6, raidingBonus: 8, retreatPenalty: -8 })).toBe("expand");
    expect(choice(7, { fortificationBonus: 7, raidingBonus: 9, retreatPenalty: -9 })).toBe("fortify");
    expect(choice(7, { raidingBonus: 9, retreatPenalty: -9 })).toBe("raid");
  });

  test("a faction idles when every score is below the threshold", () => {
    expect(chooseIntent(config, plain, 5, 25)).toBe("fortify");
    expect(chooseIntent(config, { ...plain, fortificationBonus: -0.5 }, 5, 25)).toBe("idle");
  });
});

describe("factions", () => {
  const always: Change = ({ config }) => {
    config.spawnProbabilities = { expansionThreatSpawnChance: 100, fortifyThreatSpawnChance: 100 };
  };

  test("factions expand into unclaimed, walkable territory, a tile a tick", () => {
    const world = worldFrom(`
      G1 , , N1
      ,  ^ ~ n
      ?t , , H`);
    faction(world).intent = "expand";
    expect(ofType(endTurns(world, 5), "faction_expanded")).toHaveLength(3);
    expect(formatWorld(world)).toBe(["G1  g   g   N1", "g   ^   ~   n", "?t  ,   ,   H"].join("\n"));
  });

  test("a territory stops at the largest size, and leans towards the home town", () => {
    const world = worldFrom(", , , G1 , , , , H", ({ config, rules }) => {
      config.factionAI.maxTerritorySize = 3;
      rules.factions.advanceChance = 100;
    });
    faction(world).intent = "expand";
    endTurns(world, 5);
    expect(formatWorld(world).replace(/ +/g, " ")).toBe(", , , G1 g g , , H");
  });

  test("new threats have intensity 1 to 3", () => {
    const world = worldFrom(`G1 ${", ".repeat(40)}H`, always);
    faction(world).intent = "expand";
    const spawned = ofType(endTurns(world, 20), "threat_spawned");
    expect(spawned).toHaveLength(20);
    expect(new Set(spawned.map((event) => event.node.intensity))).toEqual(new Set([1, 2, 3]));
  });

  test("a faction pays for each threat, and skips those that it cannot afford", () => {
    const world = worldFrom("G1 , , , , , , , , H", (lands) => {
      always(lands);
      lands.rules.factions.stockpile.wood = 10;
      lands.rules.factions.stockpileGrowth.wood = 4;
    });
    faction(world).intent = "expand";
    const spawns = [1, 2, 3, 4, 5].map(() => ofType(endTurns(world), "threat_spawned").length);
    expect(spawns).toEqual([1, 0, 1, 0, 1]);
    expect(faction(world).stockpile.wood).toBe(0);
  });

  test("pressure scales spawn chances, up to certainty", () => {
    const world = worldFrom(
      "G1 H",
      ({ config }) => {
        config.spawnProbabilities = { expansionThreatSpawnChance: 20, fortifyThreatSpawnChance: 70 };
      },
      { difficulty: "Cruel" },
    );
    expect([
      spawnChance(world, faction(world).id, "expand"),
      spawnChance(world, faction(world).id, "fortify"),
    ]).toEqual([0.4, 1]);
  });

  test("factions fortify: they gain strength, spawn at home and create garrisons", () => {
    const world = worldFrom("G1 g , , , H", (lands) => {
      always(lands);
      lands.rules.factions.garrisonChance = 100;
    });
    Object.assign(faction(world), { intent: "fortify", strength: 19 });
    endTurns(world, 2);
    expect(faction(world).strength).toBe(21);
    expect(threatsOf(world).map(({ position }) => position[0])).toEqual([0, 1]);
    const garrisons = threatsOf(world).flatMap(({ id }) => squadsOf(world, id));
    expect(garrisons.map(({ experience }) => levelAt(world.setup.army, experience))).toEqual([2, 2]);
    expect(garrisons.every(({ units }) => units.length === 3 || units.length === 4)).toBe(true);
  });

  test("a faction scores again every `defaultIntentTickDuration` ticks", () => {
    const world = worldFrom("G1 , , , , , , H", ({ config }) => {
      config.factionAI.defaultIntentTickDuration = 3;
    });
    faction(world).strength = 1;
    const intents = [1, 2, 3, 4, 5, 6].map(() => endTurns(world) && faction(world).intent);
    expect(intents).toEqual(["idle", "idle", "fortify", "fortify", "fortify", "expand"]);
  });

  test("Retreat gives up the outermost tile, but never the last", () => {
    const world = worldFrom(`
      G1 g g , H
      g  , , , ,`);
    faction(world).intent = "retreat";
    expect(ofType(endTurns(world, 5), "faction_retreated").map(({ tile }) => tile)).toEqual([
      [2, 0],
      [0, 1],
      [1, 0],
    ]);
    expect(territoryOf(world, faction(world).id)).toEqual([[0, 0]]);
  });

  test("a destroyed threat costs 1 strength, and a faction scores again on turning weak", () => {
    const world = worldFrom("G1 G1 G1 , , H");
    faction(world).strength = 4;
    conquer(world, node(world, [2, 0]));
    expect(faction(world)).toMatchObject({ strength: 3, intent: "idle" });
    conquer(world, node(world, [1, 0]));
    expect(faction(world)).toMatchObject({ strength: 2, intent: "fortify" });
  });

  test("a faction dies with its last threat: its land and places go free, and its raids disband", () => {
    const world = worldFrom("G1 g G2t N1 H");
    faction(world).intent = "raid";
    endTurns(world);
    expect(world.raids).toHaveLength(1);
    conquer(world, node(world, [0, 0]));
    expect(formatWorld(world).replace(/ +/g, " ")).toBe(", , ?t N1 H");
    expect(world.raids).toEqual([]);
    expect(endTurns(world, 3).filter((event) => "faction" in event)).toEqual([]);
    expect(faction(world).alive).toBe(false);
  });
});
