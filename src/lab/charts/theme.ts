import type { PlotOptions } from "@observablehq/plot";

/** Where a chart is made: the browser's document, or linkedom's for a report. */
export interface Canvas {
  readonly document: Document;
  readonly width: number;
}

export const COLOURS = {
  ink: "#0C1220",
  panel: "#1C2740",
  panelFoot: "#131B2D",
  card: "#232F4A",
  brass: "#A8854A",
  text: "#F6EFDD",
  muted: "#B4BFD6",
  gold: "#F5C95C",
  bad: "#FF8A7D",
  good: "#8FE3A0",
} as const;

const LONGEST_LABEL = 48;
const LETTER_WIDTH = 7;

export function plotOptions({ document, width }: Canvas, description: string): PlotOptions {
  return {
    document,
    width,
    ariaLabel: description,
    style: { color: COLOURS.muted, background: "none", fontFamily: "inherit", fontSize: "12px" },
  };
}

/** The end is kept, because that is where a sweep's value stands. */
export function shortened(label: string): string {
  const half = LONGEST_LABEL / 2;
  return label.length > LONGEST_LABEL ? `${label.slice(0, half)}…${label.slice(1 - half)}` : label;
}

/** Pixels enough for the longest of these labels. A report is made where no text can be measured. */
export function roomFor(labels: readonly string[]): number {
  return 16 + LETTER_WIDTH * Math.max(0, ...labels.map((label) => shortened(label).length));
}
