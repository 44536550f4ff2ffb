import type { Json } from "../core/json.ts";
import { deriveSeed } from "../core/random.ts";
import { required } from "../core/required.ts";
import type { PairTally } from "./comparison.ts";
import { type Figures, summarise } from "./figures.ts";
import type { GameJob, Job, Runs } from "./job.ts";
import { emptyTally, type Tally } from "./tally.ts";
import { battleTrial } from "./trials/battle-trial.ts";
import { campaignTrial } from "./trials/campaign-trial.ts";
import { purgeTrial } from "./trials/purge-trial.ts";
import { puzzleTrial } from "./trials/puzzle-trial.ts";
import { spawnsTrial } from "./trials/spawns-trial.ts";
import type { Trial } from "./trials/trial.ts";

function trialOf(job: Job): Trial {
  switch (job.kind) {
    case "puzzle":
      return puzzleTrial(job);
    case "battle":
      return battleTrial(job);
    case "purge":
      return purgeTrial(job);
    case "campaign":
      return campaignTrial(job);
    case "spawns":
      return spawnsTrial(job);
  }
}

export interface SeededTrial<Action> {
  readonly trial: Trial<Action>;
  readonly seed: number;
}

function seeded(job: Job): SeededTrial<Json> {
  return { trial: trialOf(job), seed: job.seed };
}

/** Plays one run into `tally`. Runs must come in rising order of number. */
function play<Action>({ trial, seed }: SeededTrial<Action>, run: number, tally: Tally): boolean {
  const won = trial(deriveSeed(seed, run), tally);
  tally.runs++;
  if (won) tally.wins++;
  tally[won ? "firstWin" : "firstLoss"] ??= run;
  return won;
}

export function runTrial<Action>(trial: SeededTrial<Action>, { from, to }: Runs): Tally {
  const tally = emptyTally();
  for (let run = from; run < to; run++) play(trial, run, tally);
  return tally;
}

function runTrialPairs<First, Second>(
  firsts: readonly SeededTrial<First>[],
  second: SeededTrial<Second>,
  { from, to }: Runs,
): PairTally[] {
  const b = emptyTally();
  const pairs = firsts.map((trial) => ({ trial, a: emptyTally(), bothWon: 0 }));
  for (let run = from; run < to; run++) {
    const winners = pairs.filter(({ trial, a }) => play(trial, run, a));
    if (play(second, run, b)) for (const pair of winners) pair.bothWon++;
  }
  return pairs.map(({ a, bothWon }) => ({ a, b, bothWon }));
}

export function runTrialPair<First, Second>(
  first: SeededTrial<First>,
  second: SeededTrial<Second>,
  runs: Runs,
): PairTally {
  return required(runTrialPairs([first], second, runs)[0], "pair");
}

/** Plays some of a job's runs. Join the tallies of several calls with `mergeTallies`. */
export function runJob(job: Job, runs: Runs): Tally {
  return runTrial(seeded(job), runs);
}

/** Plays two jobs side by side, which pairs their runs when both have the same seed. */
export function runPair(first: Job, second: Job, runs: Runs): PairTally {
  return runTrialPair(seeded(first), seeded(second), runs);
}

/** Pairs each of several jobs with one other, which is played only once. */
export function runPairs(firsts: readonly Job[], second: Job, runs: Runs): PairTally[] {
  return runTrialPairs(firsts.map(seeded), seeded(second), runs);
}

/** The figures that `encroach simulate` gives for the same job, worked out on this thread. */
export function simulate<Given extends Job>(job: Given, runs: number): Figures[Given["kind"]] {
  return summarise<Given["kind"]>(job.kind, runJob(job, { from: 0, to: runs }));
}

/** One run again, as the seed of its game and the actions played: all that a replay needs. */
export function retraceRun(job: GameJob, run: number): { seed: number; actions: Json[]; won: boolean } {
  const seed = deriveSeed(job.seed, run);
  const actions: Json[] = [];
  const won = trialOf(job)(seed, emptyTally(), (action) => actions.push(action));
  return { seed, actions, won };
}
