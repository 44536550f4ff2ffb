import { sumBy } from "../../core/numbers.ts";
import { required } from "../../core/required.ts";
import { ratio } from "../statistics.ts";
import { type EconomyTurn, meanEconomy } from "./economy.ts";
import { calibrate, type Encounter, encountersOf } from "./encounters.ts";
import { type AuditJob, auditedEntries } from "./job.ts";
import type { Arena } from "./kind.ts";
import { type Entry, entriesOf, isMeasuredIn, KINDS } from "./kinds.ts";
import { type AuditRun, playAudit } from "./play.ts";
import { type Estimate, fitWorths } from "./regression.ts";
import { type Team, teamOf, teamsOf } from "./teams.ts";
import { type Judgement, judge, judgeAgainstMean, type Measured } from "./verdicts.ts";

export interface AuditResult extends Measured, Judgement {
  readonly kind: string;
  /** The arena of its `worth` and its verdict. */
  readonly measuredIn: Arena;
  /** Null where it was not measured. */
  readonly inBattles: Estimate | null;
  readonly inCampaigns: Estimate | null;
  /** Null for what is free or cannot be bought. */
  readonly worthForPrice: number | null;
}

export interface AuditReport {
  readonly seed: number;
  readonly runs: number;
  readonly difficulty: string;
  /** How many pairs were played in each arena, and the share of those games that the bot won. */
  readonly arenas: Record<Arena, { readonly pairs: number; readonly winRate: number }>;
  readonly encounters: readonly Encounter[];
  /** Kind by kind, from the highest worth to the lowest. */
  readonly results: readonly AuditResult[];
  /** Each set of starting commanders, from the highest win rate to the lowest. */
  readonly teams: readonly Team[];
  readonly economy: readonly EconomyTurn[];
}

/** The runs may come in any order. */
export function summariseAudit(
  job: AuditJob,
  encounters: readonly Encounter[],
  played: readonly AuditRun[],
): AuditReport {
  const runs = played.toSorted((first, second) => first.run - second.run);
  const fit = (arena: Arena) => {
    const all = runs.flatMap(({ pairs }) => pairs[arena]);
    const wins = sumBy(all, ({ won }) => won.filter(Boolean).length);
    const figures = { pairs: all.length, winRate: ratio(wins, 2 * all.length) };
    return { figures, estimates: fitWorths(all, entriesOf(job.content).length) };
  };
  const fits = { battles: fit("battles"), campaigns: fit("campaigns") };
  const all = entriesOf(job.content);
  const teams = runs.flatMap(({ team }) => team ?? []);
  const estimateOf = ({ kind, id, index }: Entry, arena: Arena): Estimate | null => {
    if (!isMeasuredIn(kind, arena) || arena !== (job.arena ?? arena)) return null;
    const { worth, interval } = kind.drawnIn
      ? teamOf(teams, [id])
      : required(fits[arena].estimates[index], "estimate");
    return { worth, interval };
  };
  const entries = auditedEntries(job);
  const results = KINDS.flatMap((kind) => {
    const measuredIn = job.arena ?? kind.judgedIn ?? (kind.inBattles ? "battles" : "campaigns");
    const measured = entries
      .filter((entry) => entry.kind === kind)
      .map((entry) => {
        const { kind: _, index, ...item } = entry;
        const total = (figure: "uses" | "games") => sumBy(runs, ({ usage }) => usage[index]?.[figure] ?? 0);
        const follower = all.find((other) => other.kind.followingOf === kind.name && other.id === item.id);
        const following = follower && estimateOf(follower, "battles");
        return {
          ...item,
          uses: ratio(total("uses"), total("games")),
          games: total("games"),
          ...required(estimateOf(entry, measuredIn) ?? undefined, "estimate"),
          ...(following && { following }),
          inBattles: estimateOf(entry, "battles"),
          inCampaigns: estimateOf(entry, "campaigns"),
        };
      })
      .sort((first, second) => second.worth - first.worth);
    return measured.map((item) => ({
      kind: kind.name,
      ...item,
      worthForPrice: item.price ? item.worth / item.price : null,
      measuredIn,
      ...(kind.drawnIn ? judgeAgainstMean(item) : judge(item, measured)),
    }));
  });
  return {
    seed: job.seed,
    runs: runs.length,
    difficulty: job.difficulty ?? job.content.overworld.difficulty.defaultDifficulty,
    arenas: { battles: fits.battles.figures, campaigns: fits.campaigns.figures },
    encounters,
    results,
    teams: entries.some(({ kind }) => kind.drawnIn) ? teamsOf(teams) : [],
    economy: meanEconomy(runs.flatMap(({ ledger }) => (ledger ? [ledger] : []))),
  };
}

/** The report that `encroach audit` gives for the same job, worked out on this thread. */
export function audit(job: AuditJob, runs: number): AuditReport {
  const encounters = encountersOf(job).map((encounter) => calibrate(job, encounter));
  return summariseAudit(job, encounters, playAudit(job, encounters, { from: 0, to: runs }));
}
