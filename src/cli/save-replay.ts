import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { formatReplay, recordReplay } from "../history/replay.ts";
import { scenarioSchema } from "../history/scenario.ts";
import { retraceRun } from "../lab/run-job.ts";
import type { Measurement } from "../lab/simulation.ts";
import { Failure } from "./failure.ts";
import { tell } from "./output/terminal.ts";
import { checkWritable, type Overwriting, writeFile } from "./output/write-file.ts";
import type { Row } from "./simulation-rows.ts";

export interface ReplayOptions extends Overwriting {
  readonly saveReplay?: string;
  readonly run?: number | "win" | "loss";
}

function parseRun(text: string): ReplayOptions["run"] {
  if (text === "win" || text === "loss") return text;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give win, loss or a run's number, counted from 0.");
}

export function addReplayOptions(command: Command): Command {
  return command
    .option("--save-replay <file>", "save one run, for `encroach replay`")
    .option("--run <which>", "which: the first win, the first loss, or a number (default: 0)", parseRun);
}

/** Refuses at once what it can, and gives the function that saves the replay once the runs are played. */
export function prepareReplay(
  rows: readonly Row[],
  options: ReplayOptions & { readonly html?: string },
): ((measurements: readonly Measurement[]) => void) | undefined {
  const { saveReplay: file, run: wanted = 0 } = options;
  if (file === undefined) {
    if (options.run !== undefined)
      throw new Failure("--run chooses the run for --save-replay. Did you mean --runs?", 2);
    return undefined;
  }
  const [only, ...others] = rows;
  if (!only || others.length > 0 || only.job.kind === "spawns") {
    throw new Failure(`--save-replay needs one level or setting, and this would play ${rows.length}.`, 2);
  }
  if (options.html !== undefined && resolve(options.html) === resolve(file)) {
    throw new Failure(`--html and --save-replay both name ${file}. Give each a file of its own.`, 2);
  }
  checkWritable(file, options);
  const { pack, job, heading } = only;
  return ([measurement]) => {
    const run =
      typeof wanted === "number" ? wanted : measurement?.tally[wanted === "win" ? "firstWin" : "firstLoss"];
    if (typeof run !== "number") throw new Failure(`No run was a ${wanted}, so no replay was saved.`, 1);
    const { seed, actions, won } = retraceRun(job, run);
    const scenario = scenarioSchema.parse({ ...job, level: heading.name });
    writeFile(file, formatReplay(recordReplay(pack, scenario, seed, actions)), options);
    tell(`Saved run ${run}, a ${won ? "win" : "loss"}, as ${file}.`);
  };
}
