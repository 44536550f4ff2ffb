import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkWritable, writeFile } from "../../src/cli/output/write-file.ts";
import { CLI, scratchFolder } from "./encroach.ts";

const FORCE = { force: true };
const textOf = (...path: string[]) => fs.readFileSync(join(...path), "utf8");

test("a check leaves nothing behind, and a write only its file", () => {
  const folder = scratchFolder();
  const file = join(folder, "new", "report.html");
  checkWritable(file, {});
  expect(fs.readdirSync(folder)).toEqual([]);
  writeFile(file, "first", {});
  expect(() => writeFile(file, "second", {})).toThrow("already exists");
  expect(() => writeFile(`${folder}/other/`, "second", FORCE)).toThrow("is a folder");
  expect(fs.readdirSync(join(folder, "new"))).toEqual(["report.html"]);
  expect(textOf(file)).toBe("first");
});

describe.skipIf(process.platform === "win32")("with modes, links and limits", () => {
  test("a file keeps its mode, and is reached through a symbolic link that stays one", () => {
    const folder = scratchFolder({ "real/a.json": "old" });
    const [real, link] = [join(folder, "real/a.json"), join(folder, "link.json")];
    fs.chmodSync(real, 0o662);
    fs.symlinkSync("real/a.json", link);
    writeFile(link, "new", FORCE);
    expect(fs.readlinkSync(link)).toBe("real/a.json");
    expect([textOf(real), fs.statSync(real).mode & 0o777]).toEqual(["new", 0o662]);
  });

  test("a link to no file yet, and a hard link, both stay", () => {
    const folder = scratchFolder({ "a.json": "the old text" });
    fs.linkSync(join(folder, "a.json"), join(folder, "twin.json"));
    fs.symlinkSync("later.json", join(folder, "link.json"));
    for (const name of ["a.json", "link.json"]) writeFile(join(folder, name), "new", FORCE);
    expect([textOf(folder, "twin.json"), textOf(folder, "later.json")]).toEqual(["new", "new"]);
  });

  /** One block is room for the check before the runs, but not for the file. */
  const onFullDisk = (...args: string[]) =>
    spawnSync("sh", ["-c", 'ulimit -f 1 && exec "$@"', "sh", process.execPath, CLI, ...args], {
      encoding: "utf8",
    });

  test("on a full disk, tune --write and --force leave the old file whole, and init leaves no half pack", () => {
    const level = `{ "max_moves": 999, "target_score": 3000 } // ${"long ".repeat(400)}`;
    const folder = scratchFolder({ "a.json": level, "map.txt": "mine" });
    const results = [
      onFullDisk(
        "tune",
        join(folder, "a.json"),
        "--win-rate",
        "0.5",
        "--runs",
        "20",
        "--workers",
        "1",
        "--write",
      ),
      onFullDisk("generate", "map", "cavern", "--out", join(folder, "map.txt"), "--force"),
      onFullDisk("init", folder),
    ];
    for (const result of results) {
      expect(result).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/Cannot write .*: file too large/),
      });
    }
    expect(fs.readdirSync(folder)).toEqual(["a.json", "map.txt"]);
    expect([textOf(folder, "a.json"), textOf(folder, "map.txt")]).toEqual([level, "mine"]);
  });
});
