import { labelOf, type Result } from "../../simulation.ts";
import { formatPercent } from "../format.ts";
import { type Column, type Section, tabulate } from "../page.ts";
import {
  headingColumns,
  LOSS_COLUMN,
  medianColumn,
  outcomeCharts,
  timelineColumns,
  WIN_COLUMNS,
} from "./columns.ts";

type Row = Result<"campaign">;

const ARC_COLUMNS: Column<Row>[] = [
  medianColumn("Doom at start", "medianStartDoom", formatPercent),
  medianColumn("Land lost in losses", "medianLossLandLost", formatPercent),
  medianColumn("Peak in wins", "medianWinPeakLandLost", formatPercent),
  [
    "Peak in second half",
    "number",
    ({ latePeaks, medianRuns: { medianWinPeakLandLost: wins } }) =>
      wins > 0 ? `${latePeaks.wins} of ${wins}` : "–",
  ],
  [
    "New threats far from seat",
    "number",
    ({ distantThreats: { threats, share } }) => (threats > 0 ? `${formatPercent(share)} of ${threats}` : "–"),
  ],
];

export function campaignSections(results: readonly Result<"campaign">[]): Section[] {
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
        medianColumn("Turns", "medianTurns"),
        medianColumn("In wins", "medianWinTurns"),
        medianColumn("Encounters", "medianEncounters"),
        medianColumn("In wins", "medianWinEncounters"),
        medianColumn("Raids", "medianRaids"),
        medianColumn("Busy turns, %", "medianBusyPercent"),
        medianColumn("First raid on turn", "medianFirstRaid"),
      ],
      { title: "Length and raids (medians)" },
    ),
    tabulate<Row>(
      results,
      [...heading, medianColumn("Score", "medianScore"), medianColumn("In wins", "medianWinScore")],
      { title: "Score (medians)" },
    ),
    tabulate<Row>(results, [...heading, ...ARC_COLUMNS], { title: "The arc (doom and land are medians)" }),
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
        charts: results.map((result) => ({
          type: "doom",
          caption: labelOf(result),
          timeline: result.doom.map((point, turn) => ({ ...point, landLost: result.landLost[turn]?.mean })),
        })),
      },
    ),
    tabulate<Row>(
      results.filter(({ landLost }) => landLost.length > 0),
      [
        ...heading,
        ...timelineColumns((row: Row) => row.landLost, { unit: "turn", format: formatPercent, top: 1 }),
      ],
      { title: "Land lost over time (mean of the campaigns still going)" },
    ),
  ];
}
