import { readFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { BOT_NAMES, type BotName } from "../../bots/by-name.ts";
import { editJson } from "../../content/json/edit-json.ts";
import { required } from "../../core/required.ts";
import { counted } from "../../core/words.ts";
import { formatInterval, formatPercent } from "../../lab/report/format.ts";
import { tabulate } from "../../lab/report/page.ts";
import { wilson } from "../../lab/statistics.ts";
import { botOption, oneOf, parseShare, runsOption, seedOption, workersOption } from "../arguments.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { isZipPath } from "../list-pack.ts";
import { pageToText } from "../output/page-text.ts";
import { print, printJson, tell } from "../output/terminal.ts";
import { checkWritable, writeFile } from "../output/write-file.ts";
import { distinctPaths, openSource } from "../source.ts";
import type { RunOptions } from "../subjects/subject-commands.ts";
import { distributeLevels } from "../workers/distribute.ts";

const FIELDS = ["max_moves", "target_score"] as const;

interface Options extends RunOptions {
  readonly winRate: number;
  readonly field: (typeof FIELDS)[number];
  readonly bot: BotName;
  readonly write?: boolean;
  readonly json?: boolean;
}

function levelsAt(path: string, { write }: Options) {
  if (write && isZipPath(path)) throw new Failure(`--write cannot edit inside ${path}. Unzip it first.`, 2);
  const { pack, levelFiles, pathOf } = openSource(path);
  if (levelFiles.size === 0) throw new Failure(`${path} has no levels of its own to tune.`, 1);
  return pack.levels.map((level) => ({
    level,
    spreaders: pack.spreaders,
    file: pathOf(required(levelFiles.get(level.name), "level file")),
  }));
}

async function tune(paths: readonly string[], options: Options): Promise<void> {
  const { winRate, field, bot, runs, seed, workers } = options;
  const levels = distinctPaths(
    paths.flatMap((path) => levelsAt(path, options)),
    ({ file }) => file,
  );
  for (const { file } of options.write ? levels : []) checkWritable(file, { force: true });
  const results = await distributeLevels(levels, workers, async (runTask, { level, spreaders, file }) => {
    const { confirmed, ...tuning } = await runTask(
      "tuneLevel",
      level,
      spreaders,
      { winRate, field, runs, seed },
      bot,
    );
    return {
      name: level.name,
      file,
      ...tuning,
      ...confirmed,
      interval: wilson(confirmed.wins, confirmed.runs),
    };
  });

  const namesDiffer = new Set(results.map(({ name }) => name)).size === results.length;
  const labelOf = ({ name, file }: { name: string; file: string }) => (namesDiffer ? name : file);
  const table = tabulate(results, [
    ["Level", "text", labelOf],
    [field, "number", ({ from }) => `${from}`],
    ["Tuned", "number", ({ value, reached }) => `${reached ? "" : "nearest: "}${value}`],
    ["On fresh seeds", "number", (result) => formatPercent(result.winRate)],
    ["95% interval", "number", ({ interval }) => formatInterval(interval)],
  ]);
  const title = `Tuning to a win rate of ${formatPercent(winRate)}`;
  if (options.json) printJson({ winRate, bot, seed, results });
  else
    print(
      pageToText({ title, subtitle: `${bot} bot, ${counted(runs, "run")}, seed ${seed}`, sections: [table] }),
    );

  const changes = results.filter(({ reached, value, from }) => reached && value !== from);
  for (const { file, value } of options.write ? changes : []) {
    // Read again, so that an edit made while the bots played is kept.
    writeFile(file, editJson(readFileSync(file), [field], value), { force: true });
    tell(`Set ${field} to ${value} in ${file}.`);
  }
  if (changes.length > 0 && !options.write) tell("No file was changed. Add --write to change them.");
  const misses = results.filter(({ reached }) => !reached);
  if (misses.length > 0)
    throw new Failure(misses.map((miss) => `${labelOf(miss)}: ${miss.message}`).join("\n"), 1);
}

export function addTuneCommand(program: Command): void {
  program
    .command("tune")
    .description("find the moves, or the target score, that give a level a win rate")
    .argument("<levels...>", "level files or folders")
    .requiredOption("--win-rate <rate>", "as 0.6 or 60%", parseShare)
    .addOption(
      new Option("--field <name>", "max_moves or target_score")
        .argParser(oneOf(FIELDS))
        .default("max_moves", "max_moves"),
    )
    .addOption(botOption(BOT_NAMES))
    .addOption(runsOption("runs to search with, and as many again to confirm", 1000))
    .addOption(seedOption())
    .addOption(workersOption())
    .option("--write", "put the value in the file, keeping its formatting")
    .option("--json", "print JSON in place of a table")
    .addHelpText(
      "after",
      examples(
        "tune levels/level_07.json --win-rate 0.6",
        "tune levels --win-rate 75% --field target_score --write",
      ),
    )
    .action(tune);
}
