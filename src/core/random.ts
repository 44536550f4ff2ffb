import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import * as z from "zod";
import { hashText, scramble } from "./hash.ts";
import { required } from "./required.ts";

/** Copy one with `clone()`; store one with `getState()` and read it back through `randomSchema`. */
export type Random = RandomGenerator;

/** Draws from one stream never move another, so a bot or a sparkle cannot change a game. */
export type Stream = "rules" | "bot" | "cosmetics";

export const seedSchema = z.int().min(0).max(0xffff_ffff);

export const randomSchema = z
  .array(z.int32())
  .length(4)
  .refine((words) => words.some((word) => word !== 0), "A generator's state is never all zero")
  .transform((words): Random => xoroshiro128plusFromState(words));

const DRAWS = 0x1_0000_0000;

/** An unrelated seed for each `branch`: a run's number, say, or a purpose. */
export function deriveSeed(seed: number, branch: number | string): number {
  return typeof branch === "string"
    ? hashText(branch, seed)
    : scramble(scramble(seed + 0x9e3779b9) + Math.imul(branch + 1, 0x9e3779b1));
}

export function createRandom(seed: number, stream: Stream = "rules"): Random {
  // The generator's first draws follow its raw state, so all four words are mixed first.
  const root = deriveSeed(seed, stream);
  return xoroshiro128plusFromState([
    deriveSeed(root, 0) | 0,
    deriveSeed(root, 1) | 0,
    deriveSeed(root, 2) | 0,
    deriveSeed(root, 3) | 0,
  ]);
}

const UNKNOWN_LUCK = createRandom(0);

/** Stands in a view for the luck to come. It is the same in every view, so it tells nothing. */
export function unknownLuck(): Random {
  return UNKNOWN_LUCK.clone();
}

export function drawSeed(random: Random): number {
  return random.next() >>> 0;
}

/** From 0 up to, but never, 1. */
export function fraction(random: Random): number {
  return (random.next() >>> 0) / DRAWS;
}

/** A whole number from 0 to `limit` - 1. */
export function below(random: Random, limit: number): number {
  return (fraction(random) * limit) | 0;
}

/** A whole number from `lowest` to `highest`, both included. */
export function between(random: Random, lowest: number, highest: number): number {
  return lowest + below(random, highest - lowest + 1);
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return required(items[below(random, items.length)], "item to pick");
}

/** Gives nothing when no item has any weight. */
export function pickWeighted<Item>(
  random: Random,
  items: readonly Item[],
  weight: (item: Item) => number,
): Item | undefined {
  const weighty = items.filter((item) => weight(item) > 0);
  let left = fraction(random) * weighty.reduce((total, item) => total + weight(item), 0);
  for (const item of weighty) {
    left -= weight(item);
    if (left < 0) return item;
  }
  return weighty.at(-1);
}

export function shuffled<Item>(random: Random, items: Iterable<Item>): Item[] {
  const result: Item[] = [];
  for (const item of items) {
    const place = below(random, result.length + 1);
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}
