import * as Plot from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";
import { type Timeline, withoutThinTail } from "../figures.ts";
import { type Canvas, plotOptions } from "./theme.ts";

function timelineChart(
  timeline: Timeline,
  canvas: Canvas,
  {
    unit,
    colour,
    y,
    more = [],
  }: { unit: string; colour: string; y: Plot.ScaleOptions; more?: Plot.Markish[] },
): Element {
  const shown = withoutThinTail(timeline);
  const position = { x: "turn", y: "mean" };
  return Plot.plot({
    ...plotOptions(canvas, `${y.label} at each ${unit}`),
    height: 200,
    marginTop: 28,
    marginLeft: 46,
    marginBottom: 36,
    x: { label: unit, tickFormat: (turn: number) => (Number.isInteger(turn) ? `${turn}` : "") },
    y: { grid: true, ticks: 4, zero: true, nice: true, ...y },
    marks: [
      Plot.areaY(shown, { ...position, fill: colour, fillOpacity: 0.15 }),
      Plot.lineY(shown, { ...position, stroke: colour, strokeWidth: 2 }),
      ...more,
    ],
  });
}

export function spreadersChart(spreaders: Timeline, canvas: Canvas): Element {
  return timelineChart(spreaders, canvas, {
    unit: "move",
    colour: PALETTE.spreader,
    y: { label: "Spreaders" },
  });
}

/** Where the turns carry the share of land lost, it is drawn beside doom. */
export function doomChart(
  doom: readonly (Timeline[number] & { readonly landLost?: number })[],
  canvas: Canvas,
): Element {
  const shown = doom.slice(0, withoutThinTail(doom).length).filter(({ landLost }) => landLost !== undefined);
  const y = { label: shown.length > 0 ? "Doom and land lost" : "Doom", domain: [0, 1], tickFormat: "%" };
  const land = { x: "turn", y: "landLost" };
  const key = (text: string, fill: string, dx: number) =>
    Plot.text([text], { frameAnchor: "top-right", dx, dy: -20, fill });
  const more = [
    Plot.areaY(shown, { ...land, fill: PALETTE.violet, fillOpacity: 0.25 }),
    Plot.lineY(shown, { ...land, stroke: PALETTE.violet, strokeWidth: 2, strokeDasharray: "6 3" }),
    key("— doom", PALETTE.bad, -90),
    key("- - land lost", PALETTE.violet, 0),
  ];
  return timelineChart(doom, canvas, {
    unit: "turn",
    colour: PALETTE.bad,
    y,
    more: shown.length > 0 ? more : [],
  });
}
