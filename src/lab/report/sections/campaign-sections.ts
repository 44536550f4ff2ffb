import { labelOf, type Result } from "../../simulation.ts";
import { formatCount, formatPercent } from "../format.ts";
import { type Column, type Section, tabulate } from "../page.ts";
import { headingColumns, LOSS_COLUMN, outcomeCharts, timelineColumns, WIN_COLUMNS } from "./columns.ts";

export function campaignSections(results: readonly Result<"campaign">[]): Section[] {
  type Row = Result<"campaign">;
  const heading = headingColumns("Campaign", results);
  const intents = new Set(results.flatMap((result) => result.intents.map(({ intent }) => intent)));
  const intentColumn = (name: string): Column<Row> => [
    name,
    "number",
    (result) => formatPercent(result.intents.find(({ intent }) => intent === name)?.share ?? 0),
  ];
  return [
    tabulate<Row>(results, [...heading, ...WIN_COLUMNS, LOSS_COLUMN], { charts: outcomeCharts(results) }),
    tabulate<Row>(
      results,
      [
        ...heading,
        ["Turns", "number", ({ medianTurns }) => formatCount(medianTurns)],
        ["In wins", "number", ({ medianWinTurns }) => formatCount(medianWinTurns)],
        ["Encounters", "number", ({ medianEncounters }) => formatCount(medianEncounters)],
        ["In wins", "number", ({ medianWinEncounters }) => formatCount(medianWinEncounters)],
        ["Raids", "number", ({ medianRaids }) => formatCount(medianRaids)],
        ["First raid on turn", "number", ({ medianFirstRaid }) => formatCount(medianFirstRaid)],
      ],
      { title: "Length and raids (medians)" },
    ),
    tabulate<Row>(results, [...heading, ...[...intents].map(intentColumn)], {
      title: "Intents (share of campaigns in which each occurs)",
      charts: results.map((result) => ({
        type: "shares",
        caption: labelOf(result),
        shares: result.intents.map(({ intent, share }) => ({ label: intent, share })),
      })),
    }),
    tabulate<Row>(
      results,
      [
        ...heading,
        ...timelineColumns((row: Row) => row.doom, { unit: "turn", format: formatPercent, top: 1 }),
      ],
      {
        title: "Doom over time (mean of the campaigns still going)",
        charts: results.map((result) => ({ type: "doom", caption: labelOf(result), timeline: result.doom })),
      },
    ),
  ];
}
