import { sumBy } from "../../core/numbers.ts";
import { capitalised, counted, percent } from "../../core/words.ts";
import { formatPoints } from "../report/format.ts";
import { type Chart, type Column, type Page, type Section, tabulate } from "../report/page.ts";
import type { FlatRecord } from "../report/records.ts";
import { ratio } from "../statistics.ts";
import { ACCOUNTS, type EconomyTurn } from "./economy.ts";
import type { Arena, Kind } from "./kind.ts";
import { KINDS } from "./kinds.ts";
import type { Estimate } from "./regression.ts";
import type { AuditReport, AuditResult } from "./report.ts";
import type { Team } from "./teams.ts";
import { VERDICT_COLOURS } from "./verdict-colours.ts";
import type { Verdict } from "./verdicts.ts";

const TURNS_A_ROW = 5;

export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  dominant: "dominant",
  unused: "never used",
  dominated: "dominated",
  weak: "weak",
  noisy: "too noisy to judge",
  fair: "fair",
};

/** Its name, with its id if another of these has the same name. */
function labelOf({ id, name }: AuditResult, all: readonly AuditResult[]): string {
  return all.some((other) => other.name === name && other.id !== id) ? `${name} (${id})` : name;
}

function verdictText({ verdict, dominatedBy }: AuditResult, all: readonly AuditResult[]): string {
  const better = all.find(({ id }) => id === dominatedBy);
  if (!better) return VERDICT_WORDS[verdict];
  return `${verdict === "dominated" ? "" : `${VERDICT_WORDS[verdict]}, `}dominated by ${labelOf(better, all)}`;
}

function formatUses({ uses, games }: AuditResult): string {
  if (games === 0) return "–";
  return uses > 0 && uses < 0.005 ? "<0.01" : uses.toFixed(2);
}

const formatInterval = ({ interval }: Estimate) => interval.map(formatPoints).join(" to ");

/** A further worth, if these results have it. */
function estimateColumn(
  title: string,
  results: readonly AuditResult[],
  estimateOf: (result: AuditResult) => Estimate | null | undefined,
): Column<AuditResult>[] {
  const format = (result: AuditResult) => {
    const estimate = estimateOf(result);
    if (!estimate) return "–";
    const [low, high] = estimate.interval;
    return `${formatPoints(estimate.worth)} ±${(50 * (high - low)).toFixed(1)}`;
  };
  return results.some(estimateOf) ? [[title, "number", format]] : [];
}

function priceColumns({ currency }: Kind): Column<AuditResult>[] {
  if (!currency) return [];
  const [amount, name] = currency;
  return [
    ["Price", "number", ({ price }) => `${price ?? "–"}`],
    [
      `Per ${amount} ${name}`,
      "number",
      ({ worthForPrice }) => (worthForPrice === null ? "–" : formatPoints(worthForPrice * amount)),
    ],
  ];
}

function gamesPlayed(kind: Kind, arena: Arena, { arenas, difficulty, teams }: AuditReport): string {
  const games = arena === "battles" ? "hard battles" : `short ${difficulty} campaigns`;
  const { pairs, winRate } = arenas[arena];
  if (!kind.drawnIn) return `${counted(pairs, "pair")} of ${games} (${percent(winRate)} won)`;
  const played = sumBy(teams, ({ campaigns }) => campaigns);
  const won = sumBy(teams, (team) => team.winRate * team.campaigns);
  return `${played} ${games} (${percent(ratio(won, played))} won)`;
}

function teamSection({ teams, results }: AuditReport): Section[] {
  const nameOf = (id: string) => results.find((one) => one.kind === "commander" && one.id === id)?.name ?? id;
  const columns: Column<Team>[] = [
    ["Commanders", "text", ({ ids }) => ids.map(nameOf).join(" and ")],
    ["Campaigns", "number", ({ campaigns }) => `${campaigns}`],
    ["Won", "number", ({ winRate }) => percent(winRate)],
    ["From the mean", "number", ({ worth }) => formatPoints(worth)],
    ["95% interval", "number", formatInterval],
  ];
  return teams.length > 0 ? [tabulate(teams, columns, { title: "Commanders together" })] : [];
}

