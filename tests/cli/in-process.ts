import { Command } from "commander";
import { onTestFinished, vi } from "vitest";
import { refuseEmptyArguments } from "../../src/cli/arguments.ts";
import { addCheckCommand } from "../../src/cli/commands/check.ts";
import { addCompareCommand } from "../../src/cli/commands/compare.ts";
import { addExportCommand } from "../../src/cli/commands/export.ts";
import { addGenerateCommand } from "../../src/cli/commands/generate.ts";
import { addInitCommand } from "../../src/cli/commands/init.ts";
import { addMergeCommand } from "../../src/cli/commands/merge.ts";
import { addSimulateCommand } from "../../src/cli/commands/simulate.ts";
import { addTuneCommand } from "../../src/cli/commands/tune.ts";
import { Failure } from "../../src/cli/failure.ts";

const COMMANDS = [
  addSimulateCommand,
  addCheckCommand,
  addCompareCommand,
  addTuneCommand,
  addGenerateCommand,
  addInitCommand,
  addExportCommand,
  addMergeCommand,
];

function start(args: string[]) {
  const written = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    const spy = vi.spyOn(process[stream], "write").mockImplementation((text) => {
      written[stream] += text;
      return true;
    });
    onTestFinished(() => spy.mockRestore());
  }
  const program = new Command().exitOverride().hook("preAction", refuseEmptyArguments);
  for (const add of COMMANDS) add(program);
  return { written, done: program.parseAsync(args, { from: "user" }) };
}

/** Runs a command in this process, which is far quicker than starting one, and gives what it wrote. */
export async function run(...args: string[]): Promise<{ stdout: string; stderr: string }> {
  const { written, done } = start(args);
  await done;
  return written;
}

/** The same with `--json`, for a command that may fail after it has printed its results. */
export async function runForJson(...args: string[]) {
  const { written, done } = start([...args, "--json", "--workers", "1"]);
  const failure = await done.then(
    () => undefined,
    (error) => (error instanceof Failure ? error : Promise.reject(error)),
  );
  return {
    status: failure?.status ?? 0,
    message: failure?.message,
    json: JSON.parse(written.stdout || "null"),
  };
}
