import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { FILE, packFileAt } from "../../content/pack-files.ts";
import { quoted } from "../../content/wording.ts";
import { type CheckReport, checkPage, failuresOf, type TargetHeading } from "../../lab/targets/check-page.ts";
import { checkTarget } from "../../lab/targets/check-target.ts";
import { runsOption, seedOption, workersOption } from "../arguments.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { pageToText } from "../output/page-text.ts";
import { print, printJson } from "../output/terminal.ts";
import { openSource, type Source } from "../source.ts";
import { planTargets } from "../targets/plan-targets.ts";
import { distributeBatches } from "../workers/distribute.ts";

interface Options {
  readonly only?: readonly string[];
  readonly runs?: number;
  readonly seed: number;
  readonly workers: number;
  readonly json?: boolean;
}

const KIND_WORDS = {
  puzzle: /^(level|puzzle|curve)s?$/i,
  battle: /^battles?$/i,
  purge: /^purges?$/i,
  campaign: /^campaigns?$/i,
};

function isMeant({ kind, name }: TargetHeading, word: string): boolean {
  const isKind = Object.values(KIND_WORDS).some((words) => words.test(word));
  return isKind ? KIND_WORDS[kind].test(word) : name.toLowerCase().includes(word.toLowerCase());
}

function targetsFileIn(files: Source["files"]): string | undefined {
  return [...files.keys()].find((name) => packFileAt(name) === FILE.targets);
}

/** Part of a pack comes with the pack's targets, but without all that they are about. */
function refusePart({ path, files, pathOf }: Source): void {
  const file = targetsFileIn(files);
  const folder = file && dirname(pathOf(file));
  if (folder && resolve(folder) !== resolve(path)) {
    throw new Failure(`${path} is only part of a pack. Check ${folder}, and narrow that with --only.`, 2);
  }
}

/** A misspelt band is never played, so the check would pass whatever became of its subject. */
function refuseDoubtfulTargets({ files, pathOf, warnings }: Source): void {
  const file = targetsFileIn(files);
  if (file && warnings.some((warning) => warning.file === pathOf(file))) {
    throw new Failure(
      `Mend the warnings about ${pathOf(file)} first: what is ignored there cannot be checked.`,
      1,
    );
  }
}

async function check(
  path: string | undefined,
  { only = [], runs, seed, workers, json }: Options,
): Promise<void> {
  const source = openSource(path);
  refusePart(source);
  refuseDoubtfulTargets(source);
  const all = planTargets(source, seed);
  if (all.length === 0) {
    throw new Failure(
      `${source.path} has no targets. State them in ${FILE.targets.name}, at the top of the pack.`,
      1,
    );
  }
  const unmatched = only.find((word) => !all.some((target) => isMeant(target, word)));
  if (unmatched !== undefined) throw new Failure(`No target matches --only ${quoted(unmatched)}.`, 2);
  const chosen = all.filter((target) => only.length === 0 || only.some((word) => isMeant(target, word)));

  const found = await distributeBatches(
    chosen,
    { unit: "target", workers },
    async (runner, target): Promise<CheckReport["results"]> => {
      if ("reason" in target) return [target];
      const { kind, name, job, claims, mostRuns } = target;
      const findings = await checkTarget(job, claims, runs ?? mostRuns, runner);
      return findings.map((finding) => ({ kind, name, ...finding }));
    },
  );
  const results = found.flat();
  const report = {
    pack: source.path,
    seed,
    passed: results.every(({ verdict }) => verdict === "met"),
    results,
  };
  if (json) printJson(report);
  else print(pageToText(checkPage(report)));
  if (!report.passed) throw new Failure(failuresOf(report).join("\n"), 1);
}

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("play a pack's targets.json, and exit with 1 if a target is missed")
    .argument("[pack]", "a folder or a zip (default: the base pack)")
    .option(
      "--only <what>",
      "levels, battles, purges, campaigns, or part of a target's name; may be repeated",
      (word: string, earlier: string[] = []) => [...earlier, word],
    )
    .addOption(runsOption("the most runs for any target (default: its own, or 2000, or 500 for a campaign)"))
    .addOption(seedOption())
    .addOption(workersOption())
    .option("--json", "print JSON in place of a table")
    .addHelpText(
      "after",
      examples("check my-pack", "check my-pack --only levels", "check --only Hard --runs 100"),
    )
    .action(check);
}
