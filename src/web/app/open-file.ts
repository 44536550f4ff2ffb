import { loadPack } from "../../content/load-pack.ts";
import type { Files } from "../../content/pack.ts";
import { parseReplay } from "../../history/replay.ts";
import { openSave, SAVE_FORMAT } from "../../history/save.ts";
import { labelOfStored, parseStored } from "../../history/stored-format.ts";
import { slotFor } from "../storage/saves.ts";
import { importKept, KEPT_FORMATS } from "./import-kept.ts";
import { loadZip } from "./served.ts";
import type { Shell } from "./shell.ts";

const MAX_FILE_BYTES = 100_000_000;

export function openReplayText(shell: Shell, text: string): void {
  const replay = parseReplay(text);
  if (replay.refused) shell.messages.warn("This replay cannot be opened", replay.message);
  else shell.watch(replay.value);
}

/** An import gets a slot of its own, so that it never replaces a game that has gone further. */
function importSave(shell: Shell, text: string): void {
  const parsed = parseStored(SAVE_FORMAT, text);
  const opened = parsed.refused ? parsed : openSave(parsed.value);
  if (opened.refused) {
    shell.messages.warn("This save cannot be opened", opened.message);
    return;
  }
  const { save, pack } = opened.value;
  shell.sit(`${slotFor(save, "title")}-${Date.now()}`, save, shell.withPictures(pack));
}

function openContent(shell: Shell, name: string, bytes: Uint8Array): void {
  const single: Files = new Map([[name, bytes]]);
  const zipped = /\.zip$/i.test(name);
  const loaded = zipped
    ? loadZip(shell.baseFiles, bytes)
    : { ...loadPack(shell.baseFiles, single), files: single };
  const { pack, files, levelFiles } = loaded;
  const [level] = levelFiles.keys();
  if (!pack || !files) shell.reportErrors(`${name} cannot be played`, loaded.diagnostics);
  else if (!zipped && level !== undefined) {
    shell.play({ kind: "puzzle", level }, { origin: "file", content: { pack, files } });
  } else {
    shell.content.value = { pack, files, source: name };
    shell.go("title");
    shell.notify(`New games use ${name} until the page is reloaded.`);
  }
}

/** Opens whatever the player drops or picks: a save, a replay, a level, or a pack. */
export async function openFile(shell: Shell, file: File): Promise<void> {
  const refuse = (why: string) => shell.messages.warn(`${file.name} cannot be opened`, why);
  if (shell.view.value.kind === "elsewhere") return refuse("Choose “Play here instead” first.");
  if (file.size > MAX_FILE_BYTES) return refuse("It is larger than 100 MB.");
  const contents = await file.arrayBuffer().catch(() => undefined);
  if (!contents) return refuse("It cannot be read. To open a folder, use the workshop.");
  const text = new TextDecoder().decode(contents);
  const kind = labelOfStored(text)?.kind;
  const kept = KEPT_FORMATS.find((format) => format.kind === kind);
  if (kind === undefined) openContent(shell, file.name, new Uint8Array(contents));
  else if (kind === "replay") openReplayText(shell, text);
  else if (kept) await importKept(shell, kept, text);
  else importSave(shell, text);
}
