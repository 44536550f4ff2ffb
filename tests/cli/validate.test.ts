import { join } from "node:path";
import { expect, test } from "vitest";
import { inspectPack } from "../../src/cli/files.ts";
import { zipPack } from "../../src/content/zip.ts";
import { filesOf } from "../support/packs.ts";
import { encroach, scratchFolder } from "./encroach.ts";

const places = (path: string) => inspectPack(path).diagnostics.map(({ severity, file }) => [severity, file]);

test("a warning fails only under --strict, and --explain lists what came from the base", async () => {
  const folder = scratchFolder({ "a.json": '{ "max_moves": 20,\n  "targt": 5 }' });
  const [plain, strict] = await Promise.all([
    encroach("validate", folder, "--explain"),
    encroach("validate", folder, "--strict"),
  ]);
  expect([plain.status, strict.status]).toEqual([0, 1]);
  expect(plain.stdout).toContain("mob_data.json: the whole file");
  expect(strict.stdout).toBe(
    `${join(folder, "a.json")}:2:3: warning: The field \`targt\` is unknown and is ignored. Did you mean \`target\`?\n` +
      "Checked 1 file: 1 warning.\n",
  );
});

test("--json gives the diagnostics of every path, zips included", async () => {
  const folder = scratchFolder({
    "pack.zip": zipPack(filesOf({ "pack/levels/a.json": { moves: 0 } })),
    "b.json": "{",
  });
  const { status, stdout } = await encroach(
    "validate",
    join(folder, "pack.zip"),
    join(folder, "b.json"),
    "--json",
  );
  expect(status).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { severity: "error", file: join(folder, "pack.zip/levels/a.json"), line: 2, column: 12 },
    { severity: "error", file: join(folder, "b.json"), line: 1, column: 2 },
  ]);
});

test("a path that does not exist is bad usage", async () => {
  const { status, stderr } = await encroach("validate", "no-such-pack");
  expect(status).toBe(2);
  expect(stderr).toMatch(/Cannot open no-such-pack: no such file or directory.\n$/);
});

test("a foreign file named on its own is an error, as is a folder with nothing of ours", () => {
  const folder = scratchFolder({ "map.json": '{ "map": 1 }', "spreaders.json": "{}", "empty/notes.txt": "" });
  expect(places(join(folder, "map.json"))).toEqual([["error", join(folder, "map.json")]]);
  expect(places(join(folder, "empty"))).toEqual([["error", join(folder, "empty")]]);
});

test("part of a pack is checked with the files around it", () => {
  const folder = scratchFolder({
    "mob_data.json": '[{ "mob_id": "rat", "colour": 1 }]',
    "wave_data.json": '[{ "wave_id": "a", "wave_number": 1, "specific_mobs": ["rat"] }]',
    "spreaders.json": '{ "kinds": [{ "id": "moss", "pattern": "knight" }] }',
    "levels/a.json": '{ "spreader_type": "moss" }',
    "levels/b.json": "broken",
  });
  expect(inspectPack(join(folder, "wave_data.json")).pack?.battle.mobs[0]?.mob_id).toBe("rat");
  const { pack } = inspectPack(join(folder, "levels/a.json"));
  expect(pack?.levels.map(({ name }) => name)).toEqual(["a"]);
  expect(pack?.spreaders.kinds[0]).toMatchObject({ id: "moss", pattern: "knight" });
});

test("content under a wrong ending or in a wrong folder is a warning, and other files are not", () => {
  const level = JSON.stringify({ max_moves: 13 });
  const folder = scratchFolder({
    "data/wave_data.json": "[]",
    "levels/a.json": level,
    "levels/b.jsonc": level,
    "levels/world_2/c.json": level,
    "mob_data.json.txt": "[]",
    "tsconfig.jsonc": '{ "include": [] }',
  });
  const warnings = inspectPack(folder).diagnostics.filter(({ severity }) => severity === "warning");
  expect(warnings.map(({ file, message }) => [file, message])).toEqual([
    [join(folder, "data/wave_data.json"), expect.stringContaining("only at the top")],
    [join(folder, "levels/b.jsonc"), expect.stringContaining("Rename it to `b.json`")],
    [join(folder, "levels/world_2/c.json"), expect.stringContaining("directly in `levels/`")],
    [join(folder, "mob_data.json.txt"), expect.stringContaining("Rename it to `mob_data.json`")],
  ]);
});

test.each(["", "Levels", "Levels/battle.json"])(
  "a level named like a pack's file is a level in `%s`",
  (part) => {
    const folder = scratchFolder({ "Levels/battle.json": JSON.stringify({ max_moves: 13 }) });
    const { pack, diagnostics } = inspectPack(join(folder, part));
    expect(diagnostics).toEqual([]);
    expect(pack?.levels.map(({ name }) => name)).toEqual(["battle"]);
  },
);
