import { type Command, Option } from "commander";
import { hashJson } from "../../core/hash.ts";
import { VERSION } from "../../core/version.ts";
import type { Runs } from "../../lab/job.ts";
import { randomBaseline } from "../../lab/players/worth-of-skill.ts";
import { type Part, runsOfPart, shardToJson } from "../../lab/shards.ts";
import { type Measurement, reportSimulation } from "../../lab/simulation.ts";
import { emptyTally, mergeTallies } from "../../lab/tally.ts";
import { parsePart } from "../arguments.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { addOutputOptions } from "../output/publish.ts";
import {
  expectOption,
  publishSimulation,
  type SimulationOutputOptions,
} from "../output/publish-simulation.ts";
import { printJson, tell } from "../output/terminal.ts";
import { checkWritable, writeFile } from "../output/write-file.ts";
import { addReplayOptions, prepareReplay, type ReplayOptions } from "../save-replay.ts";
import { type Row, simulationRows } from "../simulation-rows.ts";
import { distinctPaths, openSource, type Source } from "../source.ts";
import type { Subject } from "../subjects/subject.ts";
import { addSubjectCommands, type RunOptions } from "../subjects/subject-commands.ts";
import { collectSweep, type Sweep } from "../sweep/sweep.ts";
import { distributeRuns } from "../workers/distribute.ts";

interface SimulateOptions extends RunOptions, SimulationOutputOptions, ReplayOptions {
  readonly pack?: string;
  readonly set?: readonly Sweep[];
  readonly shard?: Part;
  readonly out?: string;
}

/** Only a bot that plays its best shows what skill is worth. A lone level swept by bot shows it in its rows. */
function testsSkill({ heading, job }: Row, severalLevels: boolean): boolean {
  if (job.kind !== "puzzle" || job.skill !== undefined) return false;
  return (job.bot === "greedy" || job.bot === "search") && (severalLevels || !heading.set?.bot);
}

async function measure(rows: readonly Row[], runs: Runs, workers: number): Promise<Measurement[]> {
  const severalLevels = new Set(rows.map(({ heading }) => heading.name)).size > 1;
  const counts = rows.map((row) => ({
    heading: row.heading,
    job: testsSkill(row, severalLevels) ? { ...row.job, againstRandom: true } : row.job,
    tally: emptyTally(),
  }));
  await distributeRuns(counts, { runs, workers }, async (runTask, item, chunk) => {
    const tally = await runTask("runJob", item.job, chunk);
    item.tally = mergeTallies(item.tally, tally);
  });
  return counts.map(({ heading, tally }) => ({ heading, tally, baseline: randomBaseline(tally) }));
}

function openLevels(path: string): Source {
  const source = openSource(path);
  if (source.files.size > 0 && source.levelFiles.size === 0) {
    tell(`${path} has no levels of its own, so the base pack's are played.`);
  }
  return source;
}

async function simulate<Options>(
  subject: Subject<Options>,
  paths: readonly string[],
  options: Options & SimulateOptions,
): Promise<void> {
  const { seed, runs, workers, shard, out } = options;
  if (out !== undefined) {
    if (!shard) throw new Failure("--out names the file for --shard. For a report, use --html.", 2);
    checkWritable(out, options);
  }
  if (options.pack !== undefined && paths.length > 0) {
    throw new Failure(
      "Give paths or --pack, not both. To play a level under a pack's rules, put it in the pack.",
      2,
    );
  }
  const given = options.pack === undefined ? distinctPaths(paths, String) : [options.pack];
  const sources =
    given.length > 0 ? given.map(subject.kind === "puzzle" ? openLevels : openSource) : [openSource()];
  const rows = simulationRows(subject, sources, options);
  const saveReplay = prepareReplay(rows, options);
  const measurements = await measure(rows, runsOfPart(runs, shard ?? { index: 1, count: 1 }), workers);
  const simulation = { kind: subject.kind, seed, measurements };
  if (shard) {
    const inputs = [VERSION, runs, ...rows.map(({ heading, job }) => JSON.stringify([heading, job]))];
    const stored = shardToJson({ ...simulation, ...shard, inputsHash: hashJson(inputs) });
    const json = { ...reportSimulation(simulation), shard: stored };
    if (out === undefined) return printJson(json);
    writeFile(out, `${JSON.stringify(json, null, 2)}\n`, options);
    tell(`Wrote ${out}.`);
    return;
  }
  try {
    await publishSimulation(simulation, options);
  } finally {
    saveReplay?.(measurements);
  }
}

function addSubject<Options>(command: Command, subject: Subject<Options>): void {
  command
    .description(subject.summary)
    .option("--set <key=a,b,c>", "sweep a field of the content, or an option; may be repeated", collectSweep)
    .addOption(
      new Option("--shard <i/n>", "play only this part of the runs, as JSON for `merge`")
        .argParser(parsePart)
        .conflicts(["csv", "html", "expect", "saveReplay", "saveJourney"]),
    )
    .option("--out <file>", "write the shard to this file, in place of printing it")
    .addHelpText("after", examples(...subject.examples))
    .action(() => simulate(subject, command.args, command.opts<Options & SimulateOptions>()));
  const pack = new Option("--pack <dir>", "a folder or a zip (default: the base pack)");
  command.addOption(pack.helpGroup("What is played:").hideHelp(subject.kind === "puzzle"));
  if (subject.kind === "puzzle")
    command.argument("[paths...]", "level files, folders or zips (default: the base pack)");
  addOutputOptions(command);
  if (subject.kind !== "spawns") command.addOption(expectOption());
  // A purge is replayed only as part of its campaign.
  if (subject.kind !== "spawns" && subject.kind !== "purge") addReplayOptions(command);
  if (subject.kind === "campaign")
    command.option("--save-journey <file>", "save one run's events and summaries, as the game does");
}

export function addSimulateCommand(program: Command): void {
  const command = program
    .command("simulate")
    .description("let bots play content, to learn how hard it is")
    .addHelpText(
      "after",
      examples("simulate puzzle levels", "simulate battle --intensity 3", "simulate campaign --help"),
    );
  addSubjectCommands(command, addSubject);
}
