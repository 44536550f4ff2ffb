import { expect, test } from "vitest";
import { factionOf, intensitiesOf, siegeWaves } from "../../src/battle/content.ts";
import { packFromSources } from "../../src/content/load-pack.ts";
import type { Pack } from "../../src/content/pack.ts";
import { basePack, load, packWith } from "../support/packs.ts";
import { baseJson, said } from "./support.ts";

const RAT = { mob_id: "rat", tier: 1 };

function mobsOf({ battle }: Pack, faction: string): string[] {
  return battle.mobs
    .filter((mob) => factionOf(battle, mob) === faction && !mob.borrowed)
    .map((mob) => mob.mob_id);
}

test("a pack's levels replace the base's, from its root or from levels/, in order of number", () => {
  const pack = packWith({
    "level_10.json": { moves: 5 },
    "levels/level_9.json": { moves: 5 },
    "z.json": { level: 2 },
  });
  expect(pack.levels.map(({ name }) => name)).toEqual(["z", "level_9", "level_10"]);
  expect(pack.battle).toEqual(basePack.battle);
});

test("a missing setting comes from the base, and a table is replaced whole", () => {
  const { pack, fromBase } = load({
    "influenceconfig.json": { suppression: { nodeTypeMultipliers: { town: 2 } } },
  });
  const base = basePack.overworld.influence;
  expect(pack?.overworld.influence).toEqual({
    ...base,
    suppression: { ...base.suppression, nodeTypeMultipliers: { town: 2 } },
  });
  expect(fromBase).toContainEqual({
    file: "influenceconfig.json",
    what: "the setting suppression.growthPenalty",
  });
  expect(fromBase).toContainEqual({ file: "mob_data.json", what: "the whole file" });
});

test("an id that nothing defines is borrowed with all it needs, as a note", () => {
  const files = {
    "mob_data.json": [RAT],
    "wave_data.json": [{ wave_id: "boss", wave_number: 1, specific_mobs: ["gremlin_chief"] }],
    "abilities.json": [],
  };
  const { battle } = packWith(files);
  expect(battle.mobs.find((mob) => mob.mob_id === "gremlin_chief")).toMatchObject({ borrowed: true });
  expect(battle.abilities.map(({ id }) => id)).toContain("guard");
  expect(siegeWaves(battle).map((wave) => wave.wave_id)).toEqual(["boss"]);
  expect(said(files)).toContain(
    "wave_data.json:6:7: note: The pack has no mob `gremlin_chief`, so it is borrowed from the base pack.",
  );
});

test("a faction left without mobs keeps its base mobs", () => {
  const pack = packWith({ "mob_data.json": [{ ...RAT, faction: "Orcs" }] });
  expect(mobsOf(pack, "Orcs")).toEqual(["rat"]);
  expect(mobsOf(pack, "Bandits")).toEqual(mobsOf(basePack, "Bandits"));
  expect(mobsOf(pack, "Gremlins")).toEqual(mobsOf(basePack, "Gremlins"));
});

test("base mobs stay with their faction when a pack changes the default one", () => {
  const pack = packWith({ "battle.json": { defaultFaction: "Orcs" } });
  expect(mobsOf(pack, "Orcs")).toEqual(mobsOf(basePack, "Orcs"));
});

test("base entries for a faction that the pack does not have are left out, but the siege keeps its own", () => {
  const files = { "encounterdata.json": { factions: { Orcs: { strategy: "Aggressor" } } } };
  const pack = packWith(files);
  const { nodes, encounters } = pack.overworld;
  const owners = [...nodes.nodes, ...encounters.encounterDefinitions].flatMap(
    ({ factionId }) => factionId ?? [],
  );
  expect(new Set(owners)).toEqual(new Set(["Orcs"]));
  expect(
    new Set(pack.battle.mobs.filter(({ borrowed }) => !borrowed).map((mob) => factionOf(pack.battle, mob))),
  ).toEqual(new Set(["Gremlins", "Orcs"]));
  expect(siegeWaves(pack.battle)).toEqual(siegeWaves(basePack.battle));
});

