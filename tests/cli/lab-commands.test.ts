import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPack } from "../../src/cli/files.ts";
import { simulate } from "../../src/lab/run-job.ts";
import { CLI, encroach, scratchFolder } from "./encroach.ts";

const LEVELS = {
  "level_1.json": '{\r\n\t"moves": 4, // too few\r\n\t"target": 5000,\r\n}\r\n',
  "level_2.json": '{ "layout": "S0000\\n00000\\n00000\\n0000S", "spreader_target": true, "max_moves": 5 }',
};

test("one worker, several workers, merged shards and the library give the same figures", async () => {
  const folder = scratchFolder(LEVELS);
  const run = (...options: string[]) =>
    encroach("simulate", "puzzle", folder, "--runs", "31", "--seed", "5", ...options);
  const [one, several, ...shards] = await Promise.all([
    run("--json", "--workers", "1"),
    run("--json", "--workers", "2"),
    run("--shard", "2/2", "--workers", "1"),
    run("--shard", "1/2", "--workers", "1"),
  ]);
  expect(one.status).toBe(0);
  expect(several.stdout).toBe(one.stdout);

  const content = openPack(folder);
  const figures = content.levels.map((level) => ({
    name: level.name,
    ...simulate({ kind: "puzzle", content, level, bot: "greedy", seed: 5 }, 31),
  }));
  expect(JSON.parse(one.stdout).results).toMatchObject(figures);

  const saved = scratchFolder(
    Object.fromEntries(shards.map(({ stdout }, place) => [`${place}.json`, stdout])),
  );
  const [merged, partial] = await Promise.all([
    encroach("merge", join(saved, "0.json"), join(saved, "1.json"), "--json"),
    encroach("merge", join(saved, "0.json")),
  ]);
  expect(merged.stdout).toBe(one.stdout);
  expect(partial).toEqual({ status: 1, stdout: "", stderr: "Shard 1/2 is missing.\n" });
});

test("a missed expectation exits with 1 and still leaves a report and a replay, which are not overwritten", async () => {
  const folder = scratchFolder();
  const [report, replay] = [join(folder, "out/report.html"), join(folder, "lost.json")];
  const command = [
    "simulate",
    "battle",
    "--bot",
    "random",
    "--intensity",
    "5",
    "--runs",
    "3",
    "--workers",
    "1",
  ];
  const missed = await encroach(
    ...command,
    "--expect",
    "0.9..1",
    "--html",
    report,
    "--save-replay",
    replay,
    "--run",
    "loss",
  );
  expect(missed).toMatchObject({ status: 1, stdout: expect.stringContaining("Damage by mob") });
  expect(missed.stderr).toContain("outside 90.0–100.0%");
  expect(readFileSync(report, "utf8")).toContain("<svg");

  const [checked, again] = await Promise.all([
    encroach("replay", replay),
    encroach(...command, "--html", report),
  ]);
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringContaining("a battle, lost") });
  expect(again).toEqual({
    status: 2,
    stdout: "",
    stderr: `${report} already exists. Add --force to overwrite it.\n`,
  });

  const changed = JSON.parse(readFileSync(replay, "utf8"));
  changed.steps[1].hash = changed.openingHash;
  writeFileSync(replay, JSON.stringify(changed));
  expect(await encroach("replay", replay)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("at action 2"),
  });
});

test("tune changes one number of a file, names the level it cannot tune, and compare confirms it", async () => {
  const files = { ...LEVELS, "level_2.json": '{ "target_score": 1 }' };
  const [before, after] = [scratchFolder(files), scratchFolder(files)];
  const tuned = await encroach(
    "tune",
    after,
    "--win-rate",
    "60%",
    "--runs",
    "100",
    "--write",
    "--json",
    "--workers",
    "1",
  );
  const [{ value }] = JSON.parse(tuned.stdout).results;
  expect(tuned).toMatchObject({ status: 1, stderr: expect.stringContaining("level_2: ") });
  expect(readFileSync(join(after, "level_1.json"), "utf8")).toBe(files["level_1.json"].replace("4", value));
  expect(readFileSync(join(after, "level_2.json"), "utf8")).toBe(files["level_2.json"]);

  const { stdout } = await encroach("compare", "puzzle", before, after, "--runs", "50", "--workers", "1");
  expect(stdout).toMatch(/level_1 .* B is easier\nlevel_2 .* no clear change/);
});

test("generated levels load and follow their pack's curve, and a map is printed at its size", async () => {
  const points = [2, 3].map((level) => ({ level, winRate: 0.5 }));
  const folder = join(scratchFolder({ "targets.json": JSON.stringify({ curves: [{ points }] }) }), "levels");
  const [levels, map] = await Promise.all([
    encroach("generate", "levels", "--start", "3", "--type", "score", "--out", folder),
    encroach("generate", "map", "cavern", "--size", "30x20"),
  ]);
  expect([levels.status, ...readdirSync(folder)]).toEqual([0, "level_03.json"]);
  expect(openPack(folder).levels).toMatchObject([{ number: 3 }]);
  expect(levels.stdout).toMatch(/ (4[6-9]|5[0-4])\.\d% +50\.0%/);
  expect(map.stdout).toMatch(/^(.{30}\n){20}$/);
});

test("bad usage exits with 2, and shows no stack", async () => {
  const { status, stdout, stderr } = await encroach("simulate", "puzzle", "--runs", "0");
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Give a whole number from 1"),
  });
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a reader that stops listening is no error", async () => {
  const child = spawn(process.execPath, [CLI, "generate", "map", "cavern", "--size", "30x20"]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
});
