import { formatInterval, formatPercent } from "./report/format.ts";
import { differenceInterval, median, ratio, type Wins, wilson } from "./statistics.ts";
import type { WantedRate } from "./targets/level-targets.ts";

/** Levels on each side that say what a player has come to expect. */
const NEIGHBOURS = 2;
const SPIKE_DEPTH = 0.15;
/** Twice the depth, as an easier level is often a relief that the author meant. */
const SPIKE_HEIGHT = 0.3;
const LEAST_WORTH_OF_SKILL = 0.1;

export interface Spike {
  /** Its place among the levels. */
  readonly index: number;
  /** The win rate to expect: its target's, or else the median of the levels around it. */
  readonly around: number;
  readonly tooEasy?: true;
}

interface PlayedLevel extends Wins {
  readonly target?: WantedRate | undefined;
}

/**
 * The levels, given in playing order, whose whole interval lies outside their target's band. One without a
 * target must lie 15 points below the median of those around, or 30 above them all.
 */
export function findSpikes(levels: readonly PlayedLevel[]): Spike[] {
  const rates = levels.map(({ wins, runs }) => ratio(wins, runs));
  return levels.flatMap(({ wins, runs, target }, index): Spike[] => {
    const [low, high] = wilson(wins, runs);
    if (target) {
      if (low > target.max) return [{ index, around: target.winRate, tooEasy: true }];
      return high < target.min ? [{ index, around: target.winRate }] : [];
    }
    const before = rates.slice(Math.max(0, index - NEIGHBOURS), index);
    const neighbours = [...before, ...rates.slice(index + 1, index + 1 + NEIGHBOURS)];
    const around = median(neighbours.map((rate) => [rate, 1]));
    if (around === null || neighbours.length < NEIGHBOURS) return [];
    if (high <= around - SPIKE_DEPTH) return [{ index, around }];
    // A first level is meant to be easy.
    return index > 0 && low >= Math.max(...neighbours) + SPIKE_HEIGHT
      ? [{ index, around, tooEasy: true }]
      : [];
  });
}

export function spikeLabel({ tooEasy }: Pick<Spike, "tooEasy">): string {
  return tooEasy ? "too easy" : "spike";
}

/** What a spike is held against: "its target is 40.0–60.0%", or "the levels around it 85.0%". */
export function spikeYardstick({
  around,
  target,
}: Pick<Spike, "around"> & Pick<PlayedLevel, "target">): string {
  return target
    ? `its target is ${formatInterval([target.min, target.max])}`
    : `the levels around it ${formatPercent(around)}`;
}

/** Whether a thinking bot surely gains under 10 points on random play. Too few runs never say so. */
export function skillMakesNoDifference(skilled: Wins, random: Wins): boolean {
  const [, high] = differenceInterval(random, skilled);
  return high < LEAST_WORTH_OF_SKILL;
}
