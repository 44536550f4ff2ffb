import { deriveSeed } from "../../core/random.ts";
import type { Job } from "../job.ts";
import type { Runner } from "../runner.ts";
import { GAMES_BETWEEN_LOOKS, type Search, surelyMisses, type Tuning } from "./search.ts";

/** Plays what a search asks for. `jobAt` gives the job with the tuned field at a value. */
export async function tuneJob(
  search: Search<Tuning>,
  jobAt: (value: number) => Job,
  mostRuns: number,
  runner: Runner,
): Promise<Tuning> {
  let step = search.next();
  while (!step.done) {
    const { value, purpose, wanted } = step.value;
    const given = jobAt(value);
    const job = { ...given, seed: deriveSeed(given.seed, purpose) };
    let [wins, runs] = [0, 0];
    do {
      const to = wanted === undefined ? mostRuns : Math.min(mostRuns, runs + GAMES_BETWEEN_LOOKS);
      wins += (await runner.runJob(job, { from: runs, to })).wins;
      runs = to;
    } while (runs < mostRuns && !(wanted !== undefined && surelyMisses({ wins, runs }, wanted)));
    step = search.next({ runs, wins, winRate: wins / runs });
  }
  return step.value;
}
