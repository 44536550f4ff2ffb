import { join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { addGenerateCommand } from "../../src/cli/commands/generate.ts";
import { addSimulateCommand } from "../../src/cli/commands/simulate.ts";
import { addTuneCommand } from "../../src/cli/commands/tune.ts";
import { scratchFolder } from "./encroach.ts";

/** Runs a command in this process, which is far quicker than starting one, and gives what it wrote. */
async function run(...args: string[]): Promise<{ stdout: string; stderr: string }> {
  const written = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    const spy = vi.spyOn(process[stream], "write").mockImplementation((text) => {
      written[stream] += text;
      return true;
    });
    onTestFinished(() => spy.mockRestore());
  }
  const program = new Command().exitOverride();
  for (const add of [addSimulateCommand, addTuneCommand, addGenerateCommand]) add(program);
  await program.parseAsync(args, { from: "user" });
  return written;
}

const ONCE = ["--runs", "1", "--workers", "1"];
const EASY = '{ "target_score": 1 }';

test.each([
  [["simulate", "campaign", "--difficulty", "hardd"], "Did you mean `Hard`?"],
  [["simulate", "puzzle", "ice.json", "--pack", "my-pack"], "Give paths or --pack, not both."],
  [["simulate", "battle", "--html", "out", "--save-replay", "./out", "--force"], "a file of its own"],
  [["simulate", "battle", "--html", ""], "is empty"],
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
