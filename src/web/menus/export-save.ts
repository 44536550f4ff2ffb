import { DRAFT_FORMAT } from "../../history/draft-format.ts";
import { PROGRESS_FORMAT } from "../../history/progress.ts";
import { RECORD_FORMAT } from "../../history/record/format.ts";
import type { Shell } from "../app/shell.ts";
import { download } from "../kit/download.ts";
import { SAVES } from "../storage/keys.ts";
import type { Slot } from "../storage/slots.ts";

export async function exportSave(shell: Shell, slot: Slot): Promise<void> {
  download(`${slot.slice(slot.indexOf("/") + 1)}.save.json`, await shell.saves.exported(slot));
}

export async function exportProgress(shell: Shell): Promise<void> {
  const [text = ""] = await shell.store.copies(PROGRESS_FORMAT.kind);
  download("encroach-progress.json", text);
}

export async function exportRecord(shell: Shell): Promise<void> {
  const text = await shell.records.exported();
  if (text === undefined) shell.refuse("There is no record to export yet.");
  else download("encroach-record.json", text);
}

async function exportDraft(shell: Shell): Promise<void> {
  const { DraftStore } = await import("../workshop/draft/draft-store.ts");
  download("encroach-draft.json", await new DraftStore(shell.store).exported());
}

/** All that the browser has not kept and that cannot be had again from a file. */
export async function exportUnsaved(shell: Shell): Promise<void> {
  const keys = shell.store.unsavedKeys();
  const exports = keys.flatMap((key) => {
    if (key === PROGRESS_FORMAT.kind) return exportProgress(shell);
    if (key === RECORD_FORMAT.kind) return exportRecord(shell);
    if (key === DRAFT_FORMAT.kind) return exportDraft(shell);
    return key.startsWith(SAVES) ? exportSave(shell, key.slice(SAVES.length)) : [];
  });
  if (exports.length === 0) shell.notify("There is no unsaved game or draft.");
  await Promise.all(exports);
}
