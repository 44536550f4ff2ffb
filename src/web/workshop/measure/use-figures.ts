import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Chunks } from "../../../lab/chunks.ts";
import { type Figures, summarise } from "../../../lab/figures.ts";
import type { Job, Runs } from "../../../lab/job.ts";
import type { runJob } from "../../../lab/run-job.ts";
import { emptyTally, mergeTallies } from "../../../lab/tally.ts";
import { type TaskStatus, useWorkerTask } from "../worker-task.tsx";

/** The rate of fewer runs says nothing, and would only flicker. */
const FIRST_RUNS = { from: 0, to: 10 };

const startWorker = () => new Worker(new URL("./measure-worker.ts", import.meta.url), { type: "module" });

/**
 * Plays `runs` runs of each job in a Web Worker, and gives their figures as they grow. A job that changes is
 * cancelled and begun again; the others keep their figures. Keep `jobs` in `useMemo`.
 */
export function useFigures<Given extends Job>(
  jobs: readonly Given[],
  runs: number,
  paused = false,
): [figures: readonly (Figures[Given["kind"]] | undefined)[], task: TaskStatus] {
  const task = useWorkerTask<typeof runJob>(startWorker);
  const [known, setKnown] = useState<ReadonlyMap<string, Figures[Given["kind"]]>>(new Map());
  const byKey = useMemo(() => jobs.map((job) => [JSON.stringify([job, runs]), job] as const), [jobs, runs]);
  const everyKey = useMemo(() => byKey.map(([key]) => key).join(), [byKey]);

  useLayoutEffect(() => {
    const figures = new Map([...known].filter(([key]) => byKey.some(([wanted]) => wanted === key)));
    void task.run(async (ask) => {
      for (const [key, job] of byKey.filter(([key]) => !paused && figures.get(key)?.runs !== runs)) {
        const chunks = new Chunks({ from: FIRST_RUNS.to, to: runs });
        let tally = emptyTally();
        for (let chunk: Runs | undefined = FIRST_RUNS; chunk; chunk = chunks.take()) {
          const [due, started] = [chunk, performance.now()];
          tally = mergeTallies(tally, await ask((play) => play(job, due)));
          chunks.took(due, performance.now() - started);
          setKnown(new Map(figures.set(key, summarise<Given["kind"]>(job.kind, tally))));
        }
      }
    });
  }, [everyKey, paused]);

  return [useMemo(() => byKey.map(([key]) => known.get(key)), [byKey, known]), task];
}
