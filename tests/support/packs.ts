import { readBaseFiles } from "../../src/cli/files.ts";
import { formatDiagnostic } from "../../src/content/diagnostic.ts";
import { type Loaded, loadPack } from "../../src/content/load-pack.ts";
import type { Files, Pack } from "../../src/content/pack.ts";

/** By path: text or bytes as they are, and anything else as JSON. */
type Contents = Record<string, unknown>;

export const baseFiles = readBaseFiles();

export function filesOf(contents: Contents): Files {
  return new Map(
    Object.entries(contents).map(([path, content]) => {
      if (content instanceof Uint8Array) return [path, content];
      return [
        path,
        new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content, null, 2)),
      ];
    }),
  );
}

/** Loads a pack of these files over the base pack. */
export function load(contents: Contents): Loaded {
  return loadPack(baseFiles, filesOf(contents));
}

function packOf({ pack, diagnostics }: Loaded): Pack {
  if (!pack) throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  return pack;
}

/** The same, for files that are meant to load. */
export function packWith(contents: Contents): Pack {
  return packOf(load(contents));
}

export const basePack = packOf(loadPack(baseFiles));
