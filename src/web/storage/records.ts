import { signal } from "@preact/signals";
import type { Pack } from "../../content/pack.ts";
import { type Book, type PlayerRecord, RECORD_FORMAT } from "../../history/record/format.ts";
import { bookOf, withBook, withImported } from "../../history/record/which-book.ts";
import type { Save } from "../../history/save.ts";
import { formatStored, parseStored } from "../../history/stored-format.ts";
import type { Store } from "./store.ts";

const NO_RECORD: PlayerRecord = { books: [] };

const open = (text: string) => parseStored(RECORD_FORMAT, text);

/** The player's record: their runs, deeds, ladder and sieges, in a book for each pack. */
export class Records {
  readonly #store: Store;
  readonly #record = signal(NO_RECORD);
  /** Why what is stored cannot be shown, while it cannot. */
  readonly refusal = signal<string | undefined>(undefined);
  #changing = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Tells the player nothing: a fault is reported when there is something to keep. */
  async open(): Promise<void> {
    const opened = (await this.#store.peek(RECORD_FORMAT.kind, open))?.opened;
    if (opened?.refused) this.refusal.value = opened.message;
    else if (opened) this.#record.value = opened.value;
  }

  /** A component that calls this follows the record. */
  book(pack: Pack): Book {
    return bookOf(this.#record.value, pack);
  }

  change(pack: Pack, edit: (book: Book) => Book | Promise<Book>): Promise<void> {
    return this.#change(async (record) => withBook(record, await edit(bookOf(record, pack))));
  }

  /** Lets a pack's book follow the edits made to the pack since it was last played. */
  async follow(pack: Pack): Promise<void> {
    const book = this.book(pack);
    if (book.marks.length > 0 && book.runs.length + book.sieges.length > 0)
      await this.change(pack, (kept) => kept);
  }

  /** Can be told of a campaign any number of times. */
  keepCampaign(save: Save, pack: Pack): Promise<void> {
    return this.change(pack, async (book) => {
      const { withCampaign } = await import("../../history/record/finish.ts");
      return withCampaign(book, save, pack);
    });
  }

  merge(imported: PlayerRecord): Promise<void> {
    return this.#change(async (record) => withImported(record, imported));
  }

  /** The copy that opens, or else the newest as it is. */
  async exported(): Promise<string | undefined> {
    const copies = await this.#store.copies(RECORD_FORMAT.kind);
    return copies.find((text) => open(text).refused !== "damaged") ?? copies[0];
  }

  /** One at a time, each from what is stored, so that none replaces a record that it has not read. */
  #change(edit: (record: PlayerRecord) => Promise<PlayerRecord>): Promise<void> {
    const run = async () => {
      const stored = (await this.#store.readToContinue(RECORD_FORMAT.kind, open)) ?? NO_RECORD;
      // What this page holds goes in too, in case the storage has been cleared since.
      const after = await edit(withImported(stored, this.#record.peek()));
      const text = formatStored(RECORD_FORMAT, after);
      this.#record.value = after;
      this.refusal.value = undefined;
      if (text !== formatStored(RECORD_FORMAT, stored)) await this.#store.write(RECORD_FORMAT.kind, text);
    };
    this.#changing = this.#changing.then(run, run);
    return this.#changing;
  }
}
