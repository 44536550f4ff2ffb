import { labelOf, type Result } from "../../simulation.ts";
import { formatPercent } from "../format.ts";
import { type Section, tabulate } from "../page.ts";
import { textBar } from "../text-charts.ts";
import { headingColumns, LOSS_COLUMN, medianColumn, outcomeCharts, WIN_COLUMNS } from "./columns.ts";

export function battleSections(results: readonly Result<"battle">[]): Section[] {
  const heading = headingColumns("Battle", results);
  const mobs = results.flatMap((result) => result.damageByMob.map((mob) => ({ ...result, ...mob })));
  return [
    tabulate<Result<"battle">>(
      results,
      [
        ...heading,
        ...WIN_COLUMNS,
        medianColumn("Rounds", "medianTurns"),
        medianColumn("In wins", "medianWinTurns"),
        medianColumn("Actions", "medianActions"),
        ["Goals", "number", ({ goalShare }) => (goalShare === null ? "" : formatPercent(goalShare))],
        LOSS_COLUMN,
      ],
      { charts: outcomeCharts(results) },
    ),
    tabulate(
      mobs,
      [
        ...(results.length > 1 ? heading : []),
        ["Mob", "text", ({ mob }) => mob],
        ["Per battle", "number", ({ perRun }) => perRun.toFixed(1)],
        ["Per mob", "number", ({ perSpawn }) => perSpawn.toFixed(1)],
        ["Share", "number", ({ share }) => formatPercent(share)],
        ["", "sketch", ({ share }) => textBar(share)],
      ],
      {
        title: "Damage by mob",
        charts: results.map((result) => ({
          type: "shares",
          caption: labelOf(result),
          shares: result.damageByMob.map(({ mob, share }) => ({ label: mob, share })),
        })),
      },
    ),
  ];
}
