import { strFromU8 } from "fflate";
import { loadZip } from "../../content/load-zip.ts";
import { formatStored, parseStored } from "../../history/stored-format.ts";
import { bytesOfZip, ZIP_FORMAT } from "../../history/zip-format.ts";
import { servesPack } from "./served.ts";
import type { Shell } from "./shell.ts";

/** Keeps a zip for later visits, unless `encroach play` serves a pack, which those will use. */
export async function keepDroppedPack(
  { store, droppedPack }: Shell,
  name: string,
  zip: Uint8Array,
): Promise<void> {
  if (servesPack()) return;
  droppedPack.value = name;
  // Older copies would only take up room.
  await store.remove(ZIP_FORMAT.kind);
  await store.write(ZIP_FORMAT.kind, formatStored(ZIP_FORMAT, { name, base64: btoa(strFromU8(zip, true)) }));
}

export async function restoreDroppedPack(shell: Shell): Promise<void> {
  const kept = await shell.store.read(ZIP_FORMAT.kind, (text) => parseStored(ZIP_FORMAT, text));
  if (!kept) return;
  if (kept.refused) return shell.messages.warn("The base game is in use", kept.message);
  const { name } = kept.value;
  const { pack, files, diagnostics } = loadZip(shell.baseFiles, bytesOfZip(kept.value));
  shell.droppedPack.value = name;
  if (pack && files) shell.content.value = { pack, files, source: name };
  else shell.reportErrors(`${name} cannot be played, so the base game is in use`, diagnostics);
}

/** Games under way go on with the content that they began with. */
export async function removeDroppedPack(shell: Shell): Promise<void> {
  shell.droppedPack.value = undefined;
  shell.content.value = shell.baseContent;
  await shell.store.remove(ZIP_FORMAT.kind);
}
