import type { PairTally } from "./comparison.ts";
import type { Job, Runs } from "./job.ts";
import type { Tally } from "./tally.ts";

/** Plays runs as `runJob` and `runPairs` do, on any threads. */
export interface Runner {
  runJob(job: Job, runs: Runs): Promise<Tally>;
  runPairs(firsts: readonly Job[], second: Job, runs: Runs): Promise<PairTally[]>;
}
