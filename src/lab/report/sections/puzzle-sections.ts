import { type LevelResult, labelOf } from "../../simulation.ts";
import { formatCount, formatPercent } from "../format.ts";
import { type Section, tabulate } from "../page.ts";
import { headingColumns, LOSS_COLUMN, outcomeCharts, timelineColumns, WIN_COLUMNS } from "./columns.ts";

function curveNotes(results: readonly LevelResult[]): string[] {
  const spikes = results.flatMap(({ spike, ...level }) =>
    spike
      ? `Spike: ${labelOf(level)} is won ${formatPercent(level.winRate)} of the time, the levels around it ${formatPercent(spike.around)}.`
      : [],
  );
  const luck = results.filter(({ random }) => random?.skillMakesNoDifference).map(labelOf);
  return luck.length === 0
    ? spikes
    : [...spikes, `Skill makes no difference (under 10 points over random play): ${luck.join(", ")}.`];
}

export function puzzleSections(results: readonly LevelResult[]): Section[] {
  const heading = headingColumns("Level", results);
  const infested = results.filter(({ spreaders }) => spreaders.length > 0);
  return [
    tabulate<LevelResult>(
      results,
      [
        ...heading,
        ...WIN_COLUMNS,
        ["Random", "number", ({ random }) => (random ? formatPercent(random.winRate) : "")],
        ["Moves", "number", ({ medianTurns }) => formatCount(medianTurns)],
        ["To spare", "number", ({ movesToSpare }) => formatCount(movesToSpare)],
        LOSS_COLUMN,
      ],
      { notes: curveNotes(results), charts: outcomeCharts(results) },
    ),
    tabulate<LevelResult>(
      infested,
      [
        ...heading,
        ...timelineColumns((level: LevelResult) => level.spreaders, {
          unit: "move",
          format: (mean) => mean.toFixed(1),
        }),
      ],
      {
        title: "Spreaders over time (mean of the runs still going)",
        charts: infested.map((level) => ({
          type: "spreaders",
          caption: labelOf(level),
          timeline: level.spreaders,
        })),
      },
    ),
  ];
}
