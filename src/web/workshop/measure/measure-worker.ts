import { Chunks } from "../../../lab/chunks.ts";
import type { Job } from "../../../lab/job.ts";
import { runJob } from "../../../lab/run-job.ts";
import { emptyTally, mergeTallies, type Tally } from "../../../lab/tally.ts";

export interface MeasureOrder {
  readonly id: number;
  readonly jobs: readonly Job[];
  readonly runs: number;
}

export interface Measured {
  readonly id: number;
  readonly job: number;
  /** Of all that job's runs so far. */
  readonly tally: Tally;
}

/** The rate of a handful of runs says nothing, and would only flicker. */
const FEWEST_RUNS_TOLD = 10;

const nextMessageOrTick = () => new Promise((resolve) => setTimeout(resolve));

/** Pauses after each chunk of runs, and gives up there if a newer order has come. */
async function measure({ id, jobs, runs }: MeasureOrder, cancelled: AbortSignal): Promise<void> {
  for (const [index, job] of jobs.entries()) {
    const chunks = new Chunks({ from: 0, to: runs });
    let tally = emptyTally();
    for (let chunk = chunks.take(); chunk; chunk = chunks.take()) {
      await nextMessageOrTick();
      if (cancelled.aborted) return;
      const started = performance.now();
      tally = mergeTallies(tally, runJob(job, chunk));
      chunks.took(chunk, performance.now() - started);
      if (tally.runs >= Math.min(runs, FEWEST_RUNS_TOLD))
        postMessage({ id, job: index, tally } satisfies Measured);
    }
  }
}

addEventListener("message", ({ data }: MessageEvent<MeasureOrder>) => {
  const superseded = new AbortController();
  addEventListener("message", () => superseded.abort(), { once: true });
  measure(data, superseded.signal).catch(reportError);
});
