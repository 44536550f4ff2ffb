const BAR_WIDTH = 10;
const LINE_WIDTH = 30;
const HEIGHTS = "▁▂▃▄▅▆▇█";

export function textBar(share: number): string {
  return "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "·");
}

/** Values from 0 to `highest`, thinned evenly when there are too many for one line. */
export function sparkline(values: readonly number[], highest: number): string {
  const step = Math.ceil(values.length / LINE_WIDTH);
  return values
    .filter((_, index) => index % step === 0)
    .map((value) => HEIGHTS.charAt(Math.round(Math.min(1, value / (highest || 1)) * (HEIGHTS.length - 1))))
    .join("");
}
