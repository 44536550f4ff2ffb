import { hashJson } from "../../core/hash.ts";
import { labelOfStored, type Opened, type Refusal } from "../../history/stored-format.ts";
import type { Change, Shelf } from "./shelf.ts";

const COPIES = 3;

/** Whatever is kept under this is listed as a saved game, where it can be exported or deleted. */
export const SAVES = "save/";

const FULL = "This browser's storage is full.";
const REFUSED = "This browser refuses to store anything.";
const UNREAD = "This browser's storage cannot be read, so what it holds is not being replaced.";
const NEWER = "What is stored comes from a newer version of Encroach, so it is not being replaced.";

type Entry = readonly [key: string, text: string];

type Opener<Value> = (text: string) => Opened<Value> | Promise<Opened<Value>>;

export interface StoreReports {
  warn(title: string, message: string): void;
  /** Why something is held only in memory, or nothing once all that was written has been kept. */
  fault(reason: string | undefined): void;
}

const versionOf = (text: string) => labelOfStored(text)?.version ?? 0;

/** Text kept in the browser under keys, each with its last few copies. */
export class Store {
  readonly #shelf: Shelf;
  readonly #reports: StoreReports;
  /** What the browser refused to keep, or has yet to. */
  readonly #unsaved = new Map<string, string>();
  /** Keys whose stored copies must stay as they are, each with the reason. */
  readonly #untouchable = new Map<string, string>();
  #closed = false;

  constructor(shelf: Shelf, reports: StoreReports) {
    this.#shelf = shelf;
    this.#reports = reports;
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = await this.#shelf.keys().catch((cause) => {
      this.#failed(cause);
      return [];
    });
    return [...new Set([...stored, ...this.#unsaved.keys()])].filter((key) => key.startsWith(prefix));
  }

  /** Newest first. */
  async copies(key: string): Promise<string[]> {
    const stored = await this.#shelf.copies(key).then(
      (copies) => {
        if (this.#untouchable.get(key) === UNREAD && !this.#unsaved.has(key)) this.#untouchable.delete(key);
        return copies;
      },
      () => {
        // The caller will take the key for unused and start afresh, which must not replace what is there.
        if (!this.#unsaved.has(key)) this.#untouchable.set(key, UNREAD);
        this.#reports.fault(UNREAD);
        return [];
      },
    );
    const unsaved = this.#unsaved.get(key);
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
        this.#untouchable.set(key, NEWER);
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
    for (const text of (await this.copies(key)).slice(0, 1)) {
      await this.write(`${SAVES}set-aside/${hashJson(text)}`, text);
    }
    this.#reports.warn("Starting afresh", `${opened.message} It has been set aside under Saved games.`);
    return undefined;
  }

  /** Also tries again whatever could not be written before. */
  async write(key: string, text: string): Promise<void> {
    if (this.#closed) return;
    this.#unsaved.set(key, text);
    const waiting = [...this.#unsaved].filter(([name]) => !this.#untouchable.has(name));
    // Games go in together with their content. The rest goes in alone: a draft too large must not hold them up.
    const ofGames = ([name]: Entry) => name.includes("/");
    const batches = [
      waiting.filter(ofGames),
      ...waiting.filter((entry) => !ofGames(entry)).map((entry) => [entry]),
    ];
    try {
      await Promise.all(batches.filter((batch) => batch.length > 0).map((batch) => this.#keep(batch)));
    } catch (cause) {
      return this.#failed(cause);
    }
    this.#reports.fault([...this.#untouchable].find(([name]) => this.#unsaved.has(name))?.[1]);
  }

  async #keep(batch: readonly Entry[]): Promise<void> {
    await this.#shelf.change(batch.map(([name, newest]) => [name, this.#adding(name, newest)]));
    for (const [name, written] of batch) {
      if (this.#unsaved.get(name) === written && !this.#untouchable.has(name)) this.#unsaved.delete(name);
    }
  }

  #adding(key: string, newest: string): Change {
    return (older) => {
      if (older[0] === newest) return undefined;
      if (versionOf(older[0] ?? "") <= versionOf(newest)) return [newest, ...older].slice(0, COPIES);
      this.#untouchable.set(key, NEWER);
      return undefined;
    };
  }

  /** Where a game in memory hides untouchable copies, only that game goes. */
  async remove(key: string): Promise<void> {
    if (this.#closed || (this.#unsaved.delete(key) && this.#untouchable.has(key))) return;
    this.#untouchable.delete(key);
    await this.#shelf.remove(key).catch((cause) => this.#failed(cause));
  }

  unsavedKeys(): string[] {
    return [...this.#unsaved.keys()];
  }

  /** Ends all writing, because another tab has taken over. */
  close(): void {
    this.#closed = true;
  }

  #failed(cause: unknown): void {
    this.#reports.fault(
      cause instanceof DOMException && cause.name === "QuotaExceededError" ? FULL : REFUSED,
    );
  }
}
