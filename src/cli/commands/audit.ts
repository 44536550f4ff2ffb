import { type Command, Option } from "commander";
import { listed } from "../../content/wording.ts";
import { counted } from "../../core/words.ts";
import { type Encounter, encountersOf } from "../../lab/audit/encounters.ts";
import { type AuditJob, auditedEntries, auditJob, defaultRuns } from "../../lab/audit/job.ts";
import { ARENAS } from "../../lab/audit/kind.ts";
import { REPORTED_KINDS } from "../../lab/audit/kinds.ts";
import { auditPage, auditRecords } from "../../lab/audit/page.ts";
import type { AuditRun } from "../../lab/audit/play.ts";
import { summariseAudit } from "../../lab/audit/report.ts";
import { oneOf, seedOption, wholeNumber, workersOption } from "../arguments.ts";
import { examples } from "../examples.ts";
import { withProgress } from "../output/progress.ts";
import { addOutputOptions, type OutputOptions, publish } from "../output/publish.ts";
import { tell } from "../output/terminal.ts";
import { openSource } from "../source.ts";
import { nameAmong } from "../subjects/subject.ts";
import { distributeRuns } from "../workers/distribute.ts";
import { withWorkers } from "../workers/pool.ts";

/** Every pair is kept until the end, for the fit. */
const MAX_RUNS = 20_000;

interface AuditOptions extends OutputOptions, Omit<AuditJob, "content"> {
  readonly runs?: number;
  readonly workers: number;
}

async function calibrateAll(job: AuditJob, workers: number): Promise<Encounter[]> {
  const encounters = encountersOf(job);
  if (encounters.length === 0) return [];
  tell("Finding battles that the bot wins half the time.");
  const queue = encounters.entries();
  await withProgress({ total: encounters.length, unit: "encounter" }, (advance) =>
    withWorkers(Math.min(workers, encounters.length), async (runTask) => {
      for (const [index, encounter] of queue) {
        encounters[index] = await runTask("calibrate", job, encounter);
        advance(1);
      }
    }),
  );
  return encounters;
}

async function playAll(job: AuditJob, encounters: readonly Encounter[], runs: number, workers: number) {
  const played: AuditRun[] = [];
  const tenths = () => Math.floor((10 * played.length) / runs);
  tell(`Measuring ${counted(auditedEntries(job).length, "item")}.`);
  await distributeRuns([job], { runs: { from: 0, to: runs }, workers }, async (runTask, _job, chunk) => {
    const records = await runTask("playAudit", job, encounters, chunk);
    const before = tenths();
    for (const record of records) played.push(record);
    // A log has no bar, and minutes of silence would look like a hang.
    if (!process.stderr.isTTY && tenths() > before && played.length < runs) tell(`${10 * tenths()}%`);
  });
  return played;
}

async function audit(path: string | undefined, options: AuditOptions): Promise<void> {
  const { only, arena, seed, workers } = options;
  const source = openSource(path);
  const { difficulties, defaultDifficulty } = source.pack.overworld.difficulty;
  const names = difficulties.map(({ name }) => name);
  const difficulty = nameAmong(names, options.difficulty ?? defaultDifficulty, "difficulty");
  const job = auditJob(source.pack, { only, arena, difficulty, seed });
  const encounters = await calibrateAll(job, workers);
  const isEmpty = auditedEntries(job).length === 0;
  if (isEmpty) tell(`The pack has no ${only ?? "item"}s${arena ? ` that ${arena} measure` : ""}.`);
  const played = isEmpty
    ? []
    : await playAll(job, encounters, options.runs ?? defaultRuns(job.content), workers);
  const report = summariseAudit(job, encounters, played);
  const page = auditPage(source.path, report);
  await publish({ json: report, records: auditRecords(report), page }, options);
}

export function addAuditCommand(program: Command): void {
  const kinds = REPORTED_KINDS.map(({ name }) => name);
  const command = program
    .command("audit")
    .description(`rank every ${listed(kinds)} by what it is worth`)
    .argument("[pack]", "a folder or a zip (default: the base pack)")
    .addOption(new Option("--only <kind>", listed(kinds, "or")).argParser(oneOf(kinds)))
    .addOption(new Option("--arena <games>", `play only ${listed(ARENAS, "or")}`).argParser(oneOf(ARENAS)))
    .addOption(
      new Option(
        "--runs <n>",
        "each is up to three campaigns and 25 pairs of battles (default: 10 an item, from 300 to 600)",
      ).argParser(wholeNumber(1, MAX_RUNS)),
    )
    .option("--difficulty <name>", "of the campaigns (default: the pack's default)")
    .addOption(seedOption())
    .addOption(workersOption())
    .addHelpText("after", examples("audit my-pack --html audit.html", "audit --only spell --runs 100"));
  addOutputOptions(command).action((path?: string) => audit(path, command.opts<AuditOptions>()));
}
