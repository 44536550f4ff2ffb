import * as Plot from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";
import { spikeLabel } from "../curve.ts";
import { formatInterval, formatPercent } from "../report/format.ts";
import { formatSettings, type LevelResult, labelOf } from "../simulation.ts";
import { type Canvas, plotOptions, roomFor, shortened } from "./theme.ts";

export type WinRate = Pick<
  LevelResult,
  "name" | "set" | "winRate" | "interval" | "spike" | "random" | "target"
>;

const SERIES_COLOURS = [PALETTE.gold, PALETTE.cyan, "#F0529A", PALETTE.good, "#B57BFF", "#FF9F3D"];
const TICK_SPACING = 18;

/** Win rates with their intervals: along the levels of a folder, or along the values of a sweep. */
export function winRateChart(results: readonly WinRate[], canvas: Canvas): Element {
  const alongNames = new Set(results.map(({ name }) => name)).size > 1;
  const x = (point: WinRate) => (alongNames ? point.name : formatSettings(point.set) || point.name);
  const series = (point: WinRate) => (alongNames ? formatSettings(point.set) : "");
  const places = [...new Set(results.map(x))];
  const lines = [...new Set(results.map(series))];
  const slanted = roomFor(places) * places.length > canvas.width;
  const tickStep = Math.ceil((places.length * TICK_SPACING) / canvas.width);
  const marginBottom = slanted ? 20 + roomFor(places) * 0.7 : 30;
  const spikes = results.filter(({ spike }) => spike);
  const random = results.filter((point) => point.random && lines.length === 1);
  const randomRate = (point: WinRate) => point.random?.winRate;
  const wanted = results.filter((point) => series(point) === lines[0]);
  const target = (end: "min" | "winRate" | "max") => (point: WinRate) => point.target?.[end];
  const rate = { x, y: "winRate" };
  const besideEnd = { textAnchor: "start", dx: 10 } as const;
  return Plot.plot({
    ...plotOptions(canvas, "Win rates with their 95% intervals"),
    height: 290 + marginBottom,
    marginTop: 30,
    marginLeft: slanted ? Math.max(50, roomFor(places.slice(0, 1)) * 0.7) : 50,
    marginRight: roomFor([...lines, "random"]),
    marginBottom,
    x: {
      type: "point",
      domain: places,
      label: null,
      ticks: places.filter((_, index) => index % tickStep === 0),
      tickFormat: shortened,
      tickRotate: slanted ? -45 : 0,
    },
    y: {
      domain: [0, 1],
      tickFormat: "%",
      ticks: 5,
      grid: true,
      label: wanted.some((point) => point.target) ? "Win rate, and its target in green" : "Win rate",
    },
    color: { type: "categorical", domain: lines, range: SERIES_COLOURS },
    marks: [
      Plot.areaY(wanted, { x, y1: target("min"), y2: target("max"), fill: PALETTE.good, fillOpacity: 0.16 }),
      Plot.line(wanted, { x, y: target("winRate"), stroke: PALETTE.good, strokeOpacity: 0.7 }),
      Plot.ruleX(wanted, {
        x,
        y1: target("min"),
        y2: target("max"),
        stroke: PALETTE.good,
        strokeOpacity: 0.4,
      }),
      Plot.line(random, { x, y: randomRate, strokeDasharray: "3 4" }),
      Plot.text(random.slice(-1), { x, y: randomRate, text: () => "random", ...besideEnd }),
      Plot.ruleX(results, {
        x,
        y1: ({ interval }: WinRate) => interval[0],
        y2: ({ interval }: WinRate) => interval[1],
        stroke: series,
        strokeWidth: 5,
        strokeOpacity: 0.35,
      }),
      Plot.line(results, { ...rate, stroke: series, strokeWidth: 2 }),
      Plot.dot(results, {
        ...rate,
        fill: series,
        r: 3.5,
        title: (point: WinRate) =>
          `${labelOf(point)}: ${formatPercent(point.winRate)} (${formatInterval(point.interval)})`,
      }),
      Plot.text(
        results.filter((point) => x(point) === places.at(-1)),
        { ...rate, text: (point: WinRate) => shortened(series(point)), fill: series, ...besideEnd },
      ),
      Plot.dot(spikes, { ...rate, r: 8, stroke: PALETTE.bad, strokeWidth: 2 }),
      Plot.text(spikes, {
        ...rate,
        text: ({ spike }: WinRate) => spike && spikeLabel(spike),
        fill: PALETTE.bad,
        stroke: PALETTE.ink,
        textAnchor: "start",
        dx: 12,
      }),
    ],
  });
}
