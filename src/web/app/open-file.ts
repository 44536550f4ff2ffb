import { formatDiagnostic } from "../../content/diagnostic.ts";
import { loadPack } from "../../content/load-pack.ts";
import { loadZip } from "../../content/load-zip.ts";
import type { Files } from "../../content/pack.ts";
import { zipPack } from "../../content/zip.ts";
import { BACKUP_FORMAT } from "../../history/backup.ts";
import { openSave } from "../../history/open-save.ts";
import { RECORD_FORMAT } from "../../history/record/format.ts";
import { parseReplay } from "../../history/replay.ts";
import { SAVE_FORMAT } from "../../history/save.ts";
import { labelOfStored, parseStored } from "../../history/stored-format.ts";
import { bytesOfZip, ZIP_FORMAT } from "../../history/zip-format.ts";
import { restoreBackupFile } from "../backup/backup-file.ts";
import { slotForImport } from "../storage/slots.ts";
import { keepDroppedPack } from "./dropped-pack.ts";
import { showGame } from "./games.ts";
import { importRecord, importStored, ONE_PER_BROWSER } from "./import-stored.ts";
import { servesPack } from "./served.ts";
import type { Shell } from "./shell.ts";

const MAX_MEGABYTES = 100;
/** It may hold a pack and a draft of the largest size. */
const MAX_BACKUP_MEGABYTES = 500;

export function openReplayText(shell: Shell, text: string): void {
  const replay = parseReplay(text);
  if (replay.refused) shell.messages.warn("This replay cannot be opened", replay.message);
  else shell.watch(replay.value);
}

function importSave(shell: Shell, text: string): void {
  const parsed = parseStored(SAVE_FORMAT, text);
  const opened = parsed.refused ? parsed : openSave(parsed.value);
  if (opened.refused) {
    shell.messages.warn("This save cannot be opened", opened.message);
    return;
  }
  const { save, pack } = opened.value;
  showGame(shell, slotForImport(save, pack, shell.content.value.pack), save, shell.withPictures(pack));
}

async function openContent(
  shell: Shell,
  name: string,
  bytes: Uint8Array,
  zipped = /\.zip$/i.test(name),
): Promise<void> {
  const single: Files = new Map([[name, bytes]]);
  const loaded = zipped
    ? loadZip(shell.baseFiles, bytes)
    : { ...loadPack(shell.baseFiles, single), files: single };
  const { pack, files, levelFiles, diagnostics } = loaded;
  const [level] = levelFiles.keys();
  if (!pack || !files) return shell.reportErrors(`${name} cannot be played`, diagnostics);
  const warnings = diagnostics.filter(({ severity }) => severity === "warning");
  if (warnings.length > 0) shell.messages.warn(`${name} has warnings`, ...warnings.map(formatDiagnostic));
  if (!zipped && level !== undefined) {
    return shell.play({ kind: "puzzle", level }, { origin: "file", content: { pack, files } });
  }
  shell.content.value = { pack, files, source: name };
  shell.go("title");
  shell.notify(`New games use ${name}${servesPack() ? " until the page is reloaded" : ""}.`);
  await keepDroppedPack(shell, name, zipped ? bytes : zipPack(files));
}

async function openStoredZip(shell: Shell, text: string): Promise<void> {
  const zip = parseStored(ZIP_FORMAT, text);
  if (zip.refused) shell.messages.warn("This pack cannot be opened", zip.message);
  else await openContent(shell, zip.value.name, bytesOfZip(zip.value), true);
}

/** Opens whatever the player drops or picks: a save, a replay, a backup, a level, or a pack. */
export async function openFile(shell: Shell, file: File): Promise<void> {
  const refuse = (why: string) => shell.messages.warn(`${file.name} cannot be opened`, why);
  if (shell.view.value.kind === "elsewhere") return refuse("Choose “Play here instead” first.");
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  const limit = labelOfStored(start)?.kind === BACKUP_FORMAT.kind ? MAX_BACKUP_MEGABYTES : MAX_MEGABYTES;
  if (file.size > limit * 1_000_000) return refuse(`It is larger than ${limit} MB.`);
  const contents = await file.arrayBuffer().catch(() => undefined);
  if (!contents) return refuse("It cannot be read.");
  const text = new TextDecoder().decode(contents);
  const kind = labelOfStored(text)?.kind;
  const single = ONE_PER_BROWSER.find((format) => format.kind === kind);
  if (kind === undefined) await openContent(shell, file.name, new Uint8Array(contents));
  else if (kind === "replay") openReplayText(shell, text);
  else if (kind === RECORD_FORMAT.kind) await importRecord(shell, text);
  else if (kind === BACKUP_FORMAT.kind) await restoreBackupFile(shell, text);
  else if (kind === ZIP_FORMAT.kind) await openStoredZip(shell, text);
  else if (single) importStored(shell, single, text);
  else importSave(shell, text);
}
