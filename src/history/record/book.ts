import { bestBy, compareText } from "../../core/order.ts";
import type { Book, Run } from "./format.ts";

export const EMPTY_BOOK: Book = { marks: [], runs: [], deeds: [], ladder: 0, sieges: [] };

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
  return [...firsts.values()];
}

/** Loses nothing of either, and can be repeated. Where both have a run, the book's own stands. */
export function merged(book: Book, added: Partial<Book>): Book {
  const { runs = [], deeds = [], ladder = 0, sieges = [] } = added;
  return {
    marks: book.marks,
    runs: firstOfEach([...book.runs, ...runs], ({ id }) => id).sort(
      (first, second) => compareText(first.endedAt, second.endedAt) || compareText(first.id, second.id),
    ),
    deeds: firstOfEach(
      [...book.deeds, ...deeds].sort((first, second) => compareText(first.date, second.date)),
      ({ id }) => id,
    ),
    ladder: Math.max(book.ladder, ladder),
    sieges: firstOfEach(
      [...book.sieges, ...sieges].sort((first, second) => second.score - first.score),
      ({ faction }) => faction,
    ),
  };
}

export function bestRun(runs: readonly Run[]): Run | undefined {
  const scored = runs.filter(({ score }) => score !== undefined);
  return bestBy(scored, ({ score = 0 }) => score);
}

/** The first finished try at a day's island, which is the one that counts. */
export function dailyRun({ runs }: Book, date: string): Run | undefined {
  return runs.find(({ daily }) => daily === date);
}

export function bestSiege({ sieges }: Book, faction: string): number | undefined {
  return sieges.find((siege) => siege.faction === faction)?.score;
}

/** A score can be told any number of times: only the best counts. */
export function withSiege(book: Book, faction: string, score: number): Book {
  return merged(book, { sieges: [{ faction, score: Math.max(0, Math.round(score)) }] });
}
