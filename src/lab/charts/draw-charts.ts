import type { Chart } from "../report/page.ts";
import { differenceChart } from "./difference-chart.ts";
import { economyChart } from "./economy-chart.ts";
import { shareChart } from "./share-chart.ts";
import { type Canvas, isNarrow } from "./theme.ts";
import { doomChart, spreadersChart } from "./timeline-chart.ts";
import { winRateChart } from "./win-rate-chart.ts";
import { worthChart } from "./worth-chart.ts";

const GAP = 16;
const IN_A_ROW = { winRates: 1, differences: 1, worths: 1, shares: 2, doom: 2, economy: 2, spreaders: 3 };

function draw(chart: Chart, canvas: Canvas): Element {
  switch (chart.type) {
    case "winRates":
      return winRateChart(chart.results, canvas);
    case "differences":
      return differenceChart(chart.differences, canvas);
    case "shares":
      return shareChart(chart.shares, canvas);
    case "doom":
      return doomChart(chart.timeline, canvas);
    case "spreaders":
      return spreadersChart(chart.timeline, canvas);
    case "worths":
      return worthChart(chart.worths, canvas);
    case "economy":
      return economyChart(chart.economy, chart.account, canvas);
  }
}

/** Charts that together fill the width, side by side where there is room. */
export function drawCharts(charts: readonly Chart[], canvas: Canvas): Element[] {
  return charts.map((chart) => {
    const inARow = isNarrow(canvas) ? 1 : Math.min(charts.length, IN_A_ROW[chart.type]);
    return draw(chart, { ...canvas, width: Math.floor((canvas.width + GAP) / inARow) - GAP });
  });
}
