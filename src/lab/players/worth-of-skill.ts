import { skillMakesNoDifference } from "../curve.ts";
import { differenceInterval, type Interval, ratio, type Wins } from "../statistics.ts";
import { emptyTally, type Tally } from "../tally.ts";

/** A gain this large counts, and a level won or lost more seldom than this is a foregone conclusion. */
const MARGIN = 0.1;

export interface WorthOfSkill {
  /** The bot's win rate minus the random bot's. */
  readonly gain: number;
  readonly interval: Interval;
  /** A `lottery` is often won and often lost, however it is played. More runs settle what is `unclear`. */
  readonly verdict: "rewarded" | "lottery" | "always won" | "always lost" | "unclear";
}

export function worthOfSkill(skilled: Wins, random: Wins): WorthOfSkill {
  const winRate = ratio(skilled.wins, skilled.runs);
  const interval = differenceInterval(random, skilled);
  const verdict = () => {
    if (interval[0] >= MARGIN) return "rewarded";
    if (!skillMakesNoDifference(skilled, random)) return "unclear";
    if (winRate > 1 - MARGIN) return "always won";
    return winRate < MARGIN ? "always lost" : "lottery";
  };
  return { gain: winRate - ratio(random.wins, random.runs), interval, verdict: verdict() };
}

/** How the random bot did on the same seeds, in a job that was played `againstRandom`. */
export function randomBaseline({ runs, tables: { randomPlay } }: Tally): Tally | undefined {
  return randomPlay && { ...emptyTally(), runs, wins: randomPlay.get("wins") ?? 0 };
}
