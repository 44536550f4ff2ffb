import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import { clamp } from "../../core/numbers.ts";
import { createRandom, deriveSeed, drawSeed } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { checkLevel, type Level } from "../../puzzle/level.ts";
import { type LevelFile, levelFileSchema } from "../../puzzle/level-file.ts";
import { drawLevel } from "../../puzzle/recipe.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { SpreadersFile } from "../../puzzle/spreader-kinds.ts";
import { curveWinRate, USUAL_CURVE } from "../targets/curve.ts";
import { describeLevel } from "./describe-level.ts";
import { countWins } from "./games.ts";
import {
  type GoalType,
  type LevelType,
  outlineLevel,
  PRESETS,
  type Preset,
  recipeFor,
} from "./level-outline.ts";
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

export interface LevelWishes {
  /** The greedy bot's. Left out, it falls from 95% at level 1 to 35% at level 60, with relief every fifth. */
  readonly winRate?: number;
  /** How far from it is near enough, if that is less than four points. */
  readonly tolerance?: number;
  /** Puts spreaders in the level, whatever its type. */
  readonly preset?: Preset | undefined;
}

const MOST_MOVES = 36;
/** No more than `rushShare` of the wins may come within `RUSH_MOVES`, or the level is over before it has begun. */
const FULL_LENGTH = { fewestMoves: 12, rushShare: 0.25 };
/** Fierce spreaders are beaten at once or never, so some win rates can only be had in a short level. */
const ANY_LENGTH = { fewestMoves: 5, rushShare: 1 };
const RUSH_MOVES = 5;
const RUNS = { glance: 100, proof: 500 };
const TOLERANCE = 0.04;
/** Nothing can be tuned to be always won or always lost. */
const SUREST = 0.98;
const DRAWS = 600;
/** Draws before a short level will do. A preset leaves the generator far less to vary. */
const PATIENCE = { usual: 500, withPreset: 40 };
const MOST_PRESSURE = 4;

/** The name of a generated level's file, without the extension. */
export function levelName(number: number): string {
  return `level_${String(number).padStart(2, "0")}`;
}

/** A glance at both ends of the sensible move counts: 1 if the level is too short, -1 if too long, else 0. */
function pressureNeeded(
  level: Level,
  spreaders: SpreadersFile,
  wanted: number,
  length: typeof FULL_LENGTH,
  seed: number,
): number {
  const winsMoreThan = (rate: number, maxMoves: number) => {
    const setup = puzzleSetup({ ...level, maxMoves }, spreaders, { bonus: false });
    return countWins(setup, { bot: greedyPuzzleBot, runs: RUNS.glance, seed }, rate).winRate > rate;
  };
  if (winsMoreThan(wanted * length.rushShare, RUSH_MOVES) || winsMoreThan(wanted, length.fewestMoves))
    return 1;
  return winsMoreThan(wanted, MOST_MOVES) ? 0 : -1;
}

/** Draws levels until one can be tuned onto the curve. The same arguments give the same level, or `RangeError`. */
export function generateLevel(
  number: number,
  type: LevelType,
  seed: number,
  spreaders: SpreadersFile,
  { winRate = curveWinRate(USUAL_CURVE, number), tolerance = TOLERANCE, preset }: LevelWishes = {},
): GeneratedLevel {
  const random = createRandom(deriveSeed(deriveSeed(seed, "levels"), number));
  const name = levelName(number);
  const wantedWinRate = clamp(winRate, 1 - SUREST, SUREST);
  const outline = outlineLevel(number, type, spreaders, random, preset);
  let pressure = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    const recipe = recipeFor(outline, pressure, random);
    const drawn = drawLevel(recipe, random);
    const level = required(checkLevel(drawn, name, spreaders).level, "playable level from a recipe");
    const placed = level.layout.flat().filter(({ kind }) => kind === "spreader").length;
    if (preset && placed < PRESETS[preset].fewest) continue;
    const length = draw < (preset ? PATIENCE.withPreset : PATIENCE.usual) ? FULL_LENGTH : ANY_LENGTH;
    const needed = pressureNeeded(level, spreaders, wantedWinRate, length, drawSeed(random));
    pressure = clamp(pressure + needed, -MOST_PRESSURE, MOST_PRESSURE);
    if (needed !== 0) continue;

    // A draw that fails its confirmation is dropped, as the next costs no more than searching on.
    const options = { winRate: wantedWinRate, runs: RUNS.proof, seed: drawSeed(random), attempts: 1 };
    const { value: maxMoves, confirmed } = tuneLevel(level, spreaders, options);
    const sensible = maxMoves >= length.fewestMoves && maxMoves <= MOST_MOVES;
    if (!sensible || Math.abs(confirmed.winRate - wantedWinRate) > Math.min(TOLERANCE, tolerance)) continue;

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
    `None of ${DRAWS} draws of level ${number} could be tuned to its win rate. Try another seed, type or preset.`,
  );
}
