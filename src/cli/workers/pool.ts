import { inPackage } from "../package-root.ts";
import { type Input, type Output, perform, type TaskName } from "./tasks.ts";

export type RunTask = <Name extends TaskName>(name: Name, ...input: Input<Name>) => Promise<Output<Name>>;

/** Runs `work` once for each worker, all at the same time. One worker needs no thread but this. */
export async function withWorkers(workers: number, work: (runTask: RunTask) => Promise<void>): Promise<void> {
  if (workers <= 1) return work(async (name, ...input) => perform({ name, input }));
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: inPackage("dist", "worker.js"),
    minThreads: workers,
    maxThreads: workers,
  });
  const runTask: RunTask = (name, ...input) => pool.run({ name, input });
  try {
    await Promise.all(Array.from({ length: workers }, () => work(runTask)));
  } finally {
    await pool.destroy();
  }
}
