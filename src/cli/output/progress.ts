import { counted } from "../../core/words.ts";
import { tell } from "./terminal.ts";

async function startBar(total: number, unit: string) {
  const { default: progress } = await import("cli-progress");
  const bar = new progress.SingleBar({
    format: `{bar} {percentage}%  {value}/{total} ${unit}s  {left}`,
    barsize: 24,
    barCompleteChar: "█",
    barIncompleteChar: "·",
    clearOnComplete: true,
    // With no terminal setting to put back, Ctrl-C needs no handler and ends the process at once.
    linewrap: true,
    gracefulExit: false,
  });
  bar.start(total, 0, { left: "" });
  return bar;
}

function formatDuration(seconds: number): string {
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  return seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

/** Shows a bar while `work` runs, on a terminal only, and then says how long it took. */
export async function withProgress<Result>(
  { total, unit }: { total: number; unit: string },
  work: (advance: (amount: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = process.stderr.isTTY ? await startBar(total, unit) : undefined;
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  let done = 0;
  const result = await work((amount) => {
    done += amount;
    bar?.update(done, { left: `${formatDuration((elapsed() * (total - done)) / done)} left` });
  }).finally(() => bar?.stop());
  tell(`${counted(total, unit)} in ${formatDuration(elapsed())}.`);
  return result;
}
