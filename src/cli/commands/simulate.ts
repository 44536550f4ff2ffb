import { type Command, Option } from "commander";
import { hashJson } from "../../core/hash.ts";
import { VERSION } from "../../core/version.ts";
import type { Job, Runs } from "../../lab/job.ts";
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
import { type Planned, planSimulation } from "../plan.ts";
import { addReplayOptions, prepareReplay, type ReplayOptions } from "../save-replay.ts";
import { distinctPaths, openSource, type Source } from "../source.ts";
import type { Subject } from "../subjects/subject.ts";
import { addSubjectCommands, type RunOptions } from "../subjects/subject-commands.ts";
import { collectSweep, type Sweep } from "../sweep/sweep.ts";
import { shareOutRuns } from "../workers/share-out.ts";

interface SimulateOptions extends RunOptions, SimulationOutputOptions, ReplayOptions {
  readonly pack?: string;
  readonly set?: readonly Sweep[];
  readonly shard?: Part;
}

async function measure(plan: readonly Planned[], runs: Runs, workers: number): Promise<Measurement[]> {
  const severalLevels = new Set(plan.map(({ heading }) => heading.name)).size > 1;
  const count = (job: Job) => ({ job, tally: emptyTally() });
  const rows = plan.map(({ heading, job }) => {
    const testsSkill = severalLevels && job.kind === "puzzle" && job.bot !== "random";
    return { heading, main: count(job), baseline: testsSkill ? count({ ...job, bot: "random" }) : undefined };
  });
  const counts = rows.flatMap(({ main, baseline }) => (baseline ? [main, baseline] : [main]));
  await shareOutRuns(counts, { runs, workers }, async (ask, counted, chunk) => {
    const tally = await ask("runJob", counted.job, chunk);
    counted.tally = mergeTallies(counted.tally, tally);
  });
  return rows.map(({ heading, main, baseline }) => ({
    heading,
    tally: main.tally,
    baseline: baseline?.tally,
  }));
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
  const { seed, runs, workers, shard } = options;
  if (options.pack !== undefined && paths.length > 0) {
    throw new Failure(
      "Give paths or --pack, not both. To play a level under a pack's rules, put it in the pack.",
      2,
    );
  }
  const given = options.pack === undefined ? distinctPaths(paths, String) : [options.pack];
  const sources =
    given.length > 0 ? given.map(subject.kind === "puzzle" ? openLevels : openSource) : [openSource()];
  const plan = planSimulation(subject, sources, options);
  const saveReplay = prepareReplay(plan, options);
  const measurements = await measure(plan, runsOfPart(runs, shard ?? { index: 1, count: 1 }), workers);
  const simulation = { kind: subject.kind, seed, measurements };
  if (shard) {
    const inputs = [VERSION, runs, ...plan.map(({ heading, job }) => JSON.stringify([heading, job]))];
    const stored = shardToJson({ ...simulation, ...shard, plan: hashJson(inputs) });
    printJson({ ...reportSimulation(simulation), shard: stored });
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
      new Option("--shard <i/n>", "play only this part of the runs, and print it as JSON for `merge`")
        .argParser(parsePart)
        .conflicts(["csv", "html", "expect", "saveReplay"]),
    )
    .addHelpText("after", examples(...subject.examples))
    .action(() => simulate(subject, command.args, command.opts<Options & SimulateOptions>()));
  const pack = new Option("--pack <dir>", "a folder or a zip (default: the base pack)");
  command.addOption(pack.helpGroup("What is played:").hideHelp(subject.kind === "puzzle"));
  if (subject.kind === "puzzle")
    command.argument("[paths...]", "level files, folders or zips (default: the base pack)");
  addOutputOptions(command);
  if (subject.kind !== "spawns") addReplayOptions(command.addOption(expectOption()));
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
