import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import type { Level } from "../../puzzle/level.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { SpreadersFile } from "../../puzzle/spreader-kinds.ts";
import { finishedGames } from "./games.ts";

const RUNS = 150;
const ONE_STAR_SHARE = 0.4;
const ROUND_TO = 500;

/** For a level won by some other goal: the target score at which four wins in ten miss the second star. */
export function starTarget(level: Level, spreaders: SpreadersFile, seed: number): number {
  const games = finishedGames(puzzleSetup(level, spreaders), { bot: greedyPuzzleBot, runs: RUNS, seed });
  const scores = [...games].flatMap(({ outcome, score }) => (outcome?.won ? score : []));
  const twoStars = scores.sort((first, second) => first - second)[Math.floor(scores.length * ONE_STAR_SHARE)];
  return twoStars === undefined ? level.targetScore : Math.ceil(twoStars / 1.5 / ROUND_TO) * ROUND_TO;
}
