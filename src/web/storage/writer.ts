import { labelOfStored } from "../../history/stored-format.ts";
import type { Database, Records } from "./database.ts";
import type { Journal } from "./journal.ts";
import { REVISION } from "./keys.ts";

const COPIES = 3;

export type Entry = Journal["entries"][number];

/** What became of a batch. `newer` are the keys left alone, because a later version of the game wrote them. */
type Written = { readonly newer: readonly string[] } | "cleared" | "overtaken";

const versionOf = (text = "") => labelOfStored(text)?.version ?? 0;

/** Writes to the database only while no other tab has, since this one first looked. */
export class Writer {
  readonly #database: Database;
  readonly #tab = `${crypto.getRandomValues(new Uint32Array(2)).join("-")}:`;
  #writes = 0;
  /** Empty for a database that has none. Unknown until it could be read. */
  #revision: string | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives the entries of a closed tab's journal, unless another tab has written since. */
  async open(journal: Journal | undefined): Promise<Entry[]> {
    const [revision = ""] = await this.#database.copies(REVISION);
    this.#revision = revision;
    return journal && (revision === journal.revision || revision.startsWith(journal.tab))
      ? journal.entries
      : [];
  }

  journalOf(entries: Entry[]): Journal {
    return { tab: this.#tab, revision: this.#revision, entries };
  }

  async write(batch: readonly Entry[]): Promise<Written> {
    const next = this.#tab + this.#writes++;
    let written: Written = { newer: [] };
    await this.#database.update([REVISION, ...batch.map(([key]) => key)], (stored) => {
      const changed: Records = new Map();
      const [revision = ""] = stored.get(REVISION) ?? [];
      if (revision !== (this.#revision ?? revision) && !revision.startsWith(this.#tab)) {
        written = revision === "" ? "cleared" : "overtaken";
        return changed;
      }
      const newer: string[] = [];
      for (const [key, text] of batch) {
        const older = stored.get(key) ?? [];
        if (text === null) changed.set(key, []);
        else if (versionOf(older[0]) > versionOf(text)) newer.push(key);
        else if (older[0] !== text) changed.set(key, [text, ...older].slice(0, COPIES));
      }
      written = { newer };
      return changed.set(REVISION, [next]);
    });
    this.#revision = typeof written === "object" ? next : written === "cleared" ? "" : this.#revision;
    return written;
  }
}
