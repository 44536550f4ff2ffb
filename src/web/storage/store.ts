import { hashJson } from "../../core/hash.ts";
import type { Opened, Refusal } from "../../history/stored-format.ts";
import type { Database } from "./database.ts";
import type { Journal } from "./journal.ts";
import { isOfGame, SAVES, SET_ASIDE } from "./keys.ts";
import { type Entry, Writer } from "./writer.ts";

/** A text this long that was refused is not tried again at every move of a game. */
const LONG_TEXT = 100_000;

const FAILURES = new Map([
  ["QuotaExceededError", "This browser's storage is full."],
  ["TimeoutError", "This browser's storage does not answer."],
]);
const REFUSED = "This browser refuses to store anything.";
const UNREAD = "This browser's storage cannot be read, so what it holds is not being replaced.";
const NEWER = "What is stored comes from a newer version of Encroach, so it is not being replaced.";

type Opener<Value> = (text: string) => Opened<Value> | Promise<Opened<Value>>;

export interface StoreReports {
  warn(title: string, message: string): void;
  /** Why something is held only in memory, or nothing once all that was written has been kept. */
  fault(reason: string | undefined): void;
  /** Another tab has written, so this one has stopped. */
  overtaken(): void;
}

/** Text kept in the browser under keys, each with its last few copies. */
export class Store {
  readonly #database: Database;
  readonly #writer: Writer;
  readonly #reports: StoreReports;
  /** What the browser refused to keep, or has yet to. Null is a removal. */
  readonly #unsaved = new Map<string, string | null>();
  /** What this page has written or, games apart, read. It is put back if the database is cleared. */
  readonly #inUse = new Map<string, string>();
  /** Keys whose stored copies must stay as they are, each with the reason. */
  readonly #protected = new Map<string, string>();
  #writing = Promise.resolve();
  #failure: string | undefined;
  #closed = false;

  constructor(database: Database, reports: StoreReports) {
    this.#database = database;
    this.#writer = new Writer(database);
    this.#reports = reports;
  }

  /** Comes before any other use, and finishes the writes of the page that left `journal`. Says whether it could read. */
  async open(journal?: Journal): Promise<boolean> {
    try {
      for (const [key, text] of await this.#writer.open(journal)) this.#unsaved.set(key, text);
    } catch (cause) {
      this.#failed(cause);
      return false;
    }
    await this.#queueFlush(true);
    return true;
  }

  journal(): Journal {
    return this.#writer.journalOf(this.#writable());
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = await this.#database.keys().catch((cause) => {
      this.#failed(cause);
      return [];
    });
    const keys = [...new Set([...stored, ...this.#unsaved.keys()])];
    return keys.filter((key) => key.startsWith(prefix) && this.#unsaved.get(key) !== null);
  }

  /** Newest first. */
  async copies(key: string): Promise<readonly string[]> {
    const stored = await this.#database.copies(key).then(
      (copies) => {
        if (this.#protected.get(key) === UNREAD && !this.#unsaved.has(key)) this.#protected.delete(key);
        return copies;
      },
      () => {
        // The caller will take the key for unused and start afresh, which must not replace what is there.
        if (!this.#unsaved.has(key)) this.#protected.set(key, UNREAD);
        this.#reports.fault(UNREAD);
        return [];
      },
    );
    const unsaved = this.#unsaved.get(key);
    if (unsaved === null) return [];
    if (stored[0] !== undefined && !isOfGame(key) && !this.#inUse.has(key)) this.#inUse.set(key, stored[0]);
    return unsaved === undefined ? stored : [unsaved, ...stored];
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
        this.#protected.set(key, NEWER);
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
    if (found?.passedOver) {
      const message = `${found.passedOver.message} An earlier copy was opened instead.`;
      this.#reports.warn("An earlier copy was opened", message);
    }
    return found?.opened;
  }

  /** As `read`, for a caller that starts afresh without a value. What cannot be opened is set aside first. */
  async readToContinue<Value>(key: string, open: Opener<Value>): Promise<Value | undefined> {
    const opened = await this.read(key, open);
    if (!opened?.refused) return opened?.value;
    if (opened.refused === "newer") {
      this.#reports.warn("What you do here will not be saved", opened.message);
      return undefined;
    }
    for (const text of (await this.copies(key)).slice(0, 1)) await this.setAside(text);
    this.#reports.warn("Starting afresh", `${opened.message} It has been set aside under Saved games.`);
    return undefined;
  }

  /** Keeps a text that has no place of its own under Saved games, once. */
  setAside(text: string): Promise<void> {
    return this.write(SAVES + SET_ASIDE + hashJson(text), text);
  }

  /** Also tries again what could not be written before. */
  async write(key: string, text: string): Promise<void> {
    if (this.#closed) return;
    this.#unsaved.set(key, text);
    this.#inUse.set(key, text);
    await this.#queueFlush(!isOfGame(key));
  }

  /** Where a game in memory hides protected copies, only that game goes. */
  async remove(key: string): Promise<void> {
    this.#inUse.delete(key);
    if (this.#closed || (this.#unsaved.delete(key) && this.#protected.has(key))) return;
    this.#protected.delete(key);
    this.#unsaved.set(key, null);
    await this.#queueFlush(false);
  }

  unsavedKeys(): string[] {
    return [...this.#unsaved].flatMap(([key, text]) => (text === null ? [] : [key]));
  }

  /** Ends all writing, because another tab has taken over. */
  close(): void {
    this.#closed = true;
  }

  #writable(): Entry[] {
    return [...this.#unsaved].filter(([key]) => !this.#protected.has(key));
  }

  #queueFlush(withLongTexts: boolean): Promise<void> {
    this.#writing = this.#writing.then(() => this.#flush(withLongTexts));
    return this.#writing;
  }

  /** Games go in first, with their pages and content. The rest goes in alone: it must not hold them up. */
  async #flush(withLongTexts: boolean): Promise<void> {
    if (this.#unsaved.size === 0) return;
    const due = this.#writable();
    const others = due.filter(
      ([key, text]) => !isOfGame(key) && (withLongTexts || (text ?? "").length < LONG_TEXT),
    );
    const batches = [due.filter(([key]) => isOfGame(key)), ...others.map((entry) => [entry])];
    for (const batch of batches.filter(({ length }) => length > 0)) {
      const written = await this.#writer.write(batch).catch((cause) => this.#failed(cause));
      if (written === "cleared") {
        for (const [key, text] of this.#inUse) this.#unsaved.set(key, text);
        return this.#flush(true);
      }
      if (written === "overtaken") {
        this.close();
        this.#unsaved.clear();
        return this.#reports.overtaken();
      }
      for (const [key, text] of written ? batch : []) {
        if (written?.newer.includes(key)) this.#protected.set(key, NEWER);
        else if (this.#unsaved.get(key) === text) this.#unsaved.delete(key);
      }
    }
    if (due.every(([key, text]) => this.#unsaved.get(key) !== text)) this.#failure = undefined;
    this.#reports.fault([...this.#protected].find(([key]) => this.#unsaved.has(key))?.[1] ?? this.#failure);
  }

  #failed(cause: unknown): undefined {
    this.#failure = FAILURES.get(cause instanceof DOMException ? cause.name : "") ?? REFUSED;
    this.#reports.fault(this.#failure);
  }
}
