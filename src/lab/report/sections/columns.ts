import { bestBy } from "../../../core/order.ts";
import { type GameFigures, type Timeline, withoutThinTail } from "../../figures.ts";
import type { Heading } from "../../simulation.ts";
import { formatCount, formatInterval, formatMedian, formatPercent, type WithMedian } from "../format.ts";
import type { Chart, Column } from "../page.ts";
import { sparkline, textBar } from "../text-charts.ts";

export type GameResult = Heading & GameFigures;

export function headingColumns(title: string, results: readonly Heading[]): Column<Heading>[] {
  const keys = Object.keys(results[0]?.set ?? {});
  return [
    [title, "text", ({ name }) => name],
    ...keys.map((key): Column<Heading> => [key, "text", ({ set }) => set?.[key] ?? ""]),
  ];
}

export const WIN_COLUMNS: Column<GameResult>[] = [
  ["Win rate", "number", ({ winRate }) => formatPercent(winRate)],
  ["95% interval", "number", ({ interval }) => formatInterval(interval)],
  ["", "sketch", ({ winRate }) => textBar(winRate)],
];

export const LOSS_COLUMN: Column<GameResult> = [
  "Lost by",
  "text",
  ({ losses }) => losses.map(({ reason, share }) => `${reason} ${formatPercent(share)}`).join(", "),
];

export function medianColumn<Name extends string>(
  title: string,
  name: Name,
  format?: (median: number) => string,
): Column<WithMedian<Name>> {
  return [title, "number", (row) => formatMedian(row, name, format)];
}

export function timelineColumns<Row>(
  timelineOf: (row: Row) => Timeline,
  { unit, format, top }: { unit: string; format: (mean: number) => string; top?: number },
): Column<Row>[] {
  const means = (row: Row) => withoutThinTail(timelineOf(row)).map(({ mean }) => mean);
  const peak = (row: Row) => bestBy(withoutThinTail(timelineOf(row)), ({ mean }) => mean);
  return [
    ["Start", "number", (row) => format(means(row).at(0) ?? 0)],
    ["Peak", "number", (row) => format(peak(row)?.mean ?? 0)],
    [`On ${unit}`, "number", (row) => formatCount(peak(row)?.turn ?? null)],
    ["End", "number", (row) => format(means(row).at(-1) ?? 0)],
    ["", "sketch", (row) => sparkline(means(row), top ?? peak(row)?.mean ?? 0)],
  ];
}

/** Several results make a curve; a single one shows how its runs ended. */
export function outcomeCharts(results: readonly GameResult[]): Chart[] {
  if (results.length > 1) return [{ type: "winRates", results }];
  return results.map(({ winRate, losses }) => ({
    type: "shares",
    shares: [
      { label: "won", share: winRate },
      ...losses.map(({ reason, share }) => ({ label: reason, share })),
    ],
  }));
}
