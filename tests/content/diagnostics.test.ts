import { expect, test } from "vitest";
import { loadPack } from "../../src/content/load-pack.ts";
import { baseFiles, load } from "../support/packs.ts";
import { errors, said } from "./support.ts";

test("the base pack has no errors and no warnings", () => {
  expect(loadPack(baseFiles).diagnostics.filter(({ severity }) => severity !== "note")).toEqual([]);
});

test("an unknown field gets a warning at its key, with the fix", () => {
  const { pack, diagnostics } = load({ "a.json": '{\n  "target_score": 500,\n  "maxMoves": 9\n}' });
  expect(pack).toBeDefined();
  expect(diagnostics).toEqual([
    {
      severity: "warning",
      file: "a.json",
      line: 3,
      column: 3,
      path: ["maxMoves"],
      message: "The field `maxMoves` is unknown and is ignored. Did you mean `max_moves`?",
    },
  ]);
});

test("a problem keeps its path under the main spelling", () => {
  expect(load({ "a.json": { moves: 0 } }).diagnostics).toMatchObject([
    { line: 2, column: 12, path: ["max_moves"] },
  ]);
});

test("fields without effect get one note a file", () => {
  const difficulties = ["Easy", "Medium"].map((name) => ({ name, aiCompetence: 1 }));
  expect(said({ "difficultyconfig.json": { difficulties } })).toEqual([
    "difficultyconfig.json:5:7: note: `aiCompetence` has no effect in this game.",
  ]);
});

test("every problem is reported at once, within a file and across files", () => {
  const waves = `[
    { "wave_id": "a", "wave_number": 1, "spawn_pattern": "mixd" },
    { "wave_id": "b", "wave_number": 2, "specific_mobs": ["gremlin_basik"] },
    { "wave_id": "b", "wave_number": 3, "max_mobs": 201 },
    { "wave_id": "d", "wave_number": 2 }
  ]`;
  const level = { max_moves: "many", layout: ["000", "0Q0", "000"] };
  expect(errors({ "wave_data.json": waves, "a.json": level, "spells.json": "{" })).toEqual([
    'a.json:2:16: error: `max_moves` must be a whole number from 1 to 999, not "many".',
    expect.stringMatching(/^a.json:5:5: error: Layout row 2/),
    "spells.json:1:2: error: A closing } is missing.",
    'wave_data.json:2:58: error: `[0].spawn_pattern` must be "random", "mixed" or "boss", not "mixd". Did you mean `mixed`?',
    "wave_data.json:3:59: error: No mob is called `gremlin_basik`. Did you mean `gremlin_basic`?",
    "wave_data.json:4:18: error: The wave `b` is repeated: it is already on line 3. Rename or remove one.",
    "wave_data.json:4:53: error: `[2].max_mobs` must be a whole number from 0 to 200, not 201.",
    expect.stringMatching(/^wave_data.json:5:38: error: /),
  ]);
});

test("an error in a layout that is one text points at its row", () => {
  const text = '{ "layout": "0 0 0\\r\\n\\n0 0 0\\n0 Q 0\\n0 0 0" }';
  expect(load({ "a.json": text }).diagnostics).toMatchObject([{ line: 1, column: text.indexOf("0 Q") + 1 }]);
});

test.each([
  [{ "mob_data.json": {} }, "The file must be a list, not an object."],
  [{ "mob_data.json": [{ tier: 1 }] }, "`[0].mob_id` is missing. Add it, as text."],
  [{ "mob_data.json": [{ mob_id: " " }] }, "`[0].mob_id` must not be empty."],
  [{ "spreaders.json": { kinds: [{ id: "a", color: "red" }] } }, 'Write a colour as "#RRGGBB".'],
  [{ "a.json": { layout: true } }, "`layout` must be text or a list"],
  [{ "a.json": { layout: [[0, null, 0]] } }, "`layout[0][1]` must be text or a number, not null."],
  [{ "a.json": { hard_reveals: { ice: { type: "tile", value: 9 } } } }, "from 1 to 6, not 9."],
  [{ "a.json": { hard_reveals: { ice: { type: "gem" } } } }, 'must be "tile" or "collectible", not "gem".'],
  [{ "a.json": { moves: 3 }, "levels/a.json": { moves: 4 } }, "the same name as `a.json`"],
])("errors are in plain words: %j", (contents, message) => {
  expect(errors(contents)).toEqual([expect.stringContaining(message)]);
});

test("an id that the rules forgive gets their warning, with the fix", () => {
  const lines = said({
    "overworldconfig.json": { strategyBonuses: { Aggressor: {} } },
    "encounterdata.json": { factions: { Orcs: { strategy: "Agressor" } } },
  });
  expect(lines).toContainEqual(expect.stringMatching(/warning: .*Did you mean `Aggressor`\?$/));
});

test("a foreign JSON file is skipped with a note, and is an error alone", () => {
  const foreign = { "world_map.json": { world_map: { title: "Map" } } };
  expect(said({ ...foreign, "a.json": { moves: 20 } })).toEqual([
    expect.stringMatching(/^world_map.json:1:1: note: /),
  ]);
  expect(said(foreign)).toEqual([expect.stringMatching(/^world_map.json:1:1: error: Nothing to load/)]);
  expect(said({ "notes.txt": "" })).toEqual([expect.stringMatching(/^error: Nothing to load/)]);
});

test("a pack file under the wrong name gets a warning that gives the right one", () => {
  expect(said({ "mobs.json": [{ mob_id: "rat", tier: 1 }], "a.json": { moves: 20 } })).toEqual([
    expect.stringMatching(/^mobs.json:1:1: warning: .*`mob_data.json`/),
  ]);
});

test("a message cannot steer the terminal", () => {
  expect(said({ "a.json": { max_moves: 20, "\u001b[2J\n": 1 } })).toEqual([
    expect.stringContaining("\\u001b[2J\\u000a"),
  ]);
});

test("a misspelled default faction is blamed, and not the waves that draw on it", () => {
  expect(errors({ "battle.json": { defaultFaction: "gremlins" } })).toEqual([
    "battle.json:2:21: error: The default faction `gremlins` has no mobs. Did you mean `Gremlins`?",
  ]);
});
