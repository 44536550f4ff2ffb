import { BATTLE_BOT_NAMES, CAMPAIGN_BOT_NAMES, PURGE_BOT_NAMES } from "../../bots/by-name.ts";
import type { Target, TargetOptions, Targets } from "../../content/targets-file.ts";
import { didYouMean, listed, quoted } from "../../content/wording.ts";
import { required } from "../../core/required.ts";
import type { Job } from "../../lab/job.ts";
import { formatSettings, type Settings } from "../../lab/simulation.ts";
import type { GoneTarget, TargetHeading } from "../../lab/targets/check-page.ts";
import { type Claim, plainClaims } from "../../lab/targets/check-target.ts";
import { spanOf } from "../../lab/targets/curve.ts";
import { gapsIn, isAbout, targetsAlong } from "../../lab/targets/level-targets.ts";
import { Failure } from "../failure.ts";
import type { Source } from "../source.ts";
import { battleSubject } from "../subjects/battle.ts";
import { campaignSubject } from "../subjects/campaign.ts";
import { purgeSubject } from "../subjects/purge.ts";
import { puzzleSubject } from "../subjects/puzzle.ts";
import type { NamedJob, Subject } from "../subjects/subject.ts";
import { applySettings } from "../sweep/apply-settings.ts";

/** A target with all that it takes to play it. */
export interface PlannedTarget extends TargetHeading {
  readonly job: Job;
  readonly claims: readonly Claim[];
  readonly mostRuns: number;
}

const MOST_RUNS = { puzzle: 2000, battle: 2000, purge: 2000, campaign: 500 };
const BUILT_IN_BOTS: readonly string[] = [
  ...new Set([...PURGE_BOT_NAMES, ...BATTLE_BOT_NAMES, ...CAMPAIGN_BOT_NAMES]),
];

function settingsOf(options: TargetOptions = {}): Settings {
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, `${value}`]));
}

/** Gives what `simulate` would play with some options. The levels of a curve share theirs, so each is worked out once. */
function jobFinder<Options>(subject: Subject<Options>, source: Source, options: Options & { seed: number }) {
  const known = new Map<string, NamedJob[]>();
  return (set: Settings): NamedJob[] => {
    // A pack is data, and checking someone else's must not run their code.
    if (set.bot !== undefined && !BUILT_IN_BOTS.includes(set.bot.trim().toLowerCase())) {
      throw new Failure(`A target's bot is ${listed(BUILT_IN_BOTS, "or")}, not ${quoted(set.bot)}.`, 1);
    }
    const key = JSON.stringify(set);
    if (!known.has(key)) {
      const chosen = applySettings(set, subject, { source, options });
      // Only as swept keys are options that do not go together refused, but those are left out of names.
      subject.jobs(chosen.pack, chosen.options, Object.keys(set));
      known.set(key, subject.jobs(chosen.pack, chosen.options, []));
    }
    return known.get(key) ?? [];
  };
}

/** The settings that a job's own name does not tell. */
function untold(set: Settings, kind: TargetHeading["kind"]): string {
  const isUntold = (key: string) =>
    kind === "puzzle" || key === "bot" || key === "skill" || key.includes(".");
  const rest = formatSettings(Object.fromEntries(Object.entries(set).filter(([key]) => isUntold(key))));
  return rest && ` (${rest})`;
}

function plan(
  kind: TargetHeading["kind"],
  target: Target,
  writtenName: string,
  jobWith: (set: Settings) => NamedJob,
): PlannedTarget | GoneTarget {
  const set = settingsOf(target.options);
  try {
    const { name, job } = jobWith(set);
    const worths = (target.worth ?? []).map(({ against, ...band }): Claim => {
      const other = settingsOf(against);
      return {
        figure: "worth",
        band,
        against: formatSettings(other),
        job: jobWith({ ...set, ...other }).job,
      };
    });
    return {
      kind,
      name: target.name ?? (kind === "purge" ? "purge, " : "") + name + untold(set, kind),
      job,
      claims: [...plainClaims(target), ...worths],
      mostRuns: target.runs ?? MOST_RUNS[kind],
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return {
      kind,
      name: target.name ?? writtenName,
      verdict: "gone",
      reason: error.message.replace(/^--set /, ""),
    };
  }
}

function planLevels(source: Source, targets: Targets, seed: number): (PlannedTarget | GoneTarget)[] {
  const { levels } = source.pack;
  const jobsWith = jobFinder(puzzleSubject, source, { bot: "greedy", seed });
  const gaps = targets.curves.flatMap((curve): GoneTarget[] => {
    const { first, last } = spanOf(curve);
    const numbers = gapsIn(curve, levels);
    const reason = `No level is numbered ${listed(numbers, "or")}.`;
    return numbers.length > 0
      ? [{ kind: "puzzle", name: `curve ${first}–${last}`, verdict: "gone", reason }]
      : [];
  });
  const all = [...targets.curves.flatMap((curve) => targetsAlong(curve, targets, levels)), ...targets.levels];
  const planned = all.map((target) =>
    plan("puzzle", target, target.level, (set) => {
      const jobs = jobsWith(set);
      const found = jobs.find((level) => isAbout(target, level));
      if (found) return found;
      const names = jobs.map(({ name }) => name);
      throw new Failure(`There is no level ${quoted(target.level)}.${didYouMean(target.level, names)}`, 1);
    }),
  );
  return [...planned, ...gaps];
}

/** Each of a pack's targets, ready to play, or else with the reason why it cannot be. */
export function planTargets(source: Source, seed: number): (PlannedTarget | GoneTarget)[] {
  const { targets } = source;
  if (!targets) return [];
  const planAll = (
    kind: "battle" | "purge" | "campaign",
    all: readonly Target[],
    jobsWith: (set: Settings) => NamedJob[],
  ) =>
    all.map((target) =>
      plan(kind, target, `${kind} ${formatSettings(settingsOf(target.options))}`.trim(), (set) =>
        required(jobsWith(set)[0], "job"),
      ),
    );
  const usual = { bot: "greedy", seed } as const;
  return [
    ...planLevels(source, targets, seed),
    ...planAll("battle", targets.battles, jobFinder(battleSubject, source, usual)),
    ...planAll("purge", targets.purges, jobFinder(purgeSubject, source, usual)),
    ...planAll(
      "campaign",
      targets.campaigns,
      jobFinder(campaignSubject, source, { ...usual, size: "short" }),
    ),
  ];
}
