import type { PairTally } from "./comparison.ts";
import type { Job, Runs } from "./job.ts";
import type { Tally } from "./tally.ts";

/** Plays runs as `runJob` and `runPair` do, on any threads. */
export interface Runner {
  runJob(job: Job, runs: Runs): Promise<Tally>;
  runPair(first: Job, second: Job, runs: Runs): Promise<PairTally>;
}
