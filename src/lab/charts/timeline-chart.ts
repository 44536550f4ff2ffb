import * as Plot from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";
import { type Timeline, withoutThinTail } from "../figures.ts";
import { type Canvas, plotOptions } from "./theme.ts";

function timelineChart(
  timeline: Timeline,
  canvas: Canvas,
  { unit, colour, y }: { unit: string; colour: string; y: Plot.ScaleOptions },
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
    ],
  });
}

export function spreadersChart(spreaders: Timeline, canvas: Canvas): Element {
  return timelineChart(spreaders, canvas, { unit: "move", colour: "#00FF88", y: { label: "Spreaders" } });
}

export function doomChart(doom: Timeline, canvas: Canvas): Element {
  const y = { label: "Doom", domain: [0, 1], tickFormat: "%" };
  return timelineChart(doom, canvas, { unit: "turn", colour: PALETTE.bad, y });
}
