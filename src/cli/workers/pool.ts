import { inPackage } from "../package-root.ts";
import { type Input, type Output, perform, type TaskName } from "./tasks.ts";

export type RunTask = <Name extends TaskName>(name: Name, ...input: Input<Name>) => Promise<Output<Name>>;

/** Tasks that `work` starts together wait for a free worker. One worker needs no thread but this. */
export async function withPool<Result>(
  workers: number,
  work: (runTask: RunTask) => Promise<Result>,
): Promise<Result> {
  if (workers <= 1) return work(async (name, ...input) => perform({ name, input }));
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: inPackage("dist", "worker.js"),
    minThreads: workers,
    maxThreads: workers,
  });
  const runTask: RunTask = (name, ...input) => pool.run({ name, input });
  try {
    return await work(runTask);
  } finally {
    await pool.destroy();
  }
}

/** Runs `work` once for each worker, all at the same time. */
export async function withWorkers(workers: number, work: (runTask: RunTask) => Promise<void>): Promise<void> {
  await withPool(workers, (runTask) => Promise.all(Array.from({ length: workers }, () => work(runTask))));
}
