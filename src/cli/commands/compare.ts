import { type Command, Option } from "commander";
import { listed } from "../../content/wording.ts";
import {
  FAIL_ON,
  type FailOn,
  forbiddenChanges,
  judgePairs,
  mergePairs,
  overallVerdict,
} from "../../lab/comparison.ts";
import { comparisonPage } from "../../lab/report/comparison-page.ts";
import { comparisonRecords } from "../../lab/report/records.ts";
import { oneOf } from "../arguments.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { addOutputOptions, type OutputOptions, publish } from "../output/publish.ts";
import { tell } from "../output/terminal.ts";
import { botOf } from "../simulation-rows.ts";
import { openSource } from "../source.ts";
import type { NamedJob, Subject } from "../subjects/subject.ts";
import { addSubjectCommands, type RunOptions } from "../subjects/subject-commands.ts";
import { distributeRuns } from "../workers/distribute.ts";

type CompareOptions = RunOptions & OutputOptions & { readonly failOn?: FailOn };

/** By name. Unless `byNameOnly`, one thing and one other are a pair whatever they are called. */
function pairUp(first: readonly NamedJob[], second: readonly NamedJob[], byNameOnly: boolean) {
  const alone = !byNameOnly && first.length === 1 && second.length === 1;
  const pairs = first.flatMap((a) => {
    const b = second.find(({ name }) => alone || name === a.name);
    return b ? { name: a.name === b.name ? a.name : `${a.name} → ${b.name}`, a, b, tally: mergePairs() } : [];
  });
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const onlyIn = (side: string, jobs: readonly NamedJob[]) => {
    const names = jobs.filter((job) => !paired.has(job)).map(({ name }) => name);
    if (names.length > 0) tell(`Only in ${side}, and left out: ${listed(names)}.`);
    return names;
  };
  return { pairs, missing: onlyIn("A", first), added: onlyIn("B", second) };
}

async function compare<Options>(
  subject: Subject<Options>,
  a: string,
  b: string,
  options: Options & CompareOptions,
) {
  const { kind } = subject;
  const { runs, seed, workers, failOn } = options;
  if (kind === "spawns" && failOn && failOn !== "change") {
    throw new Failure("Spawns have no win rate to be harder or easier. Use --fail-on change.", 2);
  }
  const jobsOf = (path: string) => subject.jobs(openSource(path).pack, options, []);
  // A gate on two folders must notice that their only level was swapped for another.
  const byNameOnly =
    kind === "puzzle" && failOn !== undefined && ![a, b].some((path) => /\.json$/i.test(path));
  const { pairs, missing, added } = pairUp(jobsOf(a), jobsOf(b), byNameOnly);
  if (pairs.length === 0 && !failOn) {
    throw new Failure("A and B have no name in common, so nothing can be compared.", 1);
  }
  await distributeRuns(pairs, { runs: { from: 0, to: runs }, workers }, async (runTask, pair, chunk) => {
    const tally = await runTask("runPair", pair.a.job, pair.b.job, chunk);
    pair.tally = mergePairs(pair.tally, tally);
  });
  const comparison = { results: judgePairs(kind, pairs), missing, added };
  const forbidden = failOn ? forbiddenChanges(comparison, failOn) : [];
  const report = {
    kind,
    seed,
    bot: pairs[0] && botOf(pairs[0].a.job),
    a,
    b,
    verdict: overallVerdict(comparison),
    ...(failOn && { failOn, passed: forbidden.length === 0 }),
    ...comparison,
  };
  await publish({ json: report, records: comparisonRecords(report), page: comparisonPage(report) }, options);
  if (forbidden.length > 0) throw new Failure(forbidden.join("\n"), 1);
}

function addSubject<Options>(command: Command, subject: Subject<Options>): void {
  const what = subject.kind === "puzzle" ? "a level file, a folder or a zip" : "a folder or a zip";
  const failOn = new Option(
    "--fail-on <what>",
    "exit with 1 on a clear change, or if B is harder or easier or lacks something: change, harder or easier",
  );
  addOutputOptions(command)
    .addOption(failOn.argParser(oneOf(FAIL_ON)))
    .description(subject.summary)
    .argument("<a>", `before the change: ${what}, or "base" for the base pack`)
    .argument("<b>", "after the change")
    .addHelpText(
      "after",
      examples(
        `compare ${subject.kind} before after`,
        `compare ${subject.kind} base my-pack --runs 1000 --fail-on change`,
      ),
    )
    .action((a: string, b: string) => compare(subject, a, b, command.opts<Options & CompareOptions>()));
}

export function addCompareCommand(program: Command): void {
  const command = program
    .command("compare")
    .description("play two versions on the same seeds, to learn whether a change helped")
    .addHelpText(
      "after",
      examples("compare puzzle old/level_07.json level_07.json", "compare battle base my-pack --intensity 3"),
    );
  addSubjectCommands(command, addSubject);
}
