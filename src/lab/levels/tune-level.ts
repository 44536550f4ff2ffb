import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import { deriveSeed } from "../../core/random.ts";
import type { Level } from "../../puzzle/level.ts";
import { HIGHEST_TARGET, MOST_MOVES } from "../../puzzle/level-file.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { SpreadersFile } from "../../puzzle/spreader-kinds.ts";
import { type Goal, type Search, searchDial, type Tuning } from "../tuning/search.ts";
import { countWins, type Games } from "./games.ts";

export type { Tuning };

/** The fields whose effect is known, and which no other field can rule out. */
const DIALS = {
  max_moves: { property: "maxMoves", step: 1, lowest: 1, highest: MOST_MOVES, moreIsEasier: true },
  target_score: {
    property: "targetScore",
    step: 10,
    lowest: 10,
    highest: HIGHEST_TARGET,
    moreIsEasier: false,
  },
} as const;

export type UsualField = keyof typeof DIALS;

export interface TuneOptions extends Partial<Games>, Omit<Goal, "runs"> {
  readonly field?: UsualField;
}

export function isUsualField(field: string): field is UsualField {
  return Object.hasOwn(DIALS, field);
}

export function levelWith(level: Level, field: UsualField, value: number): Level {
  return { ...level, [DIALS[field].property]: value };
}

export function* searchLevel(level: Level, field: UsualField, goal: Goal): Search<Tuning> {
  const from = level[DIALS[field].property];
  const hasOtherGoal = level.spreaderTarget || level.collectibleTarget + level.obstacleTarget > 0;
  if (field === "max_moves" || !hasOtherGoal)
    return yield* searchDial({ ...DIALS[field], field, from }, goal);
  const confirmed = yield { value: from, purpose: "confirm" };
  const message = "This level is not won by score, so target_score cannot move its win rate: tune max_moves.";
  return { field, from, value: from, reached: false, confirmed, message };
}

/** Finds the moves, or the target score, at which a bot wins a level at a given rate. */
export function tuneLevel(level: Level, spreaders: SpreadersFile, options: TuneOptions): Tuning {
  const { field = "max_moves", bot = greedyPuzzleBot, runs = 1000, seed = 1, ...goal } = options;
  const search = searchLevel(level, field, { ...goal, runs });
  let step = search.next();
  while (!step.done) {
    const { value, purpose, wanted } = step.value;
    const setup = puzzleSetup(levelWith(level, field, value), spreaders, { bonus: false });
    step = search.next(countWins(setup, { bot, runs, seed: deriveSeed(seed, purpose) }, wanted));
  }
  return step.value;
}
