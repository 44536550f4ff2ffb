import { join } from "node:path";
import { type Command, Option } from "commander";
import { listed } from "../../content/wording.ts";
import { counted } from "../../core/words.ts";
import { LEVEL_TYPES, type LevelType, levelName } from "../../lab/levels/generate-level.ts";
import { formatPercent } from "../../lab/report/format.ts";
import { tabulate } from "../../lab/report/page.ts";
import { oneOf, seedOption, wholeNumber, workersOption } from "../arguments.ts";
import { examples } from "../examples.ts";
import { asFailure, Failure } from "../failure.ts";
import { pageToText } from "../output/page-text.ts";
import { print } from "../output/terminal.ts";
import { checkWritable, type Overwriting, writeFile } from "../output/write-file.ts";
import { openSource } from "../source.ts";
import { distributeLevels } from "../workers/distribute.ts";

const LAST_LEVEL = 9999;

interface Options extends Overwriting {
  readonly start: number;
  readonly end: number;
  readonly type: LevelType;
  readonly out: string;
  readonly seed: number;
  readonly workers: number;
}

async function generate(options: Options): Promise<void> {
  const { start, end, type, out, seed, workers } = options;
  if (end < start) throw new Failure(`--end ${end} comes before --start ${start}.`, 2);
  const numbers = Array.from({ length: end - start + 1 }, (_, index) => start + index);
  const pathOf = (number: number) => join(out, `${levelName(number)}.json`);
  for (const number of numbers) checkWritable(pathOf(number), options);
  const { spreaders } = openSource().pack;
  const levels = await distributeLevels(numbers, workers, async (runTask, number) => {
    const level = await runTask("generateLevel", number, type, seed, spreaders).catch((error) =>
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
    ["Curve", "number", ({ wantedWinRate }) => formatPercent(wantedWinRate)],
  ]);
  const title = `Wrote ${counted(levels.length, "level")} to ${out}`;
  print(pageToText({ title, subtitle: `checked by the greedy bot, seed ${seed}`, sections: [table] }));
}

export function addGenerateLevelsCommand(parent: Command): void {
  parent
    .command("levels")
    .description("draw levels, and set their moves so that the greedy bot's win rate follows the curve")
    .option("--start <n>", "the first level's number", wholeNumber(1, LAST_LEVEL), 1)
    .requiredOption("--end <n>", "the last level's number", wholeNumber(1, LAST_LEVEL))
    .addOption(
      new Option("--type <type>", listed(LEVEL_TYPES, "or"))
        .argParser(oneOf(LEVEL_TYPES))
        .default("random", "random"),
    )
    .requiredOption("--out <dir>", "the folder to write to")
    .addOption(seedOption())
    .addOption(workersOption())
    .option("--force", "overwrite files that exist")
    .addHelpText(
      "after",
      examples(
        "generate levels --end 10 --out levels",
        "generate levels --start 31 --end 35 --type spreaders --out levels",
      ),
    )
    .action(generate);
}
