import { areaY, gridY, lineY, type Markish, plot, ruleX, ruleY, text } from "@observablehq/plot";
import type { Size } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { DOOM_COLOUR } from "../overworld/looks.ts";
import type { History } from "./history.ts";

export type ChartKind = "doom" | "blight" | "threats" | "strength";

export interface FactionLine {
  readonly name: string;
  readonly colour: string;
  readonly dashes: string | undefined;
}

function marksOf(
  kind: ChartKind,
  { censuses, raidTurns }: History,
  lines: readonly FactionLine[],
): Markish[] {
  if (kind === "doom")
    return [
      areaY(censuses, { x: "turn", y: "doom", fill: DOOM_COLOUR, fillOpacity: 0.35 }),
      lineY(censuses, { x: "turn", y: "doom", stroke: PALETTE.bad, strokeWidth: 2.5 }),
      ruleX(raidTurns, { stroke: PALETTE.muted, strokeDasharray: "3 4" }),
      // One label does for all, since raids may come a turn apart.
      text(raidTurns.slice(0, 1), {
        x: (turn) => turn,
        text: () => (raidTurns.length > 1 ? "Raids" : "Raid"),
        frameAnchor: "top",
        dy: -12,
      }),
    ];
  if (kind === "blight") {
    const lost = { x: "turn", y: ({ blight = 0 }: History["censuses"][number]) => 100 * blight };
    return [
      areaY(censuses, { ...lost, fill: PALETTE.spreader, fillOpacity: 0.25 }),
      lineY(censuses, { ...lost, stroke: PALETTE.spreader, strokeWidth: 2.5 }),
    ];
  }
  return lines.map(({ colour, dashes }, index) =>
    lineY(censuses, {
      x: "turn",
      y: ({ factions }: History["censuses"][number]) => factions[index]?.[kind],
      stroke: colour,
      strokeWidth: 2.5,
      strokeDasharray: dashes,
    }),
  );
}

export function drawChart(
  kind: ChartKind,
  history: History,
  lines: readonly FactionLine[],
  size: Size,
): Element {
  const whole = (value: number) => (Number.isInteger(value) ? String(value) : "");
  const chart = plot({
    ...size,
    marginLeft: 32,
    marginBottom: 38,
    style: { color: PALETTE.muted, font: "500 12px Atkinson, sans-serif" },
    x: { label: "Turn", labelArrow: false, tickFormat: whole, tickSize: 0 },
    y: {
      label: null,
      tickFormat: whole,
      tickSize: 0,
      ticks: 4,
      ...(kind === "doom" && { domain: [0, 100] }),
    },
    marks: [gridY({ ticks: 4 }), ruleY([0]), ...marksOf(kind, history, lines)],
  });
  // The figure around it has the words.
  chart.setAttribute("aria-hidden", "true");
  return chart;
}
