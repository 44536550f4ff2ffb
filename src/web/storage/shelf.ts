import { openDB } from "idb";
import * as z from "zod";

const SHELF = "kept";

const copiesSchema = z.array(z.string()).catch([]);

/** Gives a key's new copies, or nothing to leave it as it is. */
export type Change = (copies: readonly string[]) => string[] | undefined;

/** Lists of texts under keys, newest first. Any call may fail. */
export interface Shelf {
  keys(): Promise<string[]>;
  copies(key: string): Promise<string[]>;
  /** In one transaction, so that a save is never kept without its content. */
  change(changes: readonly (readonly [key: string, change: Change])[]): Promise<void>;
  remove(key: string): Promise<void>;
}

export function browserShelf(): Shelf {
  const database = (async () =>
    openDB("encroach", 1, { upgrade: (made) => made.createObjectStore(SHELF) }))();
  // Each call reports the failure to its own caller.
  database.catch(() => {});
  return {
    keys: async () => (await (await database).getAllKeys(SHELF)).map(String),
    copies: async (key) => copiesSchema.parse(await (await database).get(SHELF, key)),
    remove: async (key) => (await database).delete(SHELF, key),
    async change(changes) {
      const { store, done } = (await database).transaction(SHELF, "readwrite");
      const puts = changes.map(async ([key, change]) => {
        const copies = change(copiesSchema.parse(await store.get(key)));
        if (copies) await store.put(copies, key);
      });
      await Promise.all([...puts, done]);
    },
  };
}
