import { differenceInterval, median, ratio, type Wins, wilson } from "./statistics.ts";

/** Levels on each side that say what a player has come to expect. */
const NEIGHBOURS = 2;
const SPIKE_DEPTH = 0.15;
const LEAST_WORTH_OF_SKILL = 0.1;

export interface Spike {
  /** Its place among the levels. */
  readonly index: number;
  /** The median win rate of the levels around it. */
  readonly around: number;
}

/** The levels, given in playing order, whose whole interval lies 15 points or more below those around. */
export function findSpikes(levels: readonly Wins[]): Spike[] {
  return levels.flatMap((level, index) => {
    const neighbours = [
      ...levels.slice(Math.max(0, index - NEIGHBOURS), index),
      ...levels.slice(index + 1, index + 1 + NEIGHBOURS),
    ];
    const around = median(neighbours.map(({ wins, runs }) => [ratio(wins, runs), 1]));
    if (around === null || neighbours.length < NEIGHBOURS) return [];
    const [, high] = wilson(level.wins, level.runs);
    return high <= around - SPIKE_DEPTH ? [{ index, around }] : [];
  });
}

/** Whether a thinking bot surely gains under 10 points on random play. Too few runs never say so. */
export function skillMakesNoDifference(skilled: Wins, random: Wins): boolean {
  const [, high] = differenceInterval(random, skilled);
  return high < LEAST_WORTH_OF_SKILL;
}
