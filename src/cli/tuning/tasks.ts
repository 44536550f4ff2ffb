import { editJson } from "../../content/json/edit-json.ts";
import { LEVEL_FILE } from "../../content/pack-files.ts";
import { fieldNamed } from "../../content/schema/shape.ts";
import { listed } from "../../content/wording.ts";
import { required } from "../../core/required.ts";
import type { Job } from "../../lab/job.ts";
import { isUsualField, levelWith, searchLevel } from "../../lab/levels/tune-level.ts";
import { middleOf, type WantedRate, wantedOfLevel } from "../../lab/targets/level-targets.ts";
import { type Goal, type Search, searchDial, type Tuning } from "../../lab/tuning/search.ts";
import { Failure } from "../failure.ts";
import { playedWith } from "../simulation-rows.ts";
import type { Source } from "../source.ts";
import type { Subject } from "../subjects/subject.ts";
import { fieldKeysOf } from "../sweep/apply-settings.ts";
import { planTargets } from "../targets/plan-targets.ts";
import { checkCanBeOwned, tunableField } from "./tunable.ts";

/** One number to find. */
export interface TuningTask {
  readonly name: string;
  /** On disk. The base pack has none to write to. */
  readonly file: string | undefined;
  /** What the pack's targets want of it. */
  readonly target: WantedRate | undefined;
  search(goal: Goal): Search<Tuning>;
  jobAt(value: number): Job;
  written(value: number, current: Uint8Array | undefined): Uint8Array;
}

interface TaskOptions {
  readonly field: string;
  readonly seed: number;
  readonly write?: boolean;
}

function fieldTask<Options>(subject: Subject<Options>, source: Source, options: Options & TaskOptions) {
  const tunable = tunableField(source, options.field, fieldKeysOf(subject));
  if (options.write) checkCanBeOwned(source, tunable);
  return {
    file: source.files.size > 0 ? source.pathOf(tunable.file) : undefined,
    search: (goal: Goal) => searchDial(tunable.dial, goal),
    jobAt: (value: number) => required(subject.jobs(tunable.packAt(value), options, [])[0], "job").job,
    written: tunable.written,
  };
}

/** The same pack with only one of its levels. */
function withOnly(source: Source, name: string, file: string): Source {
  const others = new Set([...source.levelFiles.values()].filter((other) => other !== file));
  const files = new Map([...source.files].filter(([path]) => !others.has(path)));
  return { ...source, files, levelFiles: new Map([[name, file]]) };
}

export function levelTasks<Options>(
  subject: Subject<Options>,
  source: Source,
  options: Options & TaskOptions,
): TuningTask[] {
  if (source.levelFiles.size === 0) throw new Failure(`${source.path} has no levels of its own to tune.`, 1);
  const field = fieldNamed(LEVEL_FILE.shape, options.field.toLowerCase()) ?? options.field;
  const tasks = subject.jobs(source.pack, options, []).flatMap(({ name, job }): TuningTask[] => {
    if (job.kind !== "puzzle") return [];
    const file = required(source.levelFiles.get(name), "level file");
    const target = wantedOfLevel(source.targets, job.level, playedWith(job));
    if (!isUsualField(field)) {
      return [{ name, target, ...fieldTask(subject, withOnly(source, name, file), { ...options, field }) }];
    }
    return [
      {
        name,
        target,
        file: source.pathOf(file),
        search: (goal) => searchLevel(job.level, field, goal),
        jobAt: (value) => ({ ...job, level: levelWith(job.level, field, value) }),
        written: (value, current) => editJson(required(current, file), [field], value),
      },
    ];
  });
  if (new Set(tasks.map(({ file }) => file)).size === tasks.length) return tasks;
  const names = listed(tasks.map(({ name }) => name));
  throw new Failure(`${names} share that field, so it can be tuned for only one of them. Name its file.`, 2);
}

/** For a battle or a campaign. */
export function gameTask<Options>(
  subject: Subject<Options>,
  source: Source,
  options: Options & TaskOptions,
): TuningTask {
  const { name, job } = required(subject.jobs(source.pack, options, [])[0], "job");
  const played = JSON.stringify(job);
  const band = planTargets(source, options.seed)
    .flatMap((target) =>
      "job" in target && target.kind === job.kind && JSON.stringify(target.job) === played
        ? target.claims
        : [],
    )
    .find(({ figure }) => figure === "winRate")?.band;
  return { name, target: band && middleOf(band), ...fieldTask(subject, source, options) };
}
