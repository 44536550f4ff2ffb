import { type IDBPDatabase, openDB } from "idb";
import * as z from "zod";
import type { Opened, Refusal } from "../../history/stored-format.ts";

const SHELF = "kept";
const COPIES = 3;

/** Newest first. */
const copiesSchema = z.array(z.string());

type Opener<Value> = (text: string) => Opened<Value> | Promise<Opened<Value>>;

interface StoreReports {
  /** The newest copy could not be opened, and an older one was used. */
  fellBack(message: string): void;
  /** The browser is full, or keeps nothing for this page. What it refused is held in memory. */
  failed(cause: unknown): void;
  /** All that was written so far has been kept. */
  kept(): void;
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
    this.#database.catch((cause) => reports.failed(cause));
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
  async peek<Value>(
    key: string,
    open: Opener<Value>,
  ): Promise<{ opened: Opened<Value>; passedOver?: Refusal } | undefined> {
    let passedOver: Refusal | undefined;
    for (const text of await this.copies(key)) {
      const opened = await open(text);
      if (opened.refused === "newer") {
        this.#untouchable.add(key);
        return { opened };
      }
      if (!opened.refused) return { opened, passedOver };
      passedOver ??= opened;
    }
    return passedOver && { opened: passedOver };
  }

  /** As `peek`, and tells the player when an older copy had to be used. */
  async read<Value>(key: string, open: Opener<Value>): Promise<Opened<Value> | undefined> {
    const found = await this.peek(key, open);
    if (found?.passedOver)
      this.#reports.fellBack(`${found.passedOver.message} An earlier copy was opened instead.`);
    return found?.opened;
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
      this.#reports.kept();
    } catch (cause) {
      this.#reports.failed(cause);
    }
  }

  async remove(key: string): Promise<void> {
    if (this.#closed) return;
    this.#unsaved.delete(key);
    await this.#database
      .then((database) => database.delete(SHELF, key))
      .catch((cause) => this.#reports.failed(cause));
  }

  unsavedKeys(): string[] {
    return [...this.#unsaved.keys()];
  }

  /** Ends all writing, because another tab has taken over. */
  close(): void {
    this.#closed = true;
  }
}
