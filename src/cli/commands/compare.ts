import type { Command } from "commander";
import { listed } from "../../content/wording.ts";
import { listDifferences, mergePairs, winRateDifference } from "../../lab/comparison.ts";
import { comparisonPage } from "../../lab/report/comparison-page.ts";
import { comparisonRecords } from "../../lab/report/records.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { addOutputOptions, type OutputOptions, publish } from "../output/publish.ts";
import { tell } from "../output/terminal.ts";
import { botOf } from "../simulation-rows.ts";
import { openSource } from "../source.ts";
import type { NamedJob, Subject } from "../subjects/subject.ts";
import { addSubjectCommands, type RunOptions } from "../subjects/subject-commands.ts";
import { distributeRuns } from "../workers/distribute.ts";

type CompareOptions = RunOptions & OutputOptions;

/** By name, except that one thing and one other are a pair whatever they are called. */
function pairUp(first: readonly NamedJob[], second: readonly NamedJob[]) {
  const alone = first.length === 1 && second.length === 1;
  const pairs = first.flatMap((a) => {
    const b = second.find(({ name }) => alone || name === a.name);
    return b ? { name: a.name === b.name ? a.name : `${a.name} → ${b.name}`, a, b, tally: mergePairs() } : [];
  });
  if (pairs.length === 0) throw new Failure("A and B have no name in common, so nothing can be compared.", 1);
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  for (const [side, jobs] of Object.entries({ A: first, B: second })) {
    const names = jobs.filter((job) => !paired.has(job)).map(({ name }) => name);
    if (names.length > 0) tell(`Only in ${side}, and left out: ${listed(names)}.`);
  }
  return pairs;
}

async function compare<Options>(
  subject: Subject<Options>,
  a: string,
  b: string,
  options: Options & CompareOptions,
) {
  const { kind } = subject;
  const { runs, seed, workers } = options;
  const jobsOf = (path: string) => subject.jobs(openSource(path).pack, options, []);
  const pairs = pairUp(jobsOf(a), jobsOf(b));
  await distributeRuns(pairs, { runs: { from: 0, to: runs }, workers }, async (runTask, pair, chunk) => {
    const tally = await runTask("runPair", pair.a.job, pair.b.job, chunk);
    pair.tally = mergePairs(pair.tally, tally);
  });
  const results = pairs.flatMap(({ name, tally }) =>
    kind === "spawns" ? listDifferences(name, tally) : winRateDifference(name, tally),
  );
  const report = { kind, seed, bot: pairs[0] && botOf(pairs[0].a.job), a, b, results };
  await publish({ json: report, records: comparisonRecords(report), page: comparisonPage(report) }, options);
}

function addSubject<Options>(command: Command, subject: Subject<Options>): void {
  const what = subject.kind === "puzzle" ? "a level file, a folder or a zip" : "a folder or a zip";
  addOutputOptions(command)
    .description(subject.summary)
    .argument("<a>", `before the change: ${what}, or "base" for the base pack`)
    .argument("<b>", "after the change")
    .addHelpText(
      "after",
      examples(`compare ${subject.kind} before after`, `compare ${subject.kind} base my-pack --runs 1000`),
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
