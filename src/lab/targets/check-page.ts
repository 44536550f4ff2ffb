import { MEDIAN_SHARES, SHARES } from "../../content/targets-file.ts";
import { counted } from "../../core/words.ts";
import type { Kind } from "../figures.ts";
import { formatCount, formatPercent, formatPoints } from "../report/format.ts";
import { type Page, tabulate } from "../report/page.ts";
import type { Finding } from "./check-target.ts";

export interface TargetHeading {
  readonly kind: Exclude<Kind, "spawns">;
  readonly name: string;
}

/** A target that names something which the pack lacks. */
export type GoneTarget = TargetHeading & { readonly verdict: "gone"; readonly reason: string };

type Measured = TargetHeading & Finding;

/** What `check --json` prints. */
export interface CheckReport {
  readonly pack: string;
  readonly seed: number;
  readonly passed: boolean;
  readonly results: readonly (Measured | GoneTarget)[];
}

const TURNS = { puzzle: "moves", battle: "rounds", purge: "moves", campaign: "turns" };

function figureOf({ kind, figure, against }: Measured): string {
  return {
    winRate: "win rate",
    spreadShare: "share with a spread",
    worth: `worth against ${against}`,
    medianTurns: `median ${TURNS[kind]}`,
    medianWinTurns: `median ${TURNS[kind]} of a win`,
    medianActions: "median actions",
    medianEncounters: "median encounters",
    medianBusyPercent: "median percentage of busy turns",
    medianWinEncounters: "median encounters of a win",
    medianStartDoom: "median doom at the start",
    medianLossLandLost: "median land lost in a loss",
    medianWinPeakLandLost: "median peak of land lost in a win",
    latePeakShare: "share of wins that peak late",
    distantThreatShare: "share of threats far from their seat",
  }[figure];
}

function formatFigure({ figure }: Finding, value: number | null): string {
  if (value !== null && [...SHARES, ...MEDIAN_SHARES].some((share) => share === figure))
    return formatPercent(value);
  return value !== null && figure === "worth" ? formatPoints(value) : formatCount(value);
}

function formatRange(finding: Finding, low?: number, high?: number): string {
  const [from, to] = [low, high].map((end) => (end === undefined ? "" : formatFigure(finding, end)));
  if (from && to) return from === to ? from : `${from} to ${to}`;
  return (from && `${from} or more`) || (to && `${to} or less`) || "–";
}

const bandOf = (finding: Finding) => formatRange(finding, finding.band.min, finding.band.max);

/** A sentence for each target that was missed or is gone. */
export function failuresOf({ results }: CheckReport): string[] {
  return results.flatMap((result) => {
    if (result.verdict === "gone") return `${result.name}: ${result.reason}`;
    if (result.verdict === "met") return [];
    const found = result.value === null ? "no run gave one" : `it is ${formatFigure(result, result.value)}`;
    const doubt = result.decided ? "" : `, undecided after ${counted(result.runs, "run")}`;
    return `${result.name}: the ${figureOf(result)} should be ${bandOf(result)}, and ${found}${doubt}.`;
  });
}

export function checkPage({ pack, seed, results }: CheckReport): Page {
  const count = (verdict: string) => results.filter((result) => result.verdict === verdict).length;
  const undecided = results.filter((result) => result.verdict !== "gone" && !result.decided).length;
  const notes = [`${count("met")} met, ${count("missed")} missed, ${count("gone")} gone.`];
  if (undecided > 0) notes.push(`${undecided} undecided at the most runs, and judged by the estimate alone.`);
  const measured = (cell: (result: Measured) => string) => (result: Measured | GoneTarget) =>
    result.verdict === "gone" ? "" : cell(result);
  const verdictOf = (result: Measured | GoneTarget) => {
    const verdict = result.verdict === "met" ? "met" : result.verdict.toUpperCase();
    return result.verdict === "gone" || result.decided ? verdict : `${verdict}, undecided`;
  };
  const table = tabulate(
    results,
    [
      ["Target", "text", ({ name }) => name],
      ["Figure", "text", measured(figureOf)],
      ["Wanted", "number", measured(bandOf)],
      ["Found", "number", measured((result) => formatFigure(result, result.value))],
      ["Interval", "number", measured((result) => formatRange(result, ...(result.interval ?? [])))],
      ["Runs", "number", measured(({ runs }) => `${runs}`)],
      ["Verdict", "text", verdictOf],
    ],
    { notes },
  );
  return { title: `Targets of ${pack}`, subtitle: `seed ${seed}`, sections: [table] };
}
