import type { Pack } from "../../content/pack.ts";
import { packFileAt } from "../../content/pack-files.ts";
import { hashText } from "../../core/hash.ts";
import { likeliest, mergedByLikeness } from "../likeness.ts";
import { EMPTY_BOOK, merged } from "./book.ts";
import type { Book, PlayerRecord } from "./format.ts";

/** The names and texts of a pack's own files of rules, and the ids that it brings. Levels change no campaign. */
function marksOf({ sources, ids }: Pack): number[] {
  const own = sources.pack.filter(({ file }) => packFileAt(file));
  if (own.length === 0) return [];
  const base = sources.base.map(({ text }) => text).join();
  const brought = Object.values(ids).flatMap((list) =>
    list.filter((id) => !base.includes(JSON.stringify(id))),
  );
  // With all the names in each mark, a pack of one file does not pass for every pack that has such a file.
  const names = own.map(({ file }) => file).join();
  const marks = [...own.flatMap(({ file, text }) => [file + names, file + text]), ...brought];
  return [...new Set(marks.map((mark) => hashText(mark)))];
}

const keptBook = ({ books }: PlayerRecord, marks: readonly number[]) => likeliest(books, marks);

export function bookOf(record: PlayerRecord, pack: Pack): Book {
  const marks = marksOf(pack);
  return { ...(keptBook(record, marks) ?? EMPTY_BOOK), marks };
}

/** Also renews the book's marks, so that it follows a pack through any number of edits. */
export function withBook(record: PlayerRecord, book: Book): PlayerRecord {
  const kept = keptBook(record, book.marks);
  return {
    books: kept ? record.books.map((each) => (each === kept ? book : each)) : [...record.books, book],
  };
}

export function withImported(record: PlayerRecord, { books }: PlayerRecord): PlayerRecord {
  const inOrder = books.map((book) => merged(book, {}));
  return { books: mergedByLikeness(record.books, inOrder, merged) };
}
