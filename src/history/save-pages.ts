import * as z from "zod";
import { hashJson } from "../core/hash.ts";
import type { Json } from "../core/json.ts";
import { SAVE_FORMAT, type Save } from "./save.ts";
import { formatStored, versionOf } from "./stored-format.ts";

// A save's two logs grow with the game. What no undo can reach any more is stored once, in full pages under keys
// of their own, so an autosave holds only the rest. A page never changes, so older copies of the save stay whole.

const LOGS = ["steps", "chronicle"] as const;
const PAGE_LENGTH = 50;

type Log = (typeof LOGS)[number];

const count = z.int().min(0).max(100_000);
const entriesSchema = z.array(z.unknown());
const pagedSchema = z.looseObject({
  pages: z.object({ id: z.string(), steps: count, chronicle: count }),
  steps: entriesSchema,
  chronicle: entriesSchema,
});

const pageKey = (id: string, log: Log, page: number) => `${id}/${log}-${page}`;

/** Makes the text to store for each save of one game, after giving `writePage` the pages that are new. */
export function pagedFormatter(slot: string, writePage: (key: string, text: string) => void) {
  const written = { steps: 0, chronicle: 0 };
  return (save: Save): string => {
    // With the version, so that a migrated game leaves the pages of its older copies alone.
    const id = hashJson([slot, save.startedAt, save.seed, versionOf(SAVE_FORMAT)]);
    for (const log of LOGS) {
      const settled = save.undoPoints[0]?.[log] ?? save[log].length;
      for (; (written[log] + 1) * PAGE_LENGTH <= settled; written[log]++) {
        const start = written[log] * PAGE_LENGTH;
        const page: readonly Json[] = save[log].slice(start, start + PAGE_LENGTH);
        writePage(pageKey(id, log, written[log]), JSON.stringify(page));
      }
    }
    const rest = {
      ...save,
      pages: { id, ...written },
      steps: save.steps.slice(written.steps * PAGE_LENGTH),
      chronicle: save.chronicle.slice(written.chronicle * PAGE_LENGTH),
    };
    return formatStored(SAVE_FORMAT, rest);
  };
}

/** The text of the whole save. Throws when it is not JSON, or a page is missing or damaged. */
export async function joinPages(text: string, readPage: (key: string) => Promise<string | undefined>) {
  const json: object = JSON.parse(text);
  if (!("pages" in json)) return text;
  const { pages, ...rest } = pagedSchema.parse(json);
  async function wholeLog(log: Log): Promise<unknown[]> {
    const read = async (_: unknown, page: number) => {
      const stored = await readPage(pageKey(pages.id, log, page));
      if (stored === undefined) throw new Error(`a page of its ${log} is missing`);
      return entriesSchema.length(PAGE_LENGTH).parse(JSON.parse(stored));
    };
    return [...(await Promise.all(Array.from({ length: pages[log] }, read))).flat(), ...rest[log]];
  }
  return JSON.stringify({
    ...json,
    pages: undefined,
    steps: await wholeLog("steps"),
    chronicle: await wholeLog("chronicle"),
  });
}
