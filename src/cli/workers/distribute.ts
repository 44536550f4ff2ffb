import { Chunks } from "../../lab/chunks.ts";
import { mergePairs } from "../../lab/comparison.ts";
import type { Runs } from "../../lab/job.ts";
import type { Runner } from "../../lab/runner.ts";
import { runsOfPart } from "../../lab/shards.ts";
import { mergeTallies } from "../../lab/tally.ts";
import { withProgress } from "../output/progress.ts";
import { type RunTask, withPool, withWorkers } from "./pool.ts";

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

/** Works on a few items at a time. The results keep the items' order. */
async function inTurn<Item, Result>(
  items: readonly Item[],
  atOnce: number,
  advance: (amount: number) => void,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const takeItems = async () => {
    for (const [index, item] of queue) {
      results[index] = await work(item);
      advance(1);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, takeItems));
  return results;
}

/** Gives each level to whichever worker is free. */
export function distributeLevels<Item, Result>(
  levels: readonly Item[],
  workers: number,
  work: (runTask: RunTask, level: Item) => Promise<Result>,
): Promise<Result[]> {
  return withProgress({ total: levels.length, unit: "level" }, (advance) =>
    withPool(Math.min(workers, levels.length), (runTask) =>
      inTurn(levels, workers, advance, (level) => work(runTask, level)),
    ),
  );
}

function sharingRunner(runTask: RunTask, workers: number): Runner {
  function shared<Result>({ from, to }: Runs, play: (part: Runs) => Promise<Result>): Promise<Result[]> {
    const count = Math.min(workers, to - from);
    const parts = Array.from({ length: count }, (_, place) =>
      runsOfPart(to - from, { index: place + 1, count }),
    );
    return Promise.all(parts.map((part) => play({ from: from + part.from, to: from + part.to })));
  }
  return {
    runJob: async (job, runs) =>
      mergeTallies(...(await shared(runs, (part) => runTask("runJob", job, part)))),
    async runPairs(firsts, second, runs) {
      const parts = await shared(runs, (part) => runTask("runPairs", firsts, second, part));
      return firsts.map((_, index) => mergePairs(...parts.flatMap((pairs) => pairs[index] ?? [])));
    },
  };
}

/** For work that looks at its runs before it asks for more. All workers share each batch, so none waits for a slow item. */
export function distributeBatches<Item, Result>(
  items: readonly Item[],
  { unit, workers }: { unit: string; workers: number },
  work: (runner: Runner, item: Item) => Promise<Result>,
): Promise<Result[]> {
  return withProgress({ total: items.length, unit }, (advance) =>
    withPool(workers, (runTask) =>
      inTurn(items, workers, advance, (item) => work(sharingRunner(runTask, workers), item)),
    ),
  );
}
