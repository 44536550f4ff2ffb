import * as Plot from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";
import type { Difference } from "../comparison.ts";
import { formatPoints } from "../report/format.ts";
import { type Canvas, plotOptions, roomFor, shortened } from "./theme.ts";

/** Each difference with its interval. One that crosses the line at zero may be luck. */
export function differenceChart(differences: readonly Difference[], canvas: Canvas): Element {
  const names = differences.map(({ name }) => name);
  const reach = Math.max(...differences.flatMap(({ interval }) => interval.map(Math.abs)));
  return Plot.plot({
    ...plotOptions(canvas, "Differences with their 95% intervals"),
    height: 56 + 24 * differences.length,
    marginLeft: roomFor(names),
    marginBottom: 44,
    x: {
      domain: [-reach, reach],
      nice: true,
      grid: true,
      tickFormat: formatPoints,
      label: "B − A, in points",
    },
    y: { type: "point", domain: names, label: null, tickSize: 0, tickFormat: shortened },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(differences, {
        y: "name",
        x1: ({ interval }: Difference) => interval[0],
        x2: ({ interval }: Difference) => interval[1],
        stroke: PALETTE.gold,
        strokeWidth: 6,
        strokeOpacity: 0.4,
      }),
      Plot.dot(differences, { x: "difference", y: "name", fill: PALETTE.gold, r: 4.5 }),
    ],
  });
}
