import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import { clamp } from "../../core/numbers.ts";
import { createRandom, deriveSeed, drawSeed } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { checkLevel, type Level } from "../../puzzle/level.ts";
import { type LevelFile, levelFileSchema } from "../../puzzle/level-file.ts";
import { drawLevel } from "../../puzzle/recipe.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { SpreadersFile } from "../../puzzle/spreader-kinds.ts";
import { curveWinRate } from "./curve.ts";
import { describeLevel } from "./describe-level.ts";
import { countWins } from "./games.ts";
import { type GoalType, type LevelType, outlineLevel, recipeFor } from "./level-outline.ts";
import { starTarget } from "./star-target.ts";
import { tuneLevel } from "./tune-level.ts";

export { LEVEL_TYPES } from "./level-outline.ts";
export type { LevelType };

export interface GeneratedLevel {
  /** For its file, without the extension. */
  readonly name: string;
  readonly file: LevelFile;
  readonly text: string;
  readonly type: GoalType;
  /** The greedy bot's, on seeds that tuning never saw. */
  readonly winRate: number;
  readonly wantedWinRate: number;
}

const MOVES = { fewest: 12, most: 36 };
/** No more than this share of the wins may come this soon, or the level is over before it has begun. */
const RUSH = { moves: 5, share: 0.25 };
const RUNS = { glance: 100, proof: 500 };
const TOLERANCE = 0.04;
const DRAWS = 500;
const MOST_PRESSURE = 4;

/** The name of a generated level's file, without the extension. */
export function levelName(number: number): string {
  return `level_${String(number).padStart(2, "0")}`;
}

/** A glance at both ends of the sensible move counts: 1 if the level is too short, -1 if too long, else 0. */
function pressureNeeded(level: Level, spreaders: SpreadersFile, wanted: number, seed: number): number {
  const winsMoreThan = (rate: number, maxMoves: number) => {
    const setup = puzzleSetup({ ...level, maxMoves }, spreaders, { bonus: false });
    return countWins(setup, { bot: greedyPuzzleBot, runs: RUNS.glance, seed }, rate).winRate > rate;
  };
  if (winsMoreThan(wanted * RUSH.share, RUSH.moves) || winsMoreThan(wanted, MOVES.fewest)) return 1;
  return winsMoreThan(wanted, MOVES.most) ? 0 : -1;
}

/** Draws levels until one can be tuned onto the curve. The same arguments give the same level, or `RangeError`. */
export function generateLevel(
  number: number,
  type: LevelType,
  seed: number,
  spreaders: SpreadersFile,
): GeneratedLevel {
  const random = createRandom(deriveSeed(deriveSeed(seed, "levels"), number));
  const name = levelName(number);
  const wantedWinRate = curveWinRate(number);
  const outline = outlineLevel(number, type, spreaders, random);
  let pressure = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    const recipe = recipeFor(outline, pressure, random);
    const drawn = drawLevel(recipe, random);
    const level = required(checkLevel(drawn, name, spreaders).level, "playable level from a recipe");
    const needed = pressureNeeded(level, spreaders, wantedWinRate, drawSeed(random));
    pressure = clamp(pressure + needed, -MOST_PRESSURE, MOST_PRESSURE);
    if (needed !== 0) continue;

    const options = { winRate: wantedWinRate, runs: RUNS.proof, seed: drawSeed(random) };
    const { value: maxMoves, confirmed } = tuneLevel(level, spreaders, options);
    const sensible = maxMoves >= MOVES.fewest && maxMoves <= MOVES.most;
    if (!sensible || Math.abs(confirmed.winRate - wantedWinRate) > TOLERANCE) continue;

    const file = levelFileSchema.parse({
      ...drawn,
      ...describeLevel(outline, recipe, drawn, random),
      level_number: number,
      max_moves: maxMoves,
      target_score:
        outline.type === "score"
          ? level.targetScore
          : starTarget({ ...level, maxMoves }, spreaders, drawSeed(random)),
    });
    const text = `${JSON.stringify(file, null, 2)}\n`;
    return { name, file, text, type: outline.type, winRate: confirmed.winRate, wantedWinRate };
  }
  throw new RangeError(
    `None of ${DRAWS} draws of level ${number} could be tuned to its win rate. Try another seed.`,
  );
}
