import type { Command } from "commander";
import { runsOption, seedOption, workersOption } from "../arguments.ts";
import { battleSubject } from "./battle.ts";
import { campaignSubject } from "./campaign.ts";
import { purgeSubject } from "./purge.ts";
import { puzzleSubject } from "./puzzle.ts";
import { spawnsSubject } from "./spawns.ts";
import type { Subject } from "./subject.ts";

export interface RunOptions {
  readonly runs: number;
  readonly seed: number;
  readonly workers: number;
}

/** Gives `parent` a command for each subject, with the options that `simulate` and `compare` share. */
export function addSubjectCommands(
  parent: Command,
  finish: <Options>(command: Command, subject: Subject<Options>) => void,
): void {
  function add<Options>(subject: Subject<Options>): void {
    const command = parent.command(subject.kind).optionsGroup("What is played:");
    for (const option of subject.options()) command.addOption(option);
    command
      .optionsGroup("Runs:")
      .addOption(runsOption("runs for each result", subject.defaultRuns))
      .addOption(seedOption())
      .addOption(workersOption());
    finish(command, subject);
  }
  add(puzzleSubject);
  add(spawnsSubject);
  add(battleSubject);
  add(purgeSubject);
  add(campaignSubject);
}
