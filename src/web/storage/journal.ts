import * as z from "zod";
import { storageName } from "./storage-name.ts";

// A database write that is under way dies with the page. One to localStorage is done at once.

const key = () => storageName("journal");

/** Well within what localStorage holds. */
const MAX_LENGTH = 2_000_000;

const journalSchema = z.object({
  tab: z.string(),
  revision: z.string().optional(),
  /** A text of null removes its key. */
  entries: z.array(z.tuple([z.string(), z.string().nullable()])),
});

/** What a tab had yet to write when it closed, and the revision of the database that it last saw. */
export type Journal = z.infer<typeof journalSchema>;

export function readJournal(): Journal | undefined {
  try {
    return journalSchema.parse(JSON.parse(localStorage.getItem(key()) ?? ""));
  } catch {
    return undefined;
  }
}

export function dropJournal(): void {
  if (readJournal()) localStorage.removeItem(key());
}

/** Leaves `pending` for the next visit. The browser asks first when that is too long, or saving has failed. */
export function journalOnLeaving(pending: () => Journal, failing: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (failing() || JSON.stringify(pending()).length > MAX_LENGTH) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    const journal = pending();
    try {
      if (journal.entries.length > 0) localStorage.setItem(key(), JSON.stringify(journal));
    } catch {}
  });
  // A page that comes back from the browser's cache goes on writing, which outdates its journal.
  addEventListener("pageshow", ({ persisted }) => persisted && dropJournal());
}
