import { hashJson } from "../../core/hash.ts";
import type { JsonObject } from "../../core/json.ts";
import { counted } from "../../core/words.ts";
import type { Backup } from "../../history/backup.ts";
import { DRAFT_FORMAT, type StoredDraft } from "../../history/draft-format.ts";
import { PROGRESS_FORMAT, type Progress } from "../../history/progress.ts";
import { formatStored, parseStored, type StoredFormat } from "../../history/stored-format.ts";
import { withProgress } from "../../history/which-trail.ts";
import { type StoredZip, ZIP_FORMAT } from "../../history/zip-format.ts";
import { type Settings, settingsSchema } from "../app/settings.ts";
import type { Store } from "../storage/store.ts";
import { DraftStore } from "../workshop/draft/draft-store.ts";
import type { Keeper } from "./make-backup.ts";
import { restoreGames } from "./restore-games.ts";

const BESIDE = "is under Saved games, since this browser has another.";

function kept<Value>(store: Store, format: StoredFormat<Value>): Promise<Value | undefined> {
  return store.readToContinue(format.kind, (text) => parseStored(format, text));
}

async function restoreProgress(store: Store, added: Progress): Promise<string> {
  const own = (await kept(store, PROGRESS_FORMAT)) ?? { trails: [] };
  await store.write(PROGRESS_FORMAT.kind, formatStored(PROGRESS_FORMAT, withProgress(own, added)));
  return "The trail has the best stars of both.";
}

const isBlank = ({ files, undo, redo }: StoredDraft) => files.length + undo.length + redo.length === 0;

const filesIn = ({ files }: StoredDraft) =>
  hashJson(Object.fromEntries(files.map(({ path, base64 }) => [path, base64])));

async function restoreDraft(store: Store, draft: StoredDraft): Promise<string | undefined> {
  if (isBlank(draft)) return undefined;
  const text = formatStored(DRAFT_FORMAT, draft);
  const own = await kept(store, DRAFT_FORMAT);
  if (!own || isBlank(own)) {
    await store.write(DRAFT_FORMAT.kind, text);
    return `The workshop has the draft “${draft.name}”.`;
  }
  const whole = parseStored(DRAFT_FORMAT, await new DraftStore(store).exported());
  if (!whole.refused && filesIn(whole.value) === filesIn(draft)) return undefined;
  await store.setAside(text);
  return `The workshop draft “${draft.name}” ${BESIDE}`;
}

async function restoreZip(store: Store, zip: StoredZip): Promise<string | undefined> {
  const own = await kept(store, ZIP_FORMAT);
  if (own?.base64 === zip.base64) return undefined;
  const text = formatStored(ZIP_FORMAT, zip);
  await (own ? store.setAside(text) : store.write(ZIP_FORMAT.kind, text));
  return own ? `The pack ${zip.name} ${BESIDE}` : `The pack ${zip.name} is back.`;
}

/** A setting that was changed here stays. Any other becomes the backup's, and lessons seen in either are over. */
function withSettings(own: Settings, added: JsonObject): Settings {
  const usual = new Map(Object.entries(settingsSchema.parse({})));
  const changed = Object.entries(own).filter(([name, value]) => value !== usual.get(name));
  const theirs = settingsSchema.parse(added);
  const learned = [...new Set([...own.learned, ...theirs.learned])];
  return settingsSchema.parse({ ...theirs, ...Object.fromEntries(changed), learned });
}

/** Adds a backup to what the browser has, and gives what to tell the player. It can be repeated. */
export async function restoreBackup(keeper: Keeper, backup: Backup): Promise<string[]> {
  const { store, records, settings } = keeper;
  const { games, progress, record, draft, zip, setAside } = backup;
  const restored = await restoreGames(keeper, games);
  if (record) await records.merge(record);
  for (const text of setAside) await store.setAside(text);
  settings.value = withSettings(settings.peek(), backup.settings);
  return [
    restored > 0 && `${counted(restored, "saved game")} came back.`,
    restored < games.length && `This browser already had ${counted(games.length - restored, "saved game")}.`,
    progress && (await restoreProgress(store, progress)),
    record && "The record has the campaigns and deeds of both.",
    draft && (await restoreDraft(store, draft)),
    zip && (await restoreZip(store, zip)),
    "Settings are the backup's, except those that you have changed here.",
  ].flatMap((line) => line || []);
}
