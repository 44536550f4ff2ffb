import { inPackage } from "../package-root.ts";
import { type Input, type Output, perform, type TaskName } from "./tasks.ts";

export type Ask = <Name extends TaskName>(name: Name, ...input: Input<Name>) => Promise<Output<Name>>;

/** Runs `shift` once for each worker, all at the same time. A crew of one needs no thread but this. */
export async function withCrew(workers: number, shift: (ask: Ask) => Promise<void>): Promise<void> {
  if (workers <= 1) return shift(async (name, ...input) => perform({ name, input }));
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: inPackage("dist", "worker.js"),
    minThreads: workers,
    maxThreads: workers,
  });
  const ask: Ask = (name, ...input) => pool.run({ name, input });
  try {
    await Promise.all(Array.from({ length: workers }, () => shift(ask)));
  } finally {
    await pool.destroy();
  }
}
