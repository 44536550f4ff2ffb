import { existsSync, readFileSync } from "node:fs";
import { FILE } from "../../content/pack-files.ts";
import { listed } from "../../content/wording.ts";
import { counted } from "../../core/words.ts";
import { formatInterval, formatPercent } from "../../lab/report/format.ts";
import { tabulate } from "../../lab/report/page.ts";
import { wilson } from "../../lab/statistics.ts";
import { type Goal, TOLERANCE } from "../../lab/tuning/search.ts";
import { tuneJob } from "../../lab/tuning/tune-job.ts";
import { Failure } from "../failure.ts";
import { pageToText } from "../output/page-text.ts";
import { print, printJson, tell } from "../output/terminal.ts";
import { checkWritable, writeFile } from "../output/write-file.ts";
import { botOf } from "../simulation-rows.ts";
import type { RunOptions } from "../subjects/subject-commands.ts";
import { distributeBatches } from "../workers/distribute.ts";
import type { TuningTask } from "./tasks.ts";

export interface TuningOptions extends RunOptions {
  readonly winRate?: number;
  readonly field: string;
  readonly write?: boolean;
  readonly json?: boolean;
}

function withGoals(
  tasks: readonly TuningTask[],
  { winRate, runs }: TuningOptions,
): (TuningTask & { goal: Goal })[] {
  if (winRate !== undefined) return tasks.map((task) => ({ ...task, goal: { winRate, runs } }));
  const aimed = tasks.flatMap((task) => {
    if (!task.target) return [];
    const { winRate, min, max } = task.target;
    return { ...task, goal: { winRate, runs, tolerance: Math.max(max - winRate, winRate - min) } };
  });
  const aimless = listed(tasks.filter(({ target }) => !target).map(({ name }) => name));
  if (aimed.length === 0) {
    throw new Failure(
      `Give --win-rate: no ${FILE.targets.name} states one for ${aimless}, played this way.`,
      2,
    );
  }
  if (aimless) tell(`Left out for want of a target: ${aimless}.`);
  return aimed;
}

export async function runTuning(
  what: string,
  tasks: readonly TuningTask[],
  options: TuningOptions,
): Promise<void> {
  const { winRate, field, runs, seed, workers, write } = options;
  const aimed = withGoals(tasks, options);
  for (const { file } of aimed) if (write && file) checkWritable(file, { force: true });
  const unit = what.toLowerCase();
  const tuned = await distributeBatches(aimed, { unit, workers }, async (runner, task) => {
    const { confirmed, ...tuning } = await tuneJob(task.search(task.goal), task.jobAt, runs, runner);
    const interval = wilson(confirmed.wins, confirmed.runs);
    const { name, file, goal } = task;
    return { task, result: { name, file, wanted: goal.winRate, ...tuning, ...confirmed, interval } };
  });
  const results = tuned.map(({ result }) => result);
  const bot = tuned[0] && botOf(tuned[0].task.jobAt(tuned[0].result.value));

  const namesDiffer = new Set(results.map(({ name }) => name)).size === results.length;
  const labelOf = ({ name, file = name }: Pick<TuningTask, "name" | "file">) => (namesDiffer ? name : file);
  const table = tabulate(results, [
    [what, "text", labelOf],
    ["Target", "number", ({ wanted }) => (winRate === undefined ? formatPercent(wanted) : "")],
    [field, "number", ({ from }) => `${from}`],
    ["Tuned", "number", ({ value, reached }) => `${reached ? "" : "nearest: "}${value}`],
    ["On fresh seeds", "number", (result) => formatPercent(result.winRate)],
    ["95% interval", "number", ({ interval }) => formatInterval(interval)],
  ]);
  const title = `Tuning to ${winRate === undefined ? "the targets" : `a win rate of ${formatPercent(winRate)}`}`;
  const subtitle = `${bot} bot, ${counted(runs, "run")}, seed ${seed}`;
  if (options.json) printJson({ winRate, bot, seed, results });
  else print(pageToText({ title, subtitle, sections: [table] }));

  const rough = results.filter((one) => one.reached && Math.abs(one.winRate - one.wanted) > TOLERANCE);
  if (rough.length > 0) {
    const names = listed(rough.map(labelOf));
    tell(`Over ${100 * TOLERANCE} points off, but within the noise of so few runs: ${names}. Raise --runs.`);
  }
  const changes = tuned.filter(({ result }) => result.reached && result.value !== result.from);
  for (const { task, result } of write ? changes : []) {
    if (task.file === undefined) continue;
    // Read again, so that an edit made while the bots played is kept.
    const current = existsSync(task.file) ? readFileSync(task.file) : undefined;
    writeFile(task.file, task.written(result.value, current), { force: true });
    tell(`Set ${field} to ${result.value} in ${task.file}${current ? "" : ", copied from the base pack"}.`);
  }
  if (changes.some(({ task }) => task.file) && !write)
    tell("No file was changed. Add --write to change them.");
  const misses = results.filter(({ reached }) => !reached);
  if (misses.length > 0)
    throw new Failure(misses.map((miss) => `${labelOf(miss)}: ${miss.message}`).join("\n"), 1);
}
