import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { compareText } from "../../core/order.ts";
import { checkReplay, parseReplay, type Replay } from "../../history/replay.ts";
import { choicesOf } from "../../lab/players/choices.ts";
import { fitPage, fitRecords } from "../../lab/players/fit-report.ts";
import { fitChoices } from "../../lab/players/fit-skill.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { withProgress } from "../output/progress.ts";
import { addOutputOptions, type OutputOptions, publish } from "../output/publish.ts";
import { tell } from "../output/terminal.ts";
import { readText } from "../read-text.ts";
import { distinctPaths } from "../source.ts";

function replayFiles(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /\.json$/i.test(name));
  if (names.length === 0) throw new Failure(`${path} holds no replays: they are .json files.`, 1);
  return names.sort(compareText).map((name) => join(path, name));
}

/** As far as it still plays as it was recorded. */
function openReplay(file: string): Replay {
  const opened = parseReplay(readText(file));
  if (opened.refused) throw new Failure(`${file}: ${opened.message}`, 1);
  const { actions, divergence } = checkReplay(opened.value);
  if (divergence) tell(`${file}: ${divergence.message} Only the actions before that count.`);
  return { ...opened.value, steps: opened.value.steps.slice(0, actions) };
}

async function fit(paths: readonly string[], options: OutputOptions): Promise<void> {
  const files = distinctPaths(paths.flatMap(replayFiles), String);
  const replays = await withProgress({ total: files.length, unit: "replay" }, async (advance) =>
    files.map((name) => {
      const choices = choicesOf(openReplay(name));
      advance(1);
      return { name, choices };
    }),
  );
  const report = {
    ...fitChoices(replays.flatMap(({ choices }) => choices)),
    results: replays.map(({ name, choices }) => ({ name, ...fitChoices(choices) })),
  };
  if (report.skill === null) throw new Failure("No choice was made in these replays, so no skill fits.", 1);
  await publish({ json: report, records: fitRecords(report), page: fitPage(report) }, options);
}

export function addFitSkillCommand(program: Command): void {
  const command = program
    .command("fit-skill")
    .description("find the --skill at which bots play as well as the players of some replays")
    .argument("<replays...>", "files saved by the game, or folders of them")
    .addHelpText("after", examples("fit-skill playtest", "fit-skill ann.json bo.json --json"));
  addOutputOptions(command).action(fit);
}
