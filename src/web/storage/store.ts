import { type IDBPDatabase, openDB } from "idb";
import * as z from "zod";
import type { Opened } from "../../history/stored-format.ts";

const SHELF = "kept";
const COPIES = 3;

/** Newest first. */
const copiesSchema = z.array(z.string());

interface StoreReports {
  /** The newest copy could not be opened, and an older one was used. */
  fellBack(message: string): void;
  /** Called after each write with the keys whose newest text is in memory only. */
  unsaved(keys: readonly string[], cause: unknown): void;
}

/** Text kept in the browser under keys, each with its last few copies. */
export class Store {
  readonly #database: Promise<IDBPDatabase>;
  readonly #reports: StoreReports;
  /** What the browser refused to keep, or has yet to. */
  readonly #unsaved = new Map<string, string>();
  readonly #untouchable = new Set<string>();
  #closed = false;

  constructor(reports: StoreReports) {
    this.#reports = reports;
    this.#database = (async () =>
      openDB("encroach", 1, { upgrade: (made) => made.createObjectStore(SHELF) }))();
    this.#database.catch((cause) => reports.unsaved([], cause));
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = await this.#database.then((database) => database.getAllKeys(SHELF)).catch(() => []);
    return [...new Set([...stored.map(String), ...this.#unsaved.keys()])].filter((key) =>
      key.startsWith(prefix),
    );
  }

  async copies(key: string): Promise<string[]> {
    const stored = await this.#database.then((database) => database.get(SHELF, key)).catch(() => []);
    const unsaved = this.#unsaved.get(key);
    return [...(unsaved === undefined ? [] : [unsaved]), ...(copiesSchema.safeParse(stored).data ?? [])];
  }

  /** The newest copy that opens, else why the newest does not; nothing when the key is not in use. */
  async read<Value>(
    key: string,
    open: (text: string) => Opened<Value> | Promise<Opened<Value>>,
  ): Promise<Opened<Value> | undefined> {
    let newest: Opened<Value> | undefined;
    for (const text of await this.copies(key)) {
      const opened = await open(text);
      newest ??= opened;
      if (opened.refused === "newer") this.#untouchable.add(key);
      else if (opened.refused) continue;
      else if (newest.refused)
        this.#reports.fellBack(`${newest.message} The one before it was opened instead.`);
      return opened;
    }
    return newest;
  }

  /** Also tries again whatever could not be written before. */
  async write(key: string, text: string): Promise<void> {
    if (this.#closed || this.#untouchable.has(key)) return;
    this.#unsaved.set(key, text);
    const batch = [...this.#unsaved];
    try {
      const transaction = (await this.#database).transaction(SHELF, "readwrite");
      const puts = batch.map(async ([name, newest]) => {
        const older = copiesSchema.safeParse(await transaction.store.get(name)).data ?? [];
        if (older[0] !== newest) await transaction.store.put([newest, ...older].slice(0, COPIES), name);
      });
      await Promise.all([...puts, transaction.done]);
      for (const [name, written] of batch)
        if (this.#unsaved.get(name) === written) this.#unsaved.delete(name);
      this.#reports.unsaved([], undefined);
    } catch (cause) {
      this.#reports.unsaved([...this.#unsaved.keys()], cause);
    }
  }

  async remove(key: string): Promise<void> {
    if (this.#closed) return;
    this.#unsaved.delete(key);
    await this.#database
      .then((database) => database.delete(SHELF, key))
      .catch((cause) => this.#reports.unsaved([], cause));
  }

  /** Ends all writing, because another tab has taken over. */
  close(): void {
    this.#closed = true;
  }
}
