import type { CampaignContent } from "../../campaign/content.ts";
import { between, createRandom, deriveSeed, shuffled } from "../../core/random.ts";
import type { Kind, Variation } from "./kind.ts";
import { type Entry, KINDS } from "./kinds.ts";
import type { Term } from "./regression.ts";

/** One game of a pair. */
export interface Side<Start> {
  readonly start: Start;
  readonly dealt: readonly Entry[];
}

export interface Deal<Start> {
  readonly sides: readonly [Side<Start>, Side<Start>];
  /** For each item dealt: 1 if that should favour the first side, -1 if the second. */
  readonly terms: readonly Term[];
}

/**
 * Makes two games of one, by dealing each a few items of every kind that the other lacks. The hands vary in
 * size, or the results would show only how items differ and not what any of them is worth.
 */
export function deal<Start>(
  start: Start,
  content: CampaignContent,
  entries: readonly Entry[],
  variationOf: (kind: Kind) => Variation<Start> | undefined,
  seed: number,
): Deal<Start> {
  const sides: [Side<Start>, Side<Start>] = [
    { start, dealt: [] },
    { start, dealt: [] },
  ];
  const terms: Term[] = [];
  for (const kind of KINDS) {
    const variation = variationOf(kind);
    if (!variation) continue;
    const random = createRandom(deriveSeed(seed, kind.name));
    const fitting = entries.filter(
      (entry) => entry.kind === kind && (variation.fits?.(entry, start) ?? true),
    );
    const deck = shuffled(random, fitting);
    for (const [place, side] of sides.entries()) {
      const hand = deck
        .splice(0, between(random, 0, variation.most))
        .filter(
          ({ group }, index, drawn) =>
            !variation.oneOfAGroup || drawn.findIndex((other) => other.group === group) === index,
        );
      const ids = hand.map(({ id }) => id);
      sides[place] = {
        start: variation.apply(side.start, ids, random, content),
        dealt: [...side.dealt, ...hand],
      };
      const sign = (place === 0) === (variation.dealtAs === "gift") ? 1 : -1;
      terms.push(...hand.map(({ index }): Term => [index, sign]));
    }
  }
  return { sides, terms };
}
