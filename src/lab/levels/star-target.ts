import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import type { Level } from "../../puzzle/level.ts";
import { starsOf } from "../../puzzle/queries.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { SpreadersFile } from "../../puzzle/spreader-kinds.ts";
import { finishedGames } from "./games.ts";

const RUNS = 150;
const ROUND_TO = 500;

/** For a level won by some other goal: the target score that shares wins most evenly between the three ratings. */
export function starTarget(level: Level, spreaders: SpreadersFile, seed: number): number {
  const setup = puzzleSetup(level, spreaders);
  const games = [...finishedGames(setup, { bot: greedyPuzzleBot, runs: RUNS, seed })];
  const wins = games.filter(({ outcome }) => outcome?.won);
  const evenness = (targetScore: number) => {
    const rated = { ...setup, level: { ...level, targetScore } };
    const ratings = wins.map((win) => starsOf({ ...win, setup: rated }));
    const counts = [1, 2, 3].map((stars) => ratings.filter((rating) => rating === stars).length);
    return sumBy(counts, Math.sqrt);
  };
  const candidates = new Set(wins.map(({ score }) => Math.ceil(score / 2 / ROUND_TO) * ROUND_TO));
  return bestBy(candidates, evenness) ?? level.targetScore;
}
