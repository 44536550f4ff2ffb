import { type Loaded, loadPack, refused } from "./load-pack.ts";
import type { Files } from "./pack.ts";
import { unzipPack } from "./zip.ts";

export function loadZip(base: Files, zip: Uint8Array): Loaded & { files?: Files } {
  const { files, diagnostics } = unzipPack(zip);
  if (!files) return refused(diagnostics);
  const loaded = loadPack(base, files);
  return { ...loaded, diagnostics: [...diagnostics, ...loaded.diagnostics], files };
}
