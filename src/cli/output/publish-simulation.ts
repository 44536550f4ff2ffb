import { Option } from "commander";
import { formatInterval, formatPercent } from "../../lab/report/format.ts";
import { simulationRecords } from "../../lab/report/records.ts";
import { simulationPage } from "../../lab/report/simulation-page.ts";
import { labelOf, reportSimulation, type Simulation } from "../../lab/simulation.ts";
import type { Interval } from "../../lab/statistics.ts";
import { parseShareRange } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { type OutputOptions, publish } from "./publish.ts";

export interface SimulationOutputOptions extends OutputOptions {
  readonly expect?: Interval;
}

export function expectOption(): Option {
  return new Option(
    "--expect <lo..hi>",
    "exit with 1 when a win rate lies outside, as 0.4..0.6 or 40%..60%",
  ).argParser(parseShareRange);
}

/** `simulate` and `merge` both end here, which is why their output is the same. */
export async function publishSimulation(
  simulation: Simulation,
  options: SimulationOutputOptions,
): Promise<void> {
  const report = reportSimulation(simulation);
  await publish({ json: report, records: simulationRecords(report), page: simulationPage(report) }, options);
  const { expect } = options;
  if (!expect) return;
  if (report.kind === "spawns") throw new Failure("--expect is about win rates, and spawns have none.", 2);
  const misses = report.results
    .filter(({ winRate }) => winRate < expect[0] || winRate > expect[1])
    .map(
      (miss) =>
        `${labelOf(miss)}: the win rate is ${formatPercent(miss.winRate)}, outside ${formatInterval(expect)}.`,
    );
  if (misses.length > 0) throw new Failure(misses.join("\n"), 1);
}
