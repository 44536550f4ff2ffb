import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPack } from "../../src/cli/files.ts";
import { openSource } from "../../src/cli/source.ts";
import { battleSubject } from "../../src/cli/subjects/battle.ts";
import { fieldKeysOf } from "../../src/cli/sweep/apply-settings.ts";
import { planTargets } from "../../src/cli/targets/plan-targets.ts";
import { tunableField } from "../../src/cli/tuning/tunable.ts";
import { encroach, scratchFolder } from "./encroach.ts";
import { run, runForJson } from "./in-process.ts";

const ALWAYS = '{ "target_score": 1 }';
const NEVER = '{ "target_score": 99999, "max_moves": 1 }';
const SHORT = '{\r\n\t"moves": 2, // few\r\n\t"target": 1500, "width": 6, "height": 6,\r\n}\r\n';

const flatCurve = (first: number, last: number, winRate: number) => ({
  points: [first, last].map((level) => ({ level, winRate })),
});

function packWith(targets: unknown, files: Record<string, string> = {}): string {
  return scratchFolder({ "targets.json": JSON.stringify(targets), ...files });
}

test("all that the base pack's targets name exists", () => {
  const planned = planTargets(openSource(), 1);
  expect(planned.filter((target) => "reason" in target)).toEqual([]);
  expect(planned.filter(({ kind }) => kind === "puzzle")).toHaveLength(60);
});

test("check tells what is met, missed and gone, with any number of workers", async () => {
  const folder = packWith(
    {
      curves: [{ ...flatCurve(1, 4, 0.9), tolerance: 0.2 }],
      levels: [
        { level: "level_1", medianTurns: { max: 1 } },
        { level: "levl_2", winRate: { min: 0.5 } },
      ],
      battles: [
        { name: "first wave", options: { wave: "wave_1" }, runs: 5, winRate: { min: 0.2 } },
        { options: { faction: "Elves" }, winRate: { min: 0.5 } },
        { options: { bot: "./mine.js" }, winRate: { min: 0.5 } },
        { options: { siege: true, intensity: 3 }, winRate: { min: 0.5 } },
      ],
    },
    { "levels/level_1.json": ALWAYS, "levels/level_2.json": NEVER },
  );
  const { status, message, json } = await runForJson("check", folder);
  expect([status, json.passed]).toEqual([1, false]);
  expect(message).toContain("level_2: the win rate should be 70.0% to 100.0%, and it is 0.0%.");
  const gone = (reason: string) => ({ verdict: "gone", reason: expect.stringContaining(reason) });
  expect(json.results).toMatchObject([
    { name: "level_1", verdict: "met", decided: true, runs: 32 },
    { name: "level_2", verdict: "missed", decided: true, runs: 32 },
    { name: "level_1", figure: "medianTurns", verdict: "met" },
    gone("Did you mean `level_2`?"),
    gone("No level is numbered 3–4."),
    { name: "first wave", runs: 5 },
    gone("There is no faction `Elves`."),
    gone("A target's bot is"),
    gone("not for a siege"),
  ]);
  const several = await encroach("check", folder, "--json", "--workers", "2");
  expect([several.status, JSON.parse(several.stdout)]).toEqual([1, json]);

  expect(await runForJson("check", folder, "--only", "level_1")).toMatchObject({
    status: 0,
    json: { passed: true },
  });
  expect(await runForJson("check", folder, "--only", "campaigns")).toMatchObject({ status: 2 });
  expect((await runForJson("check", join(folder, "levels"))).message).toContain("only part of a pack");
});

test("a pack without targets does not pass its check", async () => {
  expect(await runForJson("check", scratchFolder({ "ice.json": ALWAYS }))).toMatchObject({
    status: 1,
    json: null,
  });
});

test("a misspelt band fails the check, though the rest is met", async () => {
  const levels = [{ level: "level_1", winRate: { min: 0.5 }, medianTurn: { max: 0 } }];
  const folder = scratchFolder({ "levels/level_1.json": ALWAYS, "targets.json": JSON.stringify({ levels }) });
  expect(await runForJson("check", folder)).toMatchObject({
    status: 1,
    message: expect.stringContaining("Mend the warnings"),
  });
});

test("a faction's boss wave is fought against that faction, unless another is named", () => {
  const jobWith = (faction?: string) =>
    battleSubject.jobs(openPack(), { wave: "boss_orcs", faction, bot: "greedy", seed: 1 }, [])[0]?.job;
  expect(jobWith()).toMatchObject({ skirmish: { faction: "Orcs" } });
  expect(jobWith("Beasts")).toMatchObject({ skirmish: { faction: "Beasts" } });
});

