import { bestBy } from "../../core/order.ts";
import { median, zForAll } from "../statistics.ts";
import type { Item } from "./kind.ts";
import type { Estimate } from "./regression.ts";

export type Verdict = "dominant" | "unused" | "dominated" | "weak" | "noisy" | "fair";

export interface Measured extends Item, Estimate {
  /** The mean over `games`, which are those in which it could have been used. */
  readonly uses: number;
  readonly games: number;
  /** A unit's worth at the back of a squad, in battles. */
  readonly following?: Estimate | undefined;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** The id of the best item that costs no more and is surely worth more. */
  readonly dominatedBy: string | null;
}

/** A smaller difference in win rate is not worth a designer's time. */
const MATTERS = 0.05;
const LEAST_DOMINANT = 0.1;
const WIDEST_INTERVAL = 0.3;
/** With no use in this many games, an item is used in under one game in seven, 95 times in 100. */
const GAMES_TO_BE_UNUSED = 20;

function medianOf(values: readonly number[]): number {
  return median(values.map((value) => [value, 1])) ?? 0;
}

function isDominant({ interval: [low], price }: Measured, peers: readonly Measured[]): boolean {
  const usual = medianOf(peers.map(({ worth }) => worth));
  if (peers.length === 0 || low < LEAST_DOMINANT || low <= 2 * usual) return false;
  const usualForPrice = medianOf(peers.flatMap((peer) => (peer.price ? peer.worth / peer.price : [])));
  return low > 1.5 * usualForPrice * (price ?? 0);
}

const errorOf = ({ interval: [low, high] }: Estimate) => (high - low) / 2 / zForAll(1);

/** Among many equals, luck alone would set some two apart, so a larger group needs a wider gap. */
function isSurelyAbove(other: Measured, item: Measured, groupSize: number): boolean {
  const pairs = (groupSize * (groupSize - 1)) / 2;
  return other.worth - item.worth > zForAll(pairs) * Math.hypot(errorOf(other), errorOf(item));
}

function dominates(other: Measured, item: Measured, groupSize: number): boolean {
  return (
    (other.price ?? 0) <= (item.price ?? 0) &&
    isSurelyAbove(other, item, groupSize) &&
    other.worth - item.worth >= MATTERS &&
    // A poor leader is still worth having if it is the better follower.
    (other.following?.worth ?? 0) >= (item.following?.worth ?? 0)
  );
}

function verdictOf(item: Measured, peers: readonly Measured[], dominated: boolean): Verdict {
  const [low, high] = item.interval;
  if (isDominant(item, peers)) return "dominant";
  if (item.uses === 0 && item.games >= GAMES_TO_BE_UNUSED) return "unused";
  if (dominated) return "dominated";
  if (low <= 0 && high < MATTERS && (item.following?.interval[0] ?? 0) <= 0) return "weak";
  return low <= 0 || high - low > WIDEST_INTERVAL ? "noisy" : "fair";
}

/** `all` are the items of its kind. Those with a price and those without are judged apart. */
export function judge(item: Measured, all: readonly Measured[]): Judgement {
  const peers = all.filter((other) => other !== item && (other.price === null) === (item.price === null));
  const rivals = peers.filter(({ group }) => group === item.group);
  const better = bestBy(
    rivals.filter((other) => dominates(other, item, rivals.length + 1)),
    ({ worth }) => worth,
  );
  return { verdict: verdictOf(item, peers, better !== undefined), dominatedBy: better?.id ?? null };
}

/** For a worth that is measured from the mean of its kind, where 0 is as it should be. */
export function judgeAgainstMean({ interval: [low, high] }: Estimate): Judgement {
  const apart = low >= LEAST_DOMINANT ? "dominant" : high <= -LEAST_DOMINANT ? "weak" : undefined;
  return { verdict: apart ?? (high - low > WIDEST_INTERVAL ? "noisy" : "fair"), dominatedBy: null };
}
