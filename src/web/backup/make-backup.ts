import { BACKUP_FORMAT, openZip, type StoredBackup } from "../../history/backup.ts";
import { DRAFT_FORMAT } from "../../history/draft-format.ts";
import { PROGRESS_FORMAT } from "../../history/progress.ts";
import { RECORD_FORMAT } from "../../history/record/format.ts";
import { CONTENT_FORMAT, SAVE_FORMAT } from "../../history/save.ts";
import { formatStored, type Opened, parseStored } from "../../history/stored-format.ts";
import { ZIP_FORMAT } from "../../history/zip-format.ts";
import type { Shell } from "../app/shell.ts";
import { SAVES } from "../storage/keys.ts";
import { DraftStore } from "../workshop/draft/draft-store.ts";

/** The parts of the page that keep something for the player. */
export type Keeper = Pick<Shell, "store" | "saves" | "records" | "settings">;

/** The text of a backup. What does not open here is carried as set aside, so that the rest can still be restored. */
export async function makeBackup({ store, saves, settings }: Keeper): Promise<string> {
  const backup: StoredBackup = { games: [], contents: [], settings: settings.peek(), setAside: [] };

  for (const key of await store.keys(SAVES)) {
    const slot = key.slice(SAVES.length);
    const game = await saves.open(slot);
    if (game?.refused) backup.setAside.push(await saves.exported(slot));
    if (!game || game.refused) continue;
    const content = formatStored(CONTENT_FORMAT, game.value.pack.sources);
    if (!backup.contents.includes(content)) backup.contents.push(content);
    const save = formatStored(SAVE_FORMAT, game.value.save);
    backup.games.push({ slot, save, content: backup.contents.indexOf(content) });
  }

  /** Of the copies, the newest that opens. */
  function part(copies: readonly string[], open: (text: string) => Opened<unknown>): string | undefined {
    const text = copies.find((copy) => !open(copy).refused);
    if (copies[0] && copies[0] !== text) backup.setAside.push(copies[0]);
    return text;
  }
  backup.progress = part(await store.copies(PROGRESS_FORMAT.kind), (text) =>
    parseStored(PROGRESS_FORMAT, text),
  );
  backup.record = part(await store.copies(RECORD_FORMAT.kind), (text) => parseStored(RECORD_FORMAT, text));
  backup.draft = part([await new DraftStore(store).exported()], (text) => parseStored(DRAFT_FORMAT, text));
  backup.zip = part(await store.copies(ZIP_FORMAT.kind), openZip);
  return formatStored(BACKUP_FORMAT, backup);
}
