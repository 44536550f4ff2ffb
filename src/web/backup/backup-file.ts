import { parseBackup } from "../../history/backup.ts";
import { dateOf } from "../../history/record/daily.ts";
import { restoreDroppedPack } from "../app/dropped-pack.ts";
import { servesPack } from "../app/served.ts";
import type { Shell } from "../app/shell.ts";
import { download } from "../kit/download.ts";
import { makeBackup } from "./make-backup.ts";
import { restoreBackup } from "./restore-backup.ts";

export async function downloadBackup(shell: Shell): Promise<void> {
  download(`encroach-backup-${dateOf(new Date())}.json`, await makeBackup(shell));
  const fault = shell.storeFault.value;
  if (fault)
    shell.messages.warn("Keep your earlier backups too", fault, "This one has all that could be read.");
}

export async function restoreBackupFile(shell: Shell, text: string): Promise<void> {
  const backup = parseBackup(text);
  if (backup.refused)
    return shell.messages.warn("This backup cannot be restored", backup.message, "Nothing has been changed.");
  // A game, the trail or the workshop would write over what is restored, and the title must list it afresh.
  shell.show({ kind: "loading" }, "replace");
  try {
    const lines = await restoreBackup(shell, backup.value);
    if (backup.value.zip && !servesPack()) await restoreDroppedPack(shell);
    const fault = shell.storeFault.value;
    if (fault) shell.messages.warn("The backup is restored for this visit only", fault, "Keep the file.");
    else shell.messages.warn("The backup is restored", ...lines);
  } finally {
    shell.show({ kind: "title" }, "replace");
  }
}
