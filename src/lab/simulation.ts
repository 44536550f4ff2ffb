import { findSpikes, type Spike, skillMakesNoDifference } from "./curve.ts";
import { type Figures, type Kind, type PuzzleFigures, summarise } from "./figures.ts";
import { ratio } from "./statistics.ts";
import type { Tally } from "./tally.ts";
import type { WantedRate } from "./targets/level-targets.ts";

/** One combination of a sweep: each key with the value it was given. */
export type Settings = Readonly<Record<string, string>>;

export interface Heading {
  readonly name: string;
  readonly bot?: string;
  readonly set?: Settings;
  /** What the pack's targets want of a level that is played this way. */
  readonly target?: WantedRate;
}

export interface Measurement {
  readonly heading: Heading;
  readonly tally: Tally;
  /** The random bot on the same level, which shows what skill is worth. */
  readonly baseline?: Tally;
}

export interface Simulation {
  readonly kind: Kind;
  readonly seed: number;
  readonly measurements: readonly Measurement[];
}

export type Result<Name extends Kind> = Heading & Figures[Name];

export interface LevelResult extends Heading, PuzzleFigures {
  /** Present on a level that is off its target, or far harder or easier than those around it. */
  readonly spike?: Omit<Spike, "index">;
  readonly random?: { readonly winRate: number; readonly skillMakesNoDifference: boolean };
}

/** What `simulate --json` prints. Tables, CSV and charts are all made from it. */
export type SimulationReport = { readonly seed: number } & (
  | { readonly kind: "puzzle"; readonly results: readonly LevelResult[] }
  | { readonly kind: "battle"; readonly results: readonly Result<"battle">[] }
  | { readonly kind: "purge"; readonly results: readonly Result<"purge">[] }
  | { readonly kind: "campaign"; readonly results: readonly Result<"campaign">[] }
  | { readonly kind: "spawns"; readonly results: readonly Result<"spawns">[] }
);

/** "max_moves=20, bot=greedy", or nothing outside a sweep. */
export function formatSettings(set: Settings = {}): string {
  return Object.entries(set)
    .map(([key, value]) => `${key}=${value}`)
    .join(", ");
}

export function labelOf({ name, set }: Heading): string {
  return set ? `${name} (${formatSettings(set)})` : name;
}

/** Each combination of a sweep is a difficulty curve of its own. */
function spikesAmong(levels: readonly Measurement[]): Map<Measurement | undefined, Omit<Spike, "index">> {
  const combinations = new Set(levels.map(({ heading }) => formatSettings(heading.set)));
  return new Map(
    [...combinations].flatMap((combination) => {
      const curve = levels.filter(({ heading }) => formatSettings(heading.set) === combination);
      const played = curve.map(({ tally, heading }) => ({ ...tally, target: heading.target }));
      return findSpikes(played).map(({ index, ...spike }) => [curve[index], spike]);
    }),
  );
}

function levelResults(levels: readonly Measurement[]): LevelResult[] {
  const spikes = spikesAmong(levels);
  return levels.map((level) => ({
    ...level.heading,
    ...summarise("puzzle", level.tally),
    spike: spikes.get(level),
    random: level.baseline && {
      winRate: ratio(level.baseline.wins, level.baseline.runs),
      skillMakesNoDifference: skillMakesNoDifference(level.tally, level.baseline),
    },
  }));
}

export function reportSimulation({ kind, seed, measurements }: Simulation): SimulationReport {
  const resultsOf = <Name extends Kind>(name: Name): Result<Name>[] =>
    measurements.map(({ heading, tally }) => ({ ...heading, ...summarise(name, tally) }));
  switch (kind) {
    case "puzzle":
      return { kind, seed, results: levelResults(measurements) };
    case "battle":
      return { kind, seed, results: resultsOf(kind) };
    case "purge":
      return { kind, seed, results: resultsOf(kind) };
    case "campaign":
      return { kind, seed, results: resultsOf(kind) };
    case "spawns":
      return { kind, seed, results: resultsOf(kind) };
  }
}
