import { bestBy } from "../core/order.ts";

// A pack has no name, and its hash changes with every edit. So what is kept for it is known by likeness.

const LEAST_LIKENESS = 0.5;

/** The kept thing that has at least half of its marks in common with these. The base pack has none. */
export function likeliest<Kept extends { readonly marks: readonly number[] }>(
  kept: readonly Kept[],
  marks: readonly number[],
): Kept | undefined {
  if (marks.length === 0) return kept.find((each) => each.marks.length === 0);
  const wanted = new Set(marks);
  const shared = (each: Kept) => each.marks.filter((mark) => wanted.has(mark)).length;
  const alike = kept.filter(
    (each) => shared(each) > 0 && shared(each) >= LEAST_LIKENESS * Math.min(marks.length, each.marks.length),
  );
  // Of those that share as many, the one with fewest others, so that each is likeliest to itself.
  return bestBy(
    alike.sort((first, second) => first.marks.length - second.marks.length),
    shared,
  );
}

/** Things that come together are never merged with each other: they are of different packs, however alike. */
export function mergedByLikeness<Kept extends { readonly marks: readonly number[] }>(
  kept: readonly Kept[],
  added: readonly Kept[],
  merge: (own: Kept, other: Kept) => Kept,
): Kept[] {
  const addedTo = (own: Kept | undefined) => added.filter(({ marks }) => likeliest(kept, marks) === own);
  return [...kept.map((own) => addedTo(own).reduce(merge, own)), ...addedTo(undefined)];
}
