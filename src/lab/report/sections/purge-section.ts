import type { Result } from "../../simulation.ts";
import { formatCount, formatPercent } from "../format.ts";
import { type Section, tabulate } from "../page.ts";
import { headingColumns, LOSS_COLUMN, medianColumn, outcomeCharts, WIN_COLUMNS } from "./columns.ts";

export function purgeSection(results: readonly Result<"purge">[]): Section {
  return tabulate<Result<"purge">>(
    results,
    [
      ...headingColumns("Purge", results),
      ...WIN_COLUMNS,
      medianColumn("Moves", "medianTurns"),
      ["To spare", "number", ({ movesToSpare }) => formatCount(movesToSpare)],
      ["Spread in", "number", ({ spreadShare }) => formatPercent(spreadShare)],
      ["Wounds", "number", ({ woundShare }) => formatPercent(woundShare)],
      ["Powers", "number", ({ powersPerRun }) => powersPerRun.toFixed(1)],
      LOSS_COLUMN,
    ],
    { charts: outcomeCharts(results) },
  );
}
