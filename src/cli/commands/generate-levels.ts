import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { FILE } from "../../content/pack-files.ts";
import { listed } from "../../content/wording.ts";
import { counted } from "../../core/words.ts";
import { LEVEL_TYPES, type LevelType, levelName } from "../../lab/levels/generate-level.ts";
import { PRESET_NAMES, type Preset } from "../../lab/levels/level-outline.ts";
import { formatPercent } from "../../lab/report/format.ts";
import { tabulate } from "../../lab/report/page.ts";
import { spanOf } from "../../lab/targets/curve.ts";
import { wantedOfNewLevel } from "../../lab/targets/level-targets.ts";
import { oneOf, seedOption, wholeNumber, workersOption } from "../arguments.ts";
import { examples } from "../examples.ts";
import { asFailure, Failure } from "../failure.ts";
import { packFolderOf } from "../list-pack.ts";
import { pageToText } from "../output/page-text.ts";
import { print } from "../output/terminal.ts";
import { checkWritable, type Overwriting, writeFile } from "../output/write-file.ts";
import { openSource } from "../source.ts";
import { distributeLevels } from "../workers/distribute.ts";

const LAST_LEVEL = 9999;
const LEAST_TOLERANCE = 0.01;

interface Options extends Overwriting {
  readonly start?: number;
  readonly end?: number;
  readonly type?: LevelType;
  readonly preset?: Preset;
  readonly pack?: string;
  readonly out: string;
  readonly seed: number;
  readonly workers: number;
}

/** Only the rules of the pack that `out` is in are read, as its levels may be the ones to replace. */
function ownTargetsFile(out: string): string | undefined {
  const file = join(packFolderOf(out), FILE.targets.name);
  return existsSync(file) ? file : undefined;
}

async function generate(options: Options): Promise<void> {
  const { preset, type = preset ? "spreaders" : "random", out, seed, workers } = options;
  const path = options.pack ?? ownTargetsFile(out);
  const { pack, targets } = openSource(path);
  const spans = (path === undefined ? [] : (targets?.curves ?? [])).map(spanOf);
  if (options.end === undefined && spans.length === 0) {
    throw new Failure(
      `Give --end, the last level's number, or a pack whose ${FILE.targets.name} has a curve.`,
      2,
    );
  }
  const first = options.end === undefined ? Math.min(...spans.map((span) => span.first)) : 1;
  const { start = first, end = Math.min(LAST_LEVEL, Math.max(...spans.map(({ last }) => last))) } = options;
  if (end < start) throw new Failure(`--end ${end} comes before --start ${start}.`, 2);
  const numbers = Array.from({ length: end - start + 1 }, (_, index) => start + index);
  const pathOf = (number: number) => join(out, `${levelName(number)}.json`);
  for (const number of numbers) checkWritable(pathOf(number), options);
  const levels = await distributeLevels(numbers, workers, async (runTask, number) => {
    const { winRate, min, max } = wantedOfNewLevel(targets, { name: levelName(number), number });
    // Half of the band's reach is left for the noise of the games that confirm a level.
    const tolerance = Math.max(LEAST_TOLERANCE, Math.max(max - winRate, winRate - min) / 2);
    const wishes = { winRate, tolerance, preset };
    const level = await runTask("generateLevel", number, type, seed, pack.spreaders, wishes).catch((error) =>
      Promise.reject(asFailure(error)),
    );
    writeFile(pathOf(number), level.text, options);
    return level;
  });
  const table = tabulate(levels, [
    ["Level", "text", ({ name }) => name],
    ["Type", "text", (level) => level.type],
    ["Moves", "number", ({ file }) => `${file.max_moves}`],
    ["Win rate", "number", ({ winRate }) => formatPercent(winRate)],
    ["Target", "number", ({ wantedWinRate }) => formatPercent(wantedWinRate)],
  ]);
  const title = `Wrote ${counted(levels.length, "level")} to ${out}`;
  print(pageToText({ title, subtitle: `checked by the greedy bot, seed ${seed}`, sections: [table] }));
}

export function addGenerateLevelsCommand(parent: Command): void {
  parent
    .command("levels")
    .description("draw levels, and set their moves so that the greedy bot's win rate follows the targets")
    .option(
      "--start <n>",
      "the first level's number (default: 1, or the curve's first)",
      wholeNumber(1, LAST_LEVEL),
    )
    .option("--end <n>", "the last level's number (default: the curve's last)", wholeNumber(1, LAST_LEVEL))
    .addOption(
      new Option(
        "--type <type>",
        `${listed(LEVEL_TYPES, "or")} (default: random, or spreaders with --preset)`,
      ).argParser(oneOf(LEVEL_TYPES)),
    )
    .addOption(
      new Option("--preset <name>", "easy, medium or hard: start with 1-2, 2-4 or 3-5 spreaders").argParser(
        oneOf(PRESET_NAMES),
      ),
    )
    .option(
      "--pack <dir>",
      "whose targets and kinds of spreader to use (default: the pack of --out, if it has targets)",
    )
    .requiredOption("--out <dir>", "the folder to write to")
    .addOption(seedOption())
    .addOption(workersOption())
    .option("--force", "overwrite files that exist")
    .addHelpText(
      "after",
      examples(
        "generate levels --end 10 --out levels",
        "generate levels --out my-pack/levels",
        "generate levels --end 5 --preset easy --out levels",
        "generate levels --start 31 --end 35 --type spreaders --out levels",
      ),
    )
    .action(generate);
}
