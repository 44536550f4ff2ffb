import type { ComparisonReport } from "../comparison.ts";
import type { GameFigures } from "../figures.ts";
import type { Heading, SimulationReport } from "../simulation.ts";

type Field = readonly [column: string, value: string | number | boolean | null | undefined];

/** One row of a spreadsheet. Rows of one report may differ in their columns. */
export type FlatRecord = readonly Field[];

function headingFields({ name, bot, set = {} }: Heading): Field[] {
  const settings = Object.entries(set).map(([key, value]): Field => [`set:${key}`, value]);
  return [["name", name], ["bot", bot], ...settings];
}

function gameFields(result: Heading & GameFigures): Field[] {
  return [
    ...headingFields(result),
    ["runs", result.runs],
    ["wins", result.wins],
    ["winRate", result.winRate],
    ["low", result.interval[0]],
    ["high", result.interval[1]],
    ["actions", result.actions],
    ["medianTurns", result.medianTurns],
    ["medianWinTurns", result.medianWinTurns],
  ];
}

/** A column for every reason that any result was lost for. */
function lossFields({ losses }: GameFigures, all: readonly GameFigures[]): Field[] {
  const reasons = new Set(all.flatMap((result) => result.losses.map(({ reason }) => reason)));
  return [...reasons].map((reason) => [
    `lost:${reason}`,
    losses.find((loss) => loss.reason === reason)?.runs ?? 0,
  ]);
}

/** "runs:medianWinTurns" is how many runs that median is of. */
function medianRunFields({ medianRuns }: GameFigures): Field[] {
  return Object.entries(medianRuns).map(([name, runs]) => [`runs:${name}`, runs]);
}

export function simulationRecords(report: SimulationReport): FlatRecord[] {
  switch (report.kind) {
    case "puzzle":
      return report.results.map((result) => [
        ...gameFields(result),
        ["movesToSpare", result.movesToSpare],
        ["spike", result.spike !== undefined],
        ["randomWinRate", result.random?.winRate],
        ["skillMakesNoDifference", result.random?.skillMakesNoDifference],
        ...lossFields(result, report.results),
        ["skillGain", result.skill?.gain],
        ["skillVerdict", result.skill?.verdict],
        ...medianRunFields(result),
      ]);
    case "battle":
      return report.results.map((result) => [
        ...gameFields(result),
        ...lossFields(result, report.results),
        ...result.damageByMob.map(({ mob, perRun }): Field => [`damage:${mob}`, perRun]),
        ...medianRunFields(result),
        ["medianActions", result.medianActions],
        ["goalShare", result.goalShare],
      ]);
    case "purge":
      return report.results.map((result) => [
        ...gameFields(result),
        ["movesToSpare", result.movesToSpare],
        ["spreadShare", result.spreadShare],
        ["medianCellsTaken", result.medianCellsTaken],
        ["woundShare", result.woundShare],
        ["powersPerRun", result.powersPerRun],
        ...lossFields(result, report.results),
        ...medianRunFields(result),
      ]);
    case "campaign":
      return report.results.map((result) => [
        ...gameFields(result),
        ["medianEncounters", result.medianEncounters],
        ["medianWinEncounters", result.medianWinEncounters],
        ["medianRaids", result.medianRaids],
        ["medianFirstRaid", result.medianFirstRaid],
        ...result.intents.map(({ intent, share }): Field => [`intent:${intent}`, share]),
        ...lossFields(result, report.results),
        ["medianStartDoom", result.medianStartDoom],
        ["medianLossLandLost", result.medianLossLandLost],
        ["medianWinPeakLandLost", result.medianWinPeakLandLost],
        ["latePeakWins", result.latePeaks.wins],
        ["newThreats", result.distantThreats.threats],
        ["distantThreatShare", result.distantThreats.share],
        ["medianScore", result.medianScore],
        ["medianWinScore", result.medianWinScore],
        ["medianBusyPercent", result.medianBusyPercent],
        ...medianRunFields(result),
      ]);
    case "spawns":
      return report.results.flatMap((wave) =>
        wave.lists.map(
          ({ mobs, share }): FlatRecord => [
            ...headingFields(wave),
            ["runs", wave.runs],
            ["mobs", mobs.join(" + ")],
            ["share", share],
          ],
        ),
      );
  }
}

export function comparisonRecords({ results }: ComparisonReport): FlatRecord[] {
  return results.map(({ interval: [low, high], verdict, ...figures }) =>
    Object.entries({ ...figures, low, high, verdict }),
  );
}
