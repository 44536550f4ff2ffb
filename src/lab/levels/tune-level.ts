import { greedyPuzzleBot } from "../../bots/puzzle/greedy-bot.ts";
import { clamp } from "../../core/numbers.ts";
import { deriveSeed } from "../../core/random.ts";
import { percent } from "../../core/words.ts";
import type { Level } from "../../puzzle/level.ts";
import { HIGHEST_TARGET, MOST_MOVES } from "../../puzzle/level-file.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { SpreadersFile } from "../../puzzle/spreader-kinds.ts";
import { countWins, type Games, type WinCount } from "./games.ts";

export interface TuneOptions extends Partial<Games> {
  /** From 0 to 1. */
  readonly winRate: number;
  readonly field?: "max_moves" | "target_score";
}

export interface Tuning {
  readonly field: "max_moves" | "target_score";
  readonly from: number;
  /** The closest value found, even if it does not reach the rate. */
  readonly value: number;
  /** Whether `confirmed` is within five points of the rate, or within its noise if the runs are few. */
  readonly reached: boolean;
  /** How `value` does on seeds that the search never saw. */
  readonly confirmed: WinCount;
  /** One sentence. It says why, when the rate is not reached. */
  readonly message: string;
}

const DIALS = {
  max_moves: { property: "maxMoves", step: 1, highest: MOST_MOVES, moreIsEasier: true },
  target_score: { property: "targetScore", step: 10, highest: HIGHEST_TARGET, moreIsEasier: false },
} as const;

type Dial = (typeof DIALS)[keyof typeof DIALS];

interface Probe {
  readonly value: number;
  readonly winRate: number;
}

const BULLSEYE = 0.01;
const TOLERANCE = 0.05;

/** Doubles or halves the value until the rate is passed, then bisects. Returns the probes on either side of it. */
function search(
  { step, highest, moreIsEasier }: Dial,
  from: number,
  wanted: number,
  rateAt: (value: number) => number,
) {
  const onDial = (value: number) => clamp(Math.round(value / step) * step, step, highest);
  let tooLow: Probe | undefined;
  let tooHigh: Probe | undefined;
  for (let value = onDial(from); value !== tooLow?.value && value !== tooHigh?.value; ) {
    const probe = { value, winRate: rateAt(value) };
    if (Math.abs(probe.winRate - wanted) <= BULLSEYE) return [probe];
    if (probe.winRate < wanted === moreIsEasier) tooLow = probe;
    else tooHigh = probe;
    if (tooLow && tooHigh) value = onDial((tooLow.value + tooHigh.value) / 2);
    else value = onDial(tooLow ? value * 2 : value / 2);
  }
  return [tooLow, tooHigh].filter((probe) => probe !== undefined);
}

/** Finds the moves, or the target score, at which a bot wins a level at a given rate. */
export function tuneLevel(level: Level, spreaders: SpreadersFile, options: TuneOptions): Tuning {
  const { winRate: wanted, field = "max_moves", bot = greedyPuzzleBot, runs = 1000, seed = 1 } = options;
  const dial = DIALS[field];
  const from = level[dial.property];
  const play = (value: number, purpose: string, stopIfMissing?: number) => {
    const setup = puzzleSetup({ ...level, [dial.property]: value }, spreaders, { bonus: false });
    return countWins(setup, { bot, runs, seed: deriveSeed(seed, purpose) }, stopIfMissing);
  };

  const hasOtherGoal = level.spreaderTarget || level.collectibleTarget + level.obstacleTarget > 0;
  if (field === "target_score" && hasOtherGoal) {
    const message =
      "This level is not won by score, so target_score cannot move its win rate: tune max_moves.";
    return { field, from, value: from, reached: false, confirmed: play(from, "confirm"), message };
  }

  const probes = search(dial, from, wanted, (value) => play(value, "tune", wanted).winRate);
  const miss = ({ winRate }: { winRate: number }) => Math.abs(winRate - wanted);
  const { value } = probes.reduce((best, probe) => (miss(probe) < miss(best) ? probe : best));
  const confirmed = play(value, "confirm");
  // The search and the confirmation are each a sample, and both bring their noise.
  const reached = miss(confirmed) <= Math.max(TOLERANCE, 2 * Math.sqrt((2 * wanted * (1 - wanted)) / runs));
  const finding = `${field} ${value} wins ${percent(confirmed.winRate)} of ${runs} fresh games`;
  const atLimit = value === dial.step || value === dial.highest;
  const why = atLimit ? `even ${finding}` : `the closest, ${finding}`;
  const message = reached ? `${finding}.` : `No ${field} gives ${percent(wanted)}: ${why}.`;
  return { field, from, value, reached, confirmed, message };
}
