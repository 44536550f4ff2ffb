import * as Plot from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";
import { formatPercent } from "../report/format.ts";
import { type Canvas, plotOptions, roomFor, shortened } from "./theme.ts";

export interface Share {
  readonly label: string;
  readonly share: number;
}

/** A bar for each share, in the order given. */
export function shareChart(shares: readonly Share[], canvas: Canvas): Element {
  const labels = shares.map(({ label }) => label);
  const position = { x: "share", y: "label" };
  return Plot.plot({
    ...plotOptions(canvas, "Shares as bars"),
    height: 8 + 26 * shares.length,
    margin: 4,
    marginLeft: Math.min(roomFor(labels), canvas.width * 0.7),
    marginRight: 56,
    x: { axis: null },
    y: { type: "band", domain: labels, label: null, tickSize: 0, tickFormat: shortened, padding: 0.25 },
    marks: [
      Plot.barX(shares, { ...position, fill: PALETTE.gold, rx: 3, title: "label" }),
      Plot.text(shares, {
        ...position,
        text: ({ share }: Share) => formatPercent(share),
        fill: PALETTE.text,
        textAnchor: "start",
        dx: 6,
      }),
    ],
  });
}
