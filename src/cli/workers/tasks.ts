import { calibrate } from "../../lab/audit/encounters.ts";
import { playAudit } from "../../lab/audit/play.ts";
import type { Job, Runs } from "../../lab/job.ts";
import { generateLevel } from "../../lab/levels/generate-level.ts";
import { runJob, runPair, runPairs } from "../../lab/run-job.ts";
import { withOwnBot } from "../subjects/own-bot.ts";

/** All that a worker can be asked to do. Arguments and results are plain data. */
const TASKS = {
  calibrate,
  playAudit,
  runJob: (job: Job, runs: Runs) => runJob(withOwnBot(job), runs),
  runPair: (first: Job, second: Job, runs: Runs) => runPair(withOwnBot(first), withOwnBot(second), runs),
  runPairs: (firsts: readonly Job[], second: Job, runs: Runs) =>
    runPairs(firsts.map(withOwnBot), withOwnBot(second), runs),
  generateLevel,
};

export type TaskName = keyof typeof TASKS;
export type Input<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>;
export type Output<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export function perform<Name extends TaskName>(task: { name: Name; input: Input<Name> }): Output<Name> {
  const tasks: { [Each in TaskName]: (...input: Input<Each>) => Output<Each> } = TASKS;
  return tasks[task.name](...task.input);
}
