import type { Database, Records } from "../../src/web/storage/database.ts";
import { Saves } from "../../src/web/storage/saves.ts";
import { Store } from "../../src/web/storage/store.ts";

/** One tab's store over `kept`, whose database a test may break, with all that it writes and tells the player. */
export function storeOver(kept: Records) {
  const written = { bytes: 0 };
  const database: Database = {
    keys: async () => [...kept.keys()],
    copies: async (key) => kept.get(key) ?? [],
    async update(keys, change) {
      for (const [key, copies] of change(new Map(keys.map((name) => [name, kept.get(name) ?? []])))) {
        written.bytes += copies.join("").length;
        if (copies.length > 0) kept.set(key, copies);
        else kept.delete(key);
      }
    },
  };
  const told: { warnings: string[]; fault?: string | undefined; overtaken?: true } = { warnings: [] };
  const store = new Store(database, {
    warn: (_title, message) => told.warnings.push(message),
    fault(reason) {
      told.fault = reason;
    },
    overtaken() {
      told.overtaken = true;
    },
  });
  return { store, saves: new Saves(store), database, told, written };
}
