import { Chunks } from "../../lab/chunks.ts";
import type { Runs } from "../../lab/job.ts";
import { withProgress } from "../output/progress.ts";
import { type Ask, withCrew } from "./crew.ts";

/** Has every item's runs played, a chunk at a time, by whichever worker is free. */
export function shareOutRuns<Item>(
  items: readonly Item[],
  { runs, workers }: { runs: Runs; workers: number },
  play: (ask: Ask, item: Item, chunk: Runs) => Promise<void>,
): Promise<void> {
  const total = items.length * (runs.to - runs.from);
  const queue = items.map((item) => ({ item, chunks: new Chunks(runs) }));
  return withProgress({ total, unit: "run" }, (advance) =>
    withCrew(Math.min(workers, total), async (ask) => {
      for (const { item, chunks } of queue) {
        for (let chunk = chunks.take(); chunk; chunk = chunks.take()) {
          const started = performance.now();
          await play(ask, item, chunk);
          chunks.took(chunk, performance.now() - started);
          advance(chunk.to - chunk.from);
        }
      }
    }),
  );
}

/** Gives each level to whichever worker is free. The results keep the levels' order. */
export async function shareOutLevels<Item, Result>(
  levels: readonly Item[],
  workers: number,
  work: (ask: Ask, level: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = levels.entries();
  await withProgress({ total: levels.length, unit: "level" }, (advance) =>
    withCrew(Math.min(workers, levels.length), async (ask) => {
      for (const [index, level] of queue) {
        results[index] = await work(ask, level);
        advance(1);
      }
    }),
  );
  return results;
}
