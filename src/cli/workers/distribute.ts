import { Chunks } from "../../lab/chunks.ts";
import type { Runs } from "../../lab/job.ts";
import { withProgress } from "../output/progress.ts";
import { type RunTask, withWorkers } from "./pool.ts";

/** Has every item's runs played, a chunk at a time, by whichever worker is free. */
export function distributeRuns<Item>(
  items: readonly Item[],
  { runs, workers }: { runs: Runs; workers: number },
  play: (runTask: RunTask, item: Item, chunk: Runs) => Promise<void>,
): Promise<void> {
  const total = items.length * (runs.to - runs.from);
  const queue = items.map((item) => ({ item, chunks: new Chunks(runs) }));
  return withProgress({ total, unit: "run" }, (advance) =>
    withWorkers(Math.min(workers, total), async (runTask) => {
      for (const { item, chunks } of queue) {
        for (let chunk = chunks.take(); chunk; chunk = chunks.take()) {
          const started = performance.now();
          await play(runTask, item, chunk);
          chunks.took(chunk, performance.now() - started);
          advance(chunk.to - chunk.from);
        }
      }
    }),
  );
}

/** Gives each level to whichever worker is free. The results keep the levels' order. */
export async function distributeLevels<Item, Result>(
  levels: readonly Item[],
  workers: number,
  work: (runTask: RunTask, level: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = levels.entries();
  await withProgress({ total: levels.length, unit: "level" }, (advance) =>
    withWorkers(Math.min(workers, levels.length), async (runTask) => {
      for (const [index, level] of queue) {
        results[index] = await work(runTask, level);
        advance(1);
      }
    }),
  );
  return results;
}
