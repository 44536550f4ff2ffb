import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./encroach.ts";
import { run } from "./in-process.ts";

const ONCE = ["--runs", "1", "--workers", "1"];
const EASY = '{ "target_score": 1 }';

test.each([
  [["simulate", "campaign", "--difficulty", "hardd"], "Did you mean `Hard`?"],
  [["simulate", "puzzle", "ice.json", "--pack", "my-pack"], "Give paths or --pack, not both."],
  [["simulate", "battle", "--html", "out", "--save-replay", "./out", "--force"], "a file of its own"],
  [["simulate", "battle", "--html", ""], "is empty"],
  [["simulate", "purge", "--faction", "orks"], "Did you mean `Orcs`?"],
  [["simulate", "purge", "--level", "21"], "The highest squad level"],
  [["init", ""], "<dir> is empty"],
  [["simulate", "puzzle", "base", " "], "<paths> is empty"],
  [["generate", "levels", "--end", "1", "--out", ""], "--out is empty"],
  [["simulate", "battle", "--out", "shard.json"], "--out names the file for --shard"],
  [["generate", "map", "maze"], "overworld, rooms_corridors, cavern, tactical_biome"],
])("%j is refused before anything is played", async (args, message) => {
  await expect(run(...args)).rejects.toMatchObject({ status: 2, message: expect.stringContaining(message) });
});

test("squads cannot start without health", async () => {
  await expect(run("simulate", "battle", "--health", "0")).rejects.toThrow("Squads need some health");
});

test("a wave fought against another faction is named for it", async () => {
  const { stdout } = await run("simulate", "battle", "--wave", "wave_1", "--faction", "orcs", ...ONCE);
  expect(stdout).toContain("Orcs, wave_1");
});

test("missing pictures do not crowd out a warning that changes the figures", async () => {
  const pictures = Object.fromEntries(["a", "b", "c"].map((type) => [type, [`${type}.png`]]));
  const folder = scratchFolder({
    "ice.json": JSON.stringify({ spreader_textures: pictures, target_score: 1, max_mvoes: 3 }),
  });
  const { stderr } = await run("simulate", "puzzle", folder, ...ONCE);
  expect(stderr.match(/warning: .*/g)).toEqual([expect.stringContaining("max_mvoes")]);
});

test("tune takes a file once however it is named, and tells levels of one name apart", async () => {
  const folder = scratchFolder({ "old/ice.json": EASY, "new/ice.json": EASY });
  const files = ["old", "new"].map((version) => join(folder, version, "ice.json"));
  const { stdout } = await run("tune", ...files, `${folder}/new/.`, "--win-rate", "1", ...ONCE);
  expect(stdout).toContain("1 run,");
  expect(stdout.match(/^.*ice\.json/gm)).toEqual(files);
});

test.each([["--html"], ["--save-replay"], ["--shard", "1/2", "--out"]])(
  "a file for %s that cannot be written is refused before the runs",
  async (...option) => {
    const file = join(scratchFolder({ taken: "" }), "taken", "out");
    await expect(run("simulate", "battle", ...ONCE, ...option, file)).rejects.toThrow(
      `Cannot write ${file}: `,
    );
    expect(process.stderr.write).not.toHaveBeenCalled();
  },
);

test("a level with many extra fields is played, whether its pack, its folder or the file is named", async () => {
  const pond = '{ "moves": 1, "music": "reeds", "author": "me", "weather": "rain" }';
  const folder = scratchFolder({ "levels/easy.json": EASY, "levels/pond.json": pond });
  for (const path of ["", "levels", "levels/pond.json"]) {
    const { stdout } = await run("simulate", "puzzle", join(folder, path), ...ONCE);
    expect(stdout).toMatch(/^pond /m);
  }
});

test.each([
  ["levels", '{ "mvoes": 1 }', "pond.json:1:1: note: Skipped"],
  ["ponds", '{ "moves": 1, "music": "reeds" }', "If it is a level, move it into `levels/`."],
])("a file in %s/ that is not taken for a level is named", async (name, text, message) => {
  const folder = scratchFolder({ [`${name}/easy.json`]: EASY, [`${name}/pond.json`]: text });
  expect((await run("simulate", "puzzle", join(folder, name), ...ONCE)).stderr).toContain(message);
});

test("shards write their own files, which merge to the whole", async () => {
  const folder = scratchFolder();
  const command = ["simulate", "battle", "--runs", "4", "--workers", "1"];
  const files = ["1", "2"].map((part) => join(folder, `${part}.json`));
  for (const [index, file] of files.entries()) {
    expect((await run(...command, "--shard", `${index + 1}/2`, "--out", file)).stdout).toBe("");
  }
  const { stdout } = await run(...command, "--json");
  expect((await run("merge", ...files, "--json")).stdout).toBe(stdout);
});

test("JSON that is nested too deep is refused by name, in a shard and in --set", async () => {
  const deep = "[".repeat(100_000) + "]".repeat(100_000);
  const file = join(scratchFolder({ "deep.json": deep }), "deep.json");
  await expect(run("merge", file)).rejects.toMatchObject({
    status: 1,
    message: expect.stringContaining("deep.json:1:65: error: The nesting is too deep"),
  });
  await expect(run("simulate", "spawns", "--set", `spells.maxMana=${deep}`)).rejects.toMatchObject({
    status: 2,
  });
});