test("simulate and tune follow a level's target", async () => {
  const folder = packWith(
    { levels: [{ level: "ice", winRate: { min: 0.1, max: 0.3 } }] },
    { "levels/ice.json": SHORT.replace("1500", "100"), "levels/pond.json": ALWAYS },
  );
  const { stdout } = await run(
    "simulate",
    "puzzle",
    join(folder, "levels"),
    "--runs",
    "20",
    "--workers",
    "1",
  );
  expect(stdout).toContain("Too easy: ice is won 100.0% of the time, its target is 10.0–30.0%.");
  const { json } = await runForJson("tune", folder, "--field", "target_score", "--runs", "100");
  expect(json.results).toMatchObject([{ name: "ice", wanted: 0.2, reached: true }]);
});

test("compare fails on what it is told to, and on a missing level", async () => {
  const before = scratchFolder({ "ice.json": ALWAYS, "pond.json": ALWAYS });
  const compare = (files: Record<string, string>, failOn: string) =>
    runForJson("compare", "puzzle", before, scratchFolder(files), "--runs", "20", "--fail-on", failOn);
  const harder = { "ice.json": NEVER, "pond.json": ALWAYS };
  expect(await compare(harder, "harder")).toMatchObject({
    status: 1,
    json: {
      verdict: "harder",
      passed: false,
      results: [{ verdict: "harder" }, { verdict: "no_clear_change" }],
    },
  });
  expect(await compare(harder, "easier")).toMatchObject({ status: 0, json: { passed: true } });
  expect(await compare({ "ice.json": ALWAYS }, "easier")).toMatchObject({
    status: 1,
    json: { missing: ["pond"] },
  });
  const longer = { "ice.json": ALWAYS, "pond.json": ALWAYS, "lake.json": NEVER };
  expect(await compare(longer, "change")).toMatchObject({ status: 1, message: "lake is new in B." });
});

test("compare misses a folder's only level, but pairs two files whatever their names", async () => {
  const [ice, lake] = [scratchFolder({ "ice.json": ALWAYS }), scratchFolder({ "lake.json": ALWAYS })];
  const compare = (a: string, b: string) =>
    runForJson("compare", "puzzle", a, b, "--runs", "2", "--fail-on", "harder");
  expect(await compare(ice, lake)).toMatchObject({ status: 1, message: "ice is missing from B." });
  expect(await compare(join(ice, "ice.json"), join(lake, "lake.json"))).toMatchObject({ status: 0 });
});

test("tune warns of a value that passes only because the runs are few", async () => {
  const folder = scratchFolder({ "ice.json": ALWAYS });
  const { stderr } = await run("tune", folder, "--win-rate", "50%", "--runs", "2", "--workers", "1");
  expect(stderr).toContain("within the noise of so few runs: ice.");
});

test("tune turns any number of a level, and changes nothing else in its file", async () => {
  const text = SHORT.replace("1500,", '1500, "num_tile_types": 3,');
  const file = join(scratchFolder({ "ice.json": text }), "ice.json");
  const tune = (field: string) =>
    runForJson("tune", file, "--field", field, "--win-rate", "0.2", "--runs", "30", "--write");
  const [{ from, value, reached }] = (await tune("num_tile_types")).json.results;
  expect([from, value > 3, reached]).toEqual([3, true, true]);
  expect(readFileSync(file, "utf8")).toBe(text.replace(": 3,", `: ${value},`));
  expect(await tune("title")).toMatchObject({ status: 2, message: expect.stringContaining("only a number") });
});

test("a setting that a pack's file leaves to the base pack is tuned from the base's value, and added to the file", () => {
  const source = openSource(scratchFolder({ "units.json": "{\n  // Nothing yet.\n}\n" }));
  const { dial, written } = tunableField(source, "units.levels.health", fieldKeysOf(battleSubject));
  const bytes = written(dial.from + 1, source.files.get("units.json"));
  expect(new TextDecoder().decode(bytes)).toContain("// Nothing yet.");
  expect(openPack(scratchFolder({ "units.json": bytes })).army).toEqual({
    ...source.pack.army,
    levels: { ...source.pack.army.levels, health: source.pack.army.levels.health + 1 },
  });
});

test("tune battle copies in a file that the pack left to the base pack", async () => {
  const folder = scratchFolder({ "ice.json": ALWAYS });
  const options = [
    "--pack",
    folder,
    "--wave",
    "wave_1",
    "--team",
    "melee",
    "--win-rate",
    "0",
    "--runs",
    "6",
    "--write",
  ];
  const { status, json } = await runForJson("tune", "battle", "--field", "mob_data.*.max_health", ...options);
  expect(status).toBe(0);
  const healths = openPack(folder).battle.mobs.map(({ max_health }) => max_health);
  expect(new Set(healths)).toEqual(new Set([json.results[0].value]));
  expect(await runForJson("tune", "battle", "--field", "intensity", ...options)).toMatchObject({ status: 2 });
});
