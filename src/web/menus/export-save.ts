import type { Shell } from "../app/shell.ts";
import { download } from "../kit/download.ts";
import type { Slot } from "../storage/saves.ts";

export async function exportSave(shell: Shell, slot: Slot): Promise<void> {
  download(`${slot.slice(slot.indexOf("/") + 1)}.save.json`, await shell.saves.exported(slot));
}
