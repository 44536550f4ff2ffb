#!/usr/bin/env node
import "./plain-parsing.ts";
import { Command, CommanderError } from "commander";
import { VERSION } from "../core/version.ts";
import { refuseEmptyArguments } from "./arguments.ts";
import { addAuditCommand } from "./commands/audit.ts";
import { addCheckCommand } from "./commands/check.ts";
import { addCompareCommand } from "./commands/compare.ts";
import { addExportCommand } from "./commands/export.ts";
import { addFitSkillCommand } from "./commands/fit-skill.ts";
import { addGenerateCommand } from "./commands/generate.ts";
import { addInitCommand } from "./commands/init.ts";
import { addMergeCommand } from "./commands/merge.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addSimulateCommand } from "./commands/simulate.ts";
import { addTuneCommand } from "./commands/tune.ts";
import { addValidateCommand } from "./commands/validate.ts";
import { examples } from "./examples.ts";
import { Failure } from "./failure.ts";
import { tell } from "./output/terminal.ts";
import { isBotFault } from "./subjects/own-bot.ts";
import { systemReason } from "./system-reason.ts";

/** Says what went wrong and gives the exit status. Only a bug of ours is thrown on, with its stack. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Failure) {
    tell(error.message);
    return error.status;
  }
  if (isBotFault(error)) {
    tell(error.message);
    return 1;
  }
  const subject = error instanceof Error && "path" in error ? error.path : "the output";
  tell(`Cannot use ${subject}: ${systemReason(error)}.`);
  return 2;
}

// A reader such as `head` may stop listening. The command still writes its files and gives its status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(explain(error));
  });
}

const program = new Command("encroach")
  .description("Play Encroach, and check, measure and tune its content.")
  .version(VERSION)
  .exitOverride()
  .hook("preAction", refuseEmptyArguments)
  .showHelpAfterError("Add --help for the options and examples.")
  .addHelpText("after", examples("play", "init my-pack", "validate my-pack", "simulate puzzle my-pack"))
  .addHelpText("after", "\nExit status: 0 fine, 1 bad content or a missed expectation, 2 bad usage.");

for (const add of [
  addPlayCommand,
  addInitCommand,
  addValidateCommand,
  addExportCommand,
  addSimulateCommand,
  addCheckCommand,
  addCompareCommand,
  addAuditCommand,
  addTuneCommand,
  addGenerateCommand,
  addReplayCommand,
  addFitSkillCommand,
  addMergeCommand,
]) {
  add(program);
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