function kindSection(kind: Kind, report: AuditReport): Section[] {
  const results = report.results.filter((result) => result.kind === kind.name);
  const arena = results[0]?.measuredIn;
  if (!arena) return [];
  const columns: Column<AuditResult>[] = [
    [capitalised(kind.name), "text", (result) => labelOf(result, results)],
    [capitalised(kind.usesAre), "number", formatUses],
    ["Worth", "number", ({ worth }) => formatPoints(worth)],
    ["95% interval", "number", formatInterval],
    ...estimateColumn("Following", results, ({ following }) => following),
    ...(arena === "battles"
      ? estimateColumn("In campaigns", results, ({ inCampaigns }) => inCampaigns)
      : estimateColumn("In battles", results, ({ inBattles }) => inBattles)),
    ...priceColumns(kind),
    ["Verdict", "text", (result) => verdictText(result, results)],
  ];
  const note = `Worth is ${kind.worthIs}, in points of win rate, over ${gamesPlayed(kind, arena, report)}.`;
  const worths = results.map((result) => ({
    label: labelOf(result, results),
    worth: result.worth,
    interval: result.interval,
    colour: VERDICT_COLOURS[result.verdict],
    words: result.verdict === "fair" ? "" : VERDICT_WORDS[result.verdict],
  }));
  const title = `${capitalised(kind.name)}s`;
  return [tabulate(results, columns, { title, notes: [note], charts: [{ type: "worths", worths }] })];
}

function economySection({ economy, difficulty }: AuditReport): Section[] {
  const [start] = economy;
  if (!start) return [];
  const figures = ACCOUNTS.flatMap((account) =>
    (["earned", "spent", "held"] as const).map(
      (figure): Column<EconomyTurn> => [
        `${capitalised(account)} ${figure}`,
        "number",
        (turn) => turn[account][figure].toFixed(0),
      ],
    ),
  );
  const rows = economy.filter(({ turn }) => turn % TURNS_A_ROW === 0 || turn === economy.length - 1);
  const columns: Column<EconomyTurn>[] = [
    ["Turn", "number", ({ turn }) => `${turn}`],
    ["Campaigns", "number", ({ campaigns }) => `${campaigns}`],
    ...figures,
  ];
  const note = `Means over the short ${difficulty} campaigns that reached each turn. Earned and spent are totals so far.`;
  const charts = ACCOUNTS.map((account): Chart => ({ type: "economy", economy, account }));
  return [tabulate(rows, columns, { title: "Economy", notes: [note], charts })];
}

/** The names under each verdict that calls for a look. */
export function findingsOf({ results }: AuditReport): { verdict: Verdict; names: string[] }[] {
  return (["dominant", "dominated", "unused", "weak", "noisy"] as const).flatMap((verdict) => {
    const names = results.filter((one) => one.verdict === verdict).map((one) => labelOf(one, results));
    return names.length > 0 ? { verdict, names } : [];
  });
}

export function auditSections(report: AuditReport): Section[] {
  const sectionsOf = (kind: Kind) => [
    ...kindSection(kind, report),
    ...(kind.drawnIn ? teamSection(report) : []),
  ];
  return [...KINDS.flatMap(sectionsOf), ...economySection(report)];
}

export function auditPage(name: string, report: AuditReport): Page {
  const findings = findingsOf(report);
  const summary = tabulate(findings, [
    ["Finding", "text", ({ verdict }) => capitalised(VERDICT_WORDS[verdict])],
    ["Items", "text", ({ names }) => names.join(", ")],
  ]);
  return {
    title: `Audit of ${name}`,
    subtitle: `${counted(report.results.length, "item")}, greedy bot, ${counted(report.runs, "run")}, seed ${report.seed}`,
    sections: [...(findings.length > 0 ? [summary] : []), ...auditSections(report)],
  };
}

export function auditRecords({ results }: AuditReport): FlatRecord[] {
  return results.map(
    ({ kind, id, name, group, interval: [low, high], following, inBattles, inCampaigns, ...figures }) => [
      ...Object.entries({ kind, id, name, group, ...figures, low, high }),
      ...Object.entries({ following, inBattles, inCampaigns }).flatMap(
        ([field, estimate]): FlatRecord => [
          [field, estimate?.worth],
          [`${field}Low`, estimate?.interval[0]],
          [`${field}High`, estimate?.interval[1]],
        ],
      ),
    ],
  );
}
