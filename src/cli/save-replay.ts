import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { Pack } from "../content/pack.ts";
import type { Json } from "../core/json.ts";
import { Game, newSave } from "../history/game.ts";
import { formatJourney } from "../history/journey.ts";
import { withMode } from "../history/mode.ts";
import { formatReplay, recordReplay } from "../history/replay.ts";
import { type Scenario, scenarioSchema } from "../history/scenario.ts";
import { retraceRun } from "../lab/run-job.ts";
import type { Measurement } from "../lab/simulation.ts";
import { Failure } from "./failure.ts";
import { tell } from "./output/terminal.ts";
import { checkWritable, type Overwriting, writeFile } from "./output/write-file.ts";
import type { Row } from "./simulation-rows.ts";
import { withOwnBot } from "./subjects/own-bot.ts";

export interface ReplayOptions extends Overwriting {
  readonly saveReplay?: string;
  readonly saveJourney?: string;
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

type RunFormat = (pack: Pack, scenario: Scenario, seed: number, actions: readonly Json[]) => string;

const replayText: RunFormat = (...run) => formatReplay(recordReplay(...run));

const journeyText: RunFormat = (pack, scenario, seed, actions) =>
  withMode(pack, scenario, (mode) => {
    const game = new Game(mode, newSave(mode, seed));
    for (const action of actions) game.play(mode.rules.parseAction(action));
    return formatJourney(game.save);
  });

/** Refuses at once what it can, and gives the function that saves the replay or journey once the runs are played. */
export function prepareReplay(
  rows: readonly Row[],
  options: ReplayOptions & { readonly html?: string },
): ((measurements: readonly Measurement[]) => void) | undefined {
  const { run: wanted = 0 } = options;
  const outputs = [
    { what: "replay", file: options.saveReplay, format: replayText },
    { what: "journey", file: options.saveJourney, format: journeyText },
  ].flatMap(({ file, ...output }) => (file === undefined ? [] : { ...output, file }));
  const [first] = outputs;
  if (!first) {
    if (options.run !== undefined)
      throw new Failure("--run chooses the run for --save-replay. Did you mean --runs?", 2);
    return undefined;
  }
  const [only, ...others] = rows;
  if (!only || others.length > 0 || only.job.kind === "spawns") {
    throw new Failure(
      `--save-${first.what} needs one level or setting, and this would play ${rows.length}.`,
      2,
    );
  }
  const namedBy = new Map(options.html === undefined ? [] : [[resolve(options.html), "--html"]]);
  for (const { what, file } of outputs) {
    const other = namedBy.get(resolve(file));
    if (other)
      throw new Failure(`${other} and --save-${what} both name ${file}. Give each a file of its own.`, 2);
    namedBy.set(resolve(file), `--save-${what}`);
    checkWritable(file, options);
  }
  const { pack, job, heading } = only;
  return ([measurement]) => {
    const run =
      typeof wanted === "number" ? wanted : measurement?.tally[wanted === "win" ? "firstWin" : "firstLoss"];
    if (typeof run !== "number")
      throw new Failure(`No run was a ${wanted}, so no ${first.what} was saved.`, 1);
    const { seed, actions, won } = retraceRun(withOwnBot(job), run);
    const scenario = scenarioSchema.parse({ ...job, level: heading.name });
    for (const { file, format } of outputs) {
      writeFile(file, format(pack, scenario, seed, actions), options);
      tell(`Saved run ${run}, a ${won ? "win" : "loss"}, as ${file}.`);
    }
  };
}
