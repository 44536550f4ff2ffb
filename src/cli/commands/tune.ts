import { statSync } from "node:fs";
import type { Command } from "commander";
import { parseShare, runsOption, seedOption, workersOption } from "../arguments.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { isZipPath } from "../list-pack.ts";
import { distinctPaths, openSource, type Source } from "../source.ts";
import { battleSubject } from "../subjects/battle.ts";
import { campaignSubject } from "../subjects/campaign.ts";
import { puzzleSubject } from "../subjects/puzzle.ts";
import type { Subject } from "../subjects/subject.ts";
import { runTuning, type TuningOptions } from "../tuning/run-tuning.ts";
import { gameTask, levelTasks } from "../tuning/tasks.ts";

const LEVEL_EXAMPLES = [
  "tune levels/level_07.json --win-rate 0.6",
  "tune levels --win-rate 75% --field target_score --write",
  "tune my-pack --write",
];
const BATTLE_EXAMPLE =
  "tune battle --intensity 3 --level 3 --field mob_data.gremlin_basic.max_health --win-rate 80%";
const CAMPAIGN_EXAMPLE = "tune campaign --pack my-pack --field units.levels.health --win-rate 70% --write";

function openToTune(path: string | undefined, { write }: TuningOptions): Source {
  if (write && path !== undefined && isZipPath(path)) {
    throw new Failure(`--write cannot edit inside ${path}. Unzip it first.`, 2);
  }
  return openSource(path);
}

function addTuningOptions<Options>(command: Command, subject: Subject<Options>, runs: number): Command {
  command.option("--win-rate <rate>", "as 0.6 or 60% (default: what the pack's targets want)", parseShare);
  for (const option of subject.options()) command.addOption(option);
  return command
    .addOption(runsOption("runs to search with, and as many again to confirm", runs))
    .addOption(seedOption())
    .addOption(workersOption())
    .option("--write", "put the value in the file, keeping its formatting")
    .option("--json", "print JSON in place of a table");
}

function addLevels<Options>(parent: Command, subject: Subject<Options>): void {
  const command = parent
    .command("puzzle", { isDefault: true })
    .description("tune levels; the word `puzzle` may be left out")
    .argument("<levels...>", "level files or folders")
    .option("--field <name>", "any numeric field of a level", "max_moves");
  addTuningOptions(command, subject, 1000)
    .addHelpText("after", examples(...LEVEL_EXAMPLES))
    .action((paths: readonly string[]) => {
      const options = command.opts<Options & TuningOptions>();
      const tasks = paths.flatMap((path) => levelTasks(subject, openToTune(path, options), options));
      return runTuning(
        "Level",
        distinctPaths(tasks, ({ file = "" }) => file),
        options,
      );
    });
}

function addGame<Options>(
  parent: Command,
  subject: Subject<Options>,
  what: string,
  runs: number,
  example: string,
): void {
  const command = parent
    .command(subject.kind)
    .description(`tune any number of a pack to a ${subject.kind}'s win rate`)
    .requiredOption("--field <path>", "a pack file's name and a dotted path, as for `simulate --set`")
    .option("--pack <dir>", "a folder or a zip (default: the base pack)");
  addTuningOptions(command, subject, runs)
    .addHelpText("after", examples(example))
    .action(() => {
      const options = command.opts<Options & TuningOptions & { pack?: string }>();
      const source = openToTune(options.pack, options);
      if (options.write && !(source.files.size > 0 && statSync(source.path).isDirectory())) {
        throw new Failure("--write needs --pack, with the folder of a pack. `encroach init` makes one.", 2);
      }
      return runTuning(what, [gameTask(subject, source, options)], options);
    });
}

export function addTuneCommand(program: Command): void {
  const command = program
    .command("tune")
    .description("find the number that gives a level, a battle or a campaign a win rate")
    .addHelpText(
      "after",
      examples(...LEVEL_EXAMPLES, BATTLE_EXAMPLE, CAMPAIGN_EXAMPLE, "tune puzzle --help"),
    );
  addLevels(command, puzzleSubject);
  addGame(command, battleSubject, "Battle", 1000, BATTLE_EXAMPLE);
  addGame(command, campaignSubject, "Campaign", 200, CAMPAIGN_EXAMPLE);
}