test("a pack with its own node types has the factions that they name", () => {
  const nodes = baseJson("nodeDefinitions.json").nodes.filter(
    ({ factionId = "Beasts" }: { factionId?: string }) => factionId === "Beasts",
  );
  const alone = packWith({ "nodeDefinitions.json": { nodes } });
  const borrowing = packWith({
    "nodeDefinitions.json": { nodes },
    "encounterdata.json": { factions: {}, encounterDefinitions: [] },
  });
  expect(Object.keys(alone.overworld.encounters.factions)).toEqual(["Beasts"]);
  expect(borrowing.overworld.encounters).toEqual(alone.overworld.encounters);
});

test("a level borrows the kinds of spreader that it names", () => {
  const { spreaders } = packWith({
    "spreaders.json": { kinds: [] },
    "a.json": { spreader_type: "Lava", layout: "0 0 0 0\nS 0 0 0\n0 0 0 S:blood\n0 0 0 0" },
  });
  expect(spreaders.kinds.map(({ id }) => id)).toEqual(expect.arrayContaining(["lava", "blood"]));
});

test("any text can be an id", () => {
  const ids = ["constructor", "__proto__", "12"];
  const { battle } = packWith({
    "mob_data.json": ids.map((id) => ({ mob_id: id })),
    "wave_data.json": [
      { wave_id: "toString", wave_number: 1, specific_mobs: ["constructor", "__proto__", 12] },
    ],
  });
  expect(battle.waves[0]?.specific_mobs).toEqual(ids);
});

test("a pack is plain data, and its sources make it again", () => {
  const pack = packWith({ "mob_data.json": [{ ...RAT, faction: "Orcs" }], "a.json": { moves: 7 } });
  expect(JSON.parse(JSON.stringify(pack))).toEqual(pack);
  expect(packFromSources(pack.sources)).toEqual(pack);
  expect(pack.hash).not.toBe(basePack.hash);
  expect(() => packFromSources({ base: [], pack: [] })).toThrow("The base pack lacks this.");
});

test("a default difficulty in another letter case is the one that the new campaign's dialog offers", () => {
  const difficulty = { defaultDifficulty: "BRUTAL", difficulties: [{ name: "Brutal" }] };
  expect(packWith({ "difficultyconfig.json": difficulty }).overworld.difficulty.defaultDifficulty).toBe(
    "Brutal",
  );
});

test.each([
  ["its own wave file", { "wave_data.json": [{ wave_id: "wave_2", wave_number: 1 }] }],
  ["its own common intensities", { "battle.json": { intensities: [{ waves: ["wave_1"] }] } }],
  ["its own orcs", { "mob_data.json": [{ ...RAT, faction: "Orcs" }] }],
])("a pack with %s has them fought, in place of the base's orc waves", (_, files) => {
  const { battle } = packWith(files);
  expect(intensitiesOf(battle, "Orcs")).toBe(battle.settings.intensities);
});

test("a pack that only changes the base's waves keeps each faction's own", () => {
  const { battle } = packWith({ "wave_data.json": baseJson("wave_data.json") });
  expect(intensitiesOf(battle, "Orcs")).toEqual(intensitiesOf(basePack.battle, "Orcs"));
  expect(intensitiesOf(battle, "Orcs")).not.toEqual(battle.settings.intensities);
});

test("a faction that battle.json does not list sends the common waves, not the default faction's own", () => {
  expect(intensitiesOf(basePack.battle, "Spiders")).toBe(basePack.battle.settings.intensities);
});

test("a pack that says what its commanders start with is not given the base's commanders", () => {
  const pack = packWith({ "campaign.json": { start: { squads: ["ranged"] } } });
  expect([pack.overworld.commanders.length, basePack.overworld.commanders.length > 0]).toEqual([0, true]);
});
