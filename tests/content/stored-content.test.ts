import { expect, test } from "vitest";
import { packFromSources } from "../../src/content/load-pack.ts";
import type { Sources } from "../../src/content/pack.ts";
import { basePack } from "../support/packs.ts";
import { baseJson, errors } from "./support.ts";

/** As a release that took these files for sound would have stored them. */
function stored(files: Record<string, unknown>, base = basePack.sources.base): Sources {
  return { base, pack: Object.entries(files).map(([file, json]) => ({ file, text: JSON.stringify(json) })) };
}

test("stored content opens although a review calls it wrong", () => {
  const files = {
    "wave_data.json": ["a", "b"].map((id) => ({ wave_id: id, wave_number: 1 })),
    "units.json": { levels: { experience: [50, 40] } },
  };
  expect(errors(files)).toEqual([expect.stringContaining("both wave number 1")]);
  const { battle, army } = packFromSources(stored(files));
  expect(battle.waves.slice(0, 2).map(({ wave_number }) => wave_number)).toEqual([1, 1]);
  expect(army.levels.experience).toEqual([50, 40]);
});

const nodesThatAre = (threats: boolean) => ({
  nodes: baseJson("nodeDefinitions.json").nodes.filter(
    ({ category }: { category: string }) => (category === "threat") === threats,
  ),
});

test.each([
  ["must be a whole number", { "spells.json": { maxMana: "plenty" } }],
  ["No mob is called", { "wave_data.json": [{ wave_id: "a", wave_number: 1, specific_mobs: ["nobody"] }] }],
  ["nothing to draw", { "wave_data.json": [{ wave_id: "a", wave_number: 1, allowed_mob_tiers: [99] }] }],
  [
    "no possible amount",
    { "loot_tables.json": [{ id: "a", drops: [{ resource: "gold", least: 2, most: 1 }] }] },
  ],
  ["no possible value", { "campaign.json": { factions: { startStrength: { lowest: 2, highest: 1 } } } }],
  ["No place can be the home town", { "nodeDefinitions.json": nodesThatAre(true) }],
  ["No faction has a threat", { "nodeDefinitions.json": nodesThatAre(false) }],
  ["default difficulty is missing", { "difficultyconfig.json": { defaultDifficulty: "Nightmare" } }],
])("stored content that cannot be played is refused: %s", (cause, files) => {
  expect(errors(files)).not.toEqual([]);
  expect(() => packFromSources(stored(files))).toThrow(cause);
});

test("a stored level that cannot be played takes no other level with it", () => {
  const { levels } = packFromSources(
    stored({ "a.json": { layout: "0 X 0\nX 0 X\n0 X 0" }, "b.json": { moves: 5 } }),
  );
  expect(levels.map(({ name }) => name)).toEqual(["b"]);
});

test("a file that stored content predates has its value when absent, and a level of that name stays a level", () => {
  const older = basePack.sources.base.filter(({ file }) => file !== "spreaders.json");
  expect(packFromSources(stored({}, older)).spreaders).toEqual({ kinds: [] });

  const sources = stored({ "spreaders.json": { moves: 7 } }, older);
  const pack = packFromSources(sources);
  expect(pack.levels).toMatchObject([{ name: "spreaders", maxMoves: 7 }]);
  expect(pack.sources).toEqual(sources);
});
