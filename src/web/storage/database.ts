import { type IDBPDatabase, openDB } from "idb";
import * as z from "zod";
import { storageName } from "./storage-name.ts";

const TABLE = "kept";
const TIME_LIMIT_MS = 8000;

const copiesSchema = z.array(z.string()).catch([]);

/** Lists of texts under keys, newest first. A key that is not in use has an empty list. */
export type Records = Map<string, readonly string[]>;

/** Any call may fail. */
export interface Database {
  keys(): Promise<string[]>;
  copies(key: string): Promise<readonly string[]>;
  /** Reads `keys` and writes what `change` makes of them, in one transaction. */
  update(keys: readonly string[], change: (stored: Records) => Records): Promise<void>;
}

async function update(database: IDBPDatabase, keys: readonly string[], change: (stored: Records) => Records) {
  const transaction = database.transaction(TABLE, "readwrite");
  const { store, done } = transaction;
  async function write(): Promise<void> {
    const read = async (key: string) => [key, copiesSchema.parse(await store.get(key))] as const;
    const changed = change(new Map(await Promise.all(keys.map(read))));
    const put = async (key: string, copies: readonly string[]) => {
      try {
        return copies.length > 0 ? store.put(copies, key) : store.delete(key);
      } catch (cause) {
        // Only a request that was accepted aborts its transaction when it fails.
        transaction.abort();
        throw cause;
      }
    };
    await Promise.all([...changed].map(([key, copies]) => put(key, copies)));
  }
  await Promise.all([write(), done]);
}

export function browserDatabase(): Database {
  let connection: Promise<IDBPDatabase> | undefined;
  let overdue = 0;
  let askedToPersist = false;

  async function attempt<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value> {
    connection ??= openDB(storageName(), 1, {
      upgrade: (made) => made.createObjectStore(TABLE),
      blocking: disconnect,
    });
    return work(await connection);
  }

  function disconnect(): void {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  }

  /** A browser may close the connection at any time, so a failure is tried again on a new one. */
  function call<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value> {
    const silence = () => new DOMException("The database does not answer.", "TimeoutError");
    if (overdue > 0) return Promise.reject(silence());
    const answer = attempt(work).catch(() => {
      disconnect();
      return attempt(work);
    });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        overdue++;
        void Promise.allSettled([answer]).then(() => overdue--);
        reject(silence());
      }, TIME_LIMIT_MS);
      void answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  return {
    keys: () => call(async (database) => (await database.getAllKeys(TABLE)).map(String)),
    copies: (key) => call(async (database) => copiesSchema.parse(await database.get(TABLE, key))),
    async update(keys, change) {
      await call((database) => update(database, keys, change));
      // Without this the browser may evict everything when its disk runs low.
      // WebKitGTK has no `storage`, nor has any browser on plain http.
      if ("storage" in navigator && !askedToPersist) void navigator.storage.persist();
      askedToPersist = true;
    },
  };
}
