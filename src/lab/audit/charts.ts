import * as Plot from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";
import { capitalised } from "../../core/words.ts";
import { type Canvas, plotOptions, roomFor, shortened } from "../charts/theme.ts";
import { ACCOUNTS, type Accounts, type EconomyTurn } from "./economy.ts";
import { type AuditSection, labelOf, VERDICT_WORDS } from "./page.ts";
import type { AuditResult } from "./report.ts";
import { VERDICT_COLOURS } from "./verdict-colours.ts";

const LINES = [
  ["earned", PALETTE.good],
  ["spent", PALETTE.bad],
  ["held", PALETTE.gold],
] as const;

/** Narrower than this, a chart has no room for words beside its marks, or for another chart. */
const ROOMY = 640;

function worthChart(results: readonly AuditResult[], canvas: Canvas): Element {
  const rows = results.map((result) => ({
    label: labelOf(result, results),
    worth: 100 * result.worth,
    low: 100 * result.interval[0],
    high: 100 * result.interval[1],
    colour: VERDICT_COLOURS[result.verdict],
    words: result.verdict === "fair" || canvas.width < ROOMY ? "" : VERDICT_WORDS[result.verdict],
  }));
  const labels = rows.map(({ label }) => label);
  return Plot.plot({
    ...plotOptions(canvas, "Worth of each item, with its 95% interval"),
    height: 52 + 22 * rows.length,
    marginLeft: roomFor(labels),
    marginRight: roomFor(rows.map(({ words }) => words)),
    marginTop: 8,
    marginBottom: 44,
    x: { nice: true, grid: true, label: "Worth, in points of win rate" },
    y: { type: "point", domain: labels, label: null, tickSize: 0, tickFormat: shortened },
    color: { type: "identity" },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(rows, { y: "label", x1: "low", x2: "high", stroke: "colour", strokeWidth: 6, opacity: 0.4 }),
      Plot.dot(rows, { x: "worth", y: "label", fill: "colour", r: 4.5 }),
      Plot.text(rows, {
        y: "label",
        text: "words",
        fill: "colour",
        frameAnchor: "right",
        textAnchor: "start",
        dx: 10,
      }),
    ],
  });
}

function economyChart(economy: readonly EconomyTurn[], account: keyof Accounts, canvas: Canvas): Element {
  return Plot.plot({
    ...plotOptions(canvas, `${capitalised(account)} earned, spent and held by turn`),
    height: 240,
    marginTop: 28,
    marginLeft: 52,
    marginBottom: 36,
    x: { label: "turn", tickFormat: (turn: number) => (Number.isInteger(turn) ? `${turn}` : "") },
    y: { grid: true, ticks: 4, zero: true, nice: true, label: capitalised(account) },
    marks: LINES.flatMap(([figure, colour], place) => [
      Plot.lineY(economy, {
        x: "turn",
        y: (turn: EconomyTurn) => turn[account][figure],
        stroke: colour,
        strokeWidth: 2,
      }),
      Plot.text([figure], { frameAnchor: "top-left", dx: 10, dy: 8 + 16 * place, fill: colour }),
    ]),
  });
}

/** Charts that together fill the width, side by side where there is room. */
export function chartsOf({ results, economy }: AuditSection, canvas: Canvas): Element[] {
  if (results) return [worthChart(results, canvas)];
  const width = canvas.width < ROOMY ? canvas.width : Math.floor(canvas.width / 2) - 8;
  return economy ? ACCOUNTS.map((account) => economyChart(economy, account, { ...canvas, width })) : [];
}
