import { DRAFT_FORMAT } from "../../history/draft-format.ts";
import { PROGRESS_FORMAT } from "../../history/progress.ts";
import { RECORD_FORMAT } from "../../history/record/format.ts";
import { parseStored, type StoredFormat } from "../../history/stored-format.ts";
import type { App } from "./context.ts";
import type { Messages } from "./messages.ts";

/** The things of which a browser keeps one, under the name of its kind. */
export const ONE_PER_BROWSER: readonly StoredFormat<unknown>[] = [PROGRESS_FORMAT, DRAFT_FORMAT];

interface Importer extends Pick<App, "go" | "notify" | "store"> {
  readonly messages: Messages;
}

/** Exported progress or an exported draft. What it replaces stays as the older copy. */
export function importStored(shell: Importer, format: StoredFormat<unknown>, text: string): void {
  const { kind } = format;
  const opened = parseStored(format, text);
  if (opened.refused) {
    shell.messages.warn(`This ${kind} cannot be imported`, opened.message);
    return;
  }
  shell.messages.question.value = {
    question: `Replace the ${kind}?`,
    children: `The ${kind} in this file takes the place of the ${kind} in this browser.`,
    yes: "Replace",
    no: "Keep mine",
    async onYes() {
      shell.go("title");
      await shell.store.write(kind, text);
      shell.notify(`The ${kind} was imported.`);
    },
  };
}

/** It only adds to the record in this browser, so there is nothing to ask. */
export async function importRecord(
  shell: Pick<Importer, "messages" | "notify"> & Pick<App, "records">,
  text: string,
): Promise<void> {
  const opened = parseStored(RECORD_FORMAT, text);
  if (opened.refused) return shell.messages.warn("This record cannot be imported", opened.message);
  await shell.records.merge(opened.value);
  shell.notify("The record was added to yours.");
}
