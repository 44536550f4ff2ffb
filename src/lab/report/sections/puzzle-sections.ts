import { listed } from "../../../content/wording.ts";
import { spikeLabel, spikeYardstick } from "../../curve.ts";
import { type LevelResult, labelOf } from "../../simulation.ts";
import { formatPercent } from "../format.ts";
import { type Section, tabulate } from "../page.ts";
import {
  headingColumns,
  LOSS_COLUMN,
  medianColumn,
  outcomeCharts,
  timelineColumns,
  WIN_COLUMNS,
} from "./columns.ts";

const SPIKES_TOLD = 3;

function findingsOf({ spike, random }: LevelResult): string {
  return [spike ? [spikeLabel(spike)] : [], random?.skillMakesNoDifference ? ["no skill"] : []]
    .flat()
    .join(", ");
}

function curveNotes(results: readonly LevelResult[]): string[] {
  const spikes = results
    .flatMap(({ spike, ...level }) => (spike ? { ...level, ...spike } : []))
    .sort(
      (first, second) => Math.abs(second.around - second.winRate) - Math.abs(first.around - first.winRate),
    );
  const notes = spikes
    .slice(0, SPIKES_TOLD)
    .map(
      (spike) =>
        `${spike.tooEasy ? "Too easy" : "Spike"}: ${labelOf(spike)} is won ${formatPercent(spike.winRate)} of the time, ${spikeYardstick(spike)}.`,
    );
  const lesser = spikes.slice(SPIKES_TOLD).map(labelOf);
  if (lesser.length > 0) notes.push(`Lesser spikes: ${listed(lesser)}.`);
  const luck = results.filter(({ random }) => random?.skillMakesNoDifference).map(labelOf);
  if (luck.length > 0)
    notes.push(`Skill makes no difference (under 10 points over random play): ${listed(luck)}.`);
  const lotteries = results.filter(({ skill }) => skill?.verdict === "lottery").map(labelOf);
  if (lotteries.length > 0)
    notes.push(`Lottery (often won and often lost, however it is played): ${listed(lotteries)}.`);
  return notes;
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
        ["Skill", "text", ({ skill }) => skill?.verdict ?? ""],
        medianColumn("Moves", "medianTurns"),
        medianColumn("To spare", "movesToSpare"),
        ["Note", "text", findingsOf],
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
