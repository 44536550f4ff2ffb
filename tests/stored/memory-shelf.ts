import type { Shelf } from "../../src/web/storage/shelf.ts";
import { Store } from "../../src/web/storage/store.ts";

/** A store over `kept`, whose shelf a test may break, with all that it tells the player. */
export function storeOver(kept: Map<string, string[]>) {
  const shelf: Shelf = {
    keys: async () => [...kept.keys()],
    copies: async (key) => kept.get(key) ?? [],
    remove: async (key) => void kept.delete(key),
    async change(changes) {
      for (const [key, change] of changes) {
        const copies = change(kept.get(key) ?? []);
        if (copies) kept.set(key, copies);
      }
    },
  };
  const told: { warnings: string[]; fault?: string | undefined } = { warnings: [] };
  const store = new Store(shelf, {
    warn: (_title, message) => told.warnings.push(message),
    fault(reason) {
      told.fault = reason;
    },
  });
  return { store, shelf, told };
}
