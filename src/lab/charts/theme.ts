import type { PlotOptions } from "@observablehq/plot";
import { PALETTE } from "../../core/palette.ts";

/** Where a chart is made: the browser's document, or linkedom's for a report. */
export interface Canvas {
  readonly document: Document;
  readonly width: number;
}

const LONGEST_LABEL = 48;
const LETTER_WIDTH = 7;

export function plotOptions({ document, width }: Canvas, description: string): PlotOptions {
  return {
    document,
    width,
    ariaLabel: description,
    style: { color: PALETTE.muted, background: "none", fontFamily: "inherit", fontSize: "12px" },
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

/** Such a chart has no room for words beside its marks, or for another chart. */
export function isNarrow({ width }: Canvas): boolean {
  return width < 640;
}
