import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { readFiles } from "../../src/cli/files.ts";
import { editJson } from "../../src/content/json/edit-json.ts";
import { loadPack } from "../../src/content/load-pack.ts";
import type { Json } from "../../src/core/json.ts";
import { required } from "../../src/core/required.ts";
import { baseFiles } from "../support/packs.ts";
import { encroach, scratchFolder } from "./encroach.ts";

const GUIDE = readFileSync(new URL("../../docs/modding.md", import.meta.url), "utf8");
const BLOCKS = /(?<lead>.*)\n\n```(?<language>\w+)\n(?<code>[^`]*)```/g;
const INSTRUCTION = /^(?<verb>Save as|Add to|Set) (`(?<field>[\w.]+)` in )?`(?<file>[\w/.]+)`:$/;

/** Does to the pack what the line before a snippet tells the reader to do. */
function follow(folder: string, lead: string, code: string): void {
  const { verb, field, file = "" } = required(INSTRUCTION.exec(lead)?.groups, `instruction in "${lead}"`);
  const target = join(folder, file);
  const path = field?.split(".") ?? [];
  const set = (at: (string | number)[], value: Json) =>
    writeFileSync(target, editJson(readFileSync(target), at, value));
  if (verb === "Save as") writeFileSync(target, code);
  else if (verb === "Set") set(path, JSON.parse(code));
  else if (code.startsWith("{")) {
    for (const entry of JSON.parse(`[${code}]`)) set([...path, Number.MAX_SAFE_INTEGER], entry);
  } else {
    for (const [name, entry] of Object.entries<Json>(JSON.parse(`{${code}}`))) set([...path, name], entry);
  }
}

test("following the modding guide gives a sound pack with its level, wave and faction", async () => {
  const folder = join(scratchFolder(), "my-pack");
  for (const { groups: { lead = "", language, code = "" } = {} } of GUIDE.matchAll(BLOCKS)) {
    if (language === "json") follow(folder, lead, code);
    const lines = language === "sh" ? code.trim().split("\n") : [];
    for (const line of lines.filter((command) => !command.startsWith("encroach play"))) {
      const words = line.split(" ").map((word) => word.replace(/^my-pack/, () => folder));
      const briefly = {
        simulate: ["--runs", "1"],
        tune: ["--runs", "100"],
        audit: ["--runs", "1", "--arena", "campaigns"],
      };
      const [, few] = Object.entries(briefly).find(([command]) => command === words[1]) ?? [];
      const { status, stdout, stderr } = await encroach(
        ...words.slice(1),
        ...(few ? [...few, "--workers", "1"] : []),
      );
      expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    }
  }

  const pack = required(loadPack(baseFiles, readFiles(folder)).pack, "pack");
  expect(pack.levels.at(-1)?.title).toBe("The Web");
  expect(pack.battle.waves.map(({ wave_id }) => wave_id)).toContain("stragglers");
  const { world } = campaignRules.start(campaignSetup(pack), 1);
  expect(world.factions.map(({ name }) => name)).toContain("Spiders");
  expect(world.nodes.map(({ name }) => name)).toContain("The Great Web");
}, 180_000);
