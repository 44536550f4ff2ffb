import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inspectPack } from "../../src/cli/files.ts";
import { basePack } from "../support/packs.ts";
import { encroach, scratchFolder } from "./encroach.ts";

test("a new pack is the base pack, with a schema wired up for each file", async () => {
  const folder = join(scratchFolder(), "my pack");
  expect((await encroach("init", folder)).status).toBe(0);

  const { pack, diagnostics, fromBase } = inspectPack(folder);
  expect(diagnostics.filter(({ severity }) => severity !== "note")).toEqual([]);
  expect(fromBase).toEqual([]);
  expect(pack?.hash).toBe(basePack.hash);

  const json = (...path: string[]) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));
  const level = `levels/${basePack.levels[0]?.name}.json`;
  expect(json("levels", json(level).$schema).properties.max_moves.default).toBe(20);
  expect(json(json("battle.json").$schema).required).toBeUndefined();
  const wired: { fileMatch: string[]; url: string }[] = json(".vscode/settings.json")["json.schemas"];
  const mobs = wired.find(({ fileMatch }) => fileMatch.includes("/mob_data.json"));
  expect(json(mobs?.url ?? "").items.required).toEqual(["mob_id"]);
});

test("it overwrites nothing, and then writes nothing", async () => {
  const folder = scratchFolder({ "wave_data.json": "mine" });
  const { status, stderr } = await encroach("init", folder);
  expect(status).toBe(2);
  expect(stderr).toContain("already has wave_data.json");
  expect(readdirSync(folder)).toEqual(["wave_data.json"]);
  expect(readFileSync(join(folder, "wave_data.json"), "utf8")).toBe("mine");
});
