import type { Pack } from "../content/pack.ts";
import type { TargetOptions } from "../content/targets-file.ts";
import { listed, quoted } from "../content/wording.ts";
import type { Job, PuzzleJob } from "../lab/job.ts";
import { formatSettings, type Heading } from "../lab/simulation.ts";
import { wantedOfLevel } from "../lab/targets/level-targets.ts";
import { tell } from "./output/terminal.ts";
import type { Source } from "./source.ts";
import type { Subject } from "./subjects/subject.ts";
import { applySettings } from "./sweep/apply-settings.ts";
import { combinations, type Sweep } from "./sweep/sweep.ts";

/** One row of the results to be. */
export interface Row {
  readonly heading: Heading;
  readonly job: Job;
  readonly pack: Pack;
}

/** Who plays, as reports name them: "greedy", "skill 0.5" or "./mine.js". */
export function botOf(job: Job): string | undefined {
  if (job.kind === "spawns" || typeof job.bot === "function") return undefined;
  if (job.skill !== undefined) return `skill ${job.skill}`;
  return typeof job.bot === "string" ? job.bot : job.bot.file;
}

/** Who plays a level, as a target's options would say it. */
export function playedWith(job: PuzzleJob): TargetOptions {
  return job.skill === undefined ? { bot: botOf(job) ?? "" } : { skill: job.skill };
}

/** The rows of one level or wave stand together, in the order of the sweep. */
function rowsOfSource<Options>(
  subject: Subject<Options>,
  source: Source,
  options: Options & { seed: number },
  sweeps: readonly Sweep[],
): Row[] {
  const swept = sweeps.map(({ key }) => key);
  const rows = combinations(sweeps).flatMap((set) => {
    const { pack, options: chosen } = applySettings(set, subject, { source, options });
    return subject.jobs(pack, chosen, swept).map(({ name, job }) => ({
      heading: {
        name,
        bot: botOf(job),
        set: swept.length > 0 ? set : undefined,
        target: job.kind === "puzzle" ? wantedOfLevel(source.targets, job.level, playedWith(job)) : undefined,
      },
      job,
      pack,
    }));
  });
  const settings = new Set(rows.map(({ heading }) => formatSettings(heading.set)));
  const jobs = new Set(rows.map(({ job }) => JSON.stringify(job)));
  if (settings.size > 1 && jobs.size * settings.size <= rows.length) {
    tell(`Sweeping ${listed(swept.map(quoted))} changes nothing that \`simulate ${subject.kind}\` plays.`);
  }
  const names = new Set(rows.map(({ heading }) => heading.name));
  return [...names].flatMap((name) => rows.filter(({ heading }) => heading.name === name));
}

export function simulationRows<Options>(
  subject: Subject<Options>,
  sources: readonly Source[],
  options: Options & { seed: number; set?: readonly Sweep[] },
): Row[] {
  const byPath = sources.map((source) => ({
    path: source.path,
    rows: rowsOfSource(subject, source, options, options.set ?? []),
  }));
  const names = byPath.flatMap(({ rows }) => [...new Set(rows.map(({ heading }) => heading.name))]);
  if (new Set(names).size === names.length) return byPath.flatMap(({ rows }) => rows);
  // Levels of one name from several paths are told apart as the rows of a sweep are.
  return byPath.flatMap(({ path, rows }) =>
    rows.map((row) => ({ ...row, heading: { ...row.heading, set: { path, ...row.heading.set } } })),
  );
}
