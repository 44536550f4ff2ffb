import { PROGRESS_FORMAT } from "../../history/progress.ts";
import { parseStored, type StoredFormat } from "../../history/stored-format.ts";
import { DRAFT_FORMAT } from "../workshop/draft/draft-format.ts";
import type { App } from "./context.ts";
import type { Messages } from "./messages.ts";

/** The things of which a browser keeps one, under the name of its kind. */
export const KEPT_FORMATS: readonly StoredFormat<unknown>[] = [PROGRESS_FORMAT, DRAFT_FORMAT];

interface Importer extends Pick<App, "go" | "notify" | "store"> {
  readonly messages: Pick<Messages, "warn">;
}

/** Progress or a draft, exported when the browser would not keep it. What it replaces stays as the older copy. */
export async function importKept(
  shell: Importer,
  format: StoredFormat<unknown>,
  text: string,
): Promise<void> {
  const { kind } = format;
  const opened = parseStored(format, text);
  if (opened.refused) return shell.messages.warn(`This ${kind} cannot be imported`, opened.message);
  if (!confirm(`Replace the ${kind} in this browser with the one in this file?`)) return;
  shell.go("title");
  await shell.store.write(kind, text);
  shell.notify(`The ${kind} was imported.`);
}
