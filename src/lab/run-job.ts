import type { Json } from "../core/json.ts";
import { deriveSeed } from "../core/random.ts";
import type { PairTally } from "./comparison.ts";
import { type Figures, summarise } from "./figures.ts";
import type { GameJob, Job, Runs } from "./job.ts";
import { emptyTally, type Tally } from "./tally.ts";
import { battleTrial } from "./trials/battle-trial.ts";
import { campaignTrial } from "./trials/campaign-trial.ts";
import { puzzleTrial } from "./trials/puzzle-trial.ts";
import { spawnsTrial } from "./trials/spawns-trial.ts";
import type { Trial } from "./trials/trial.ts";

function trialOf(job: Job): Trial {
  switch (job.kind) {
    case "puzzle":
      return puzzleTrial(job);
    case "battle":
      return battleTrial(job);
    case "campaign":
      return campaignTrial(job);
    case "spawns":
      return spawnsTrial(job);
  }
}

/** Gives a function that plays one run, in rising order of number, into `tally`. */
function runner(job: Job, tally: Tally): (run: number) => boolean {
  const trial = trialOf(job);
  return (run) => {
    const won = trial(deriveSeed(job.seed, run), tally);
    tally.runs++;
    if (won) tally.wins++;
    tally[won ? "firstWin" : "firstLoss"] ??= run;
    return won;
  };
}

/** Plays some of a job's runs. Join the tallies of several calls with `mergeTallies`. */
export function runJob(job: Job, { from, to }: Runs): Tally {
  const tally = emptyTally();
  const play = runner(job, tally);
  for (let run = from; run < to; run++) play(run);
  return tally;
}

/** Plays two jobs side by side, which pairs their runs when both have the same seed. */
export function runPair(first: Job, second: Job, { from, to }: Runs): PairTally {
  const [a, b] = [emptyTally(), emptyTally()];
  const players = [runner(first, a), runner(second, b)];
  let bothWon = 0;
  for (let run = from; run < to; run++) {
    if (players.map((play) => play(run)).every(Boolean)) bothWon++;
  }
  return { a, b, bothWon };
}

/** The figures that `encroach simulate` gives for the same job, worked out on this thread. */
export function simulate<Given extends Job>(job: Given, runs: number): Figures[Given["kind"]] {
  return summarise<Given["kind"]>(job.kind, runJob(job, { from: 0, to: runs }));
}

/** One run again, as the seed of its game and the actions played: all that a replay needs. */
export function retraceRun(job: GameJob, run: number): { seed: number; actions: Json[]; won: boolean } {
  const seed = deriveSeed(job.seed, run);
  const actions: Json[] = [];
  return { seed, actions, won: trialOf(job)(seed, emptyTally(), actions) };
}
