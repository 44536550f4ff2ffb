import { clamp } from "../../core/numbers.ts";

const FIRST = { level: 1, winRate: 0.95 };
const LAST = { level: 60, winRate: 0.35 };
const BREATHER = { every: 5, relief: 0.15 };

/** How often the greedy bot should win a level: less and less up to level 60, with a breather every fifth. */
export function curveWinRate(levelNumber: number): number {
  const along = clamp((levelNumber - FIRST.level) / (LAST.level - FIRST.level), 0, 1);
  const relief = levelNumber % BREATHER.every === 0 ? BREATHER.relief : 0;
  return Math.min(FIRST.winRate, FIRST.winRate + along * (LAST.winRate - FIRST.winRate) + relief);
}
