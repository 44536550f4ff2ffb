import * as Plot from "@observablehq/plot";
import type { Estimate } from "../audit/regression.ts";
import { type Canvas, isNarrow, plotOptions, roomFor, shortened } from "./theme.ts";

export interface Worth extends Estimate {
  readonly label: string;
  readonly colour: string;
  /** Written beside its mark, where there is room. */
  readonly words: string;
}

export function worthChart(worths: readonly Worth[], canvas: Canvas): Element {
  const rows = worths.map(({ label, colour, words, worth, interval: [low, high] }) => ({
    label,
    colour,
    worth: 100 * worth,
    low: 100 * low,
    high: 100 * high,
    words: isNarrow(canvas) ? "" : words,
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
