import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { compareText } from "../core/order.ts";
import { type Diagnostic, fileDiagnostic } from "./diagnostic.ts";
import { packTooLarge } from "./limits.ts";
import type { Files } from "./pack.ts";
import { quoted } from "./wording.ts";

const DAMAGED = "The file is not a zip, or it is damaged or has a password. Zip the pack's folder again.";
const SYSTEM_CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

/** Fixed, so that the same files give the same zip. */
const ZIP_TIME = "2000-01-01T00:00:00";

class Refusal extends Error {}

function packPath(entryName: string): string {
  const steps = entryName.split(/[\\/]/);
  if (steps.includes("..") || /^([\\/]|[a-z]:)/i.test(entryName)) {
    throw new Refusal(`The zip holds ${quoted(entryName)}, a path that leads outside the pack.`);
  }
  return steps.filter((step) => step !== "" && step !== ".").join("/");
}

function isPackEntry({ name }: UnzipFileInfo): boolean {
  return !/[\\/]$/.test(name) && !SYSTEM_CLUTTER.test(packPath(name));
}

/** Reads only the zip's directory, so that nothing is inflated before the limits are known to hold. */
function checkEntries(zip: Uint8Array): void {
  const paths = new Set<string>();
  let bytes = 0;
  unzipSync(zip, {
    filter(entry) {
      if (!isPackEntry(entry)) return false;
      // Deflate never grows data by this much: the entry understates its size.
      if (entry.size > entry.originalSize * 1.15 + 64) throw new Refusal(DAMAGED);
      const path = packPath(entry.name);
      if (paths.has(path)) throw new Refusal(`The zip holds ${quoted(path)} twice.`);
      paths.add(path);
      bytes += Math.max(entry.size, entry.originalSize);
      const excess = packTooLarge(paths.size, bytes);
      if (excess) throw new Refusal(excess);
      return false;
    },
  });
}

/** Zipping or dropping a folder puts its name before every path. This takes it off again. */
export function withoutWrappingFolder(files: Files): Files {
  const paths = [...files.keys()];
  const folder = paths[0]?.match(/^[^/]+\//)?.[0];
  if (!folder || !paths.every((path) => path.startsWith(folder))) return files;
  const inside = new Map([...files].map(([path, bytes]) => [path.slice(folder.length), bytes]));
  const holdsPack = [...inside.keys()].some((path) => /\.json$|^textures\//i.test(path));
  return holdsPack && folder !== "levels/" ? inside : files;
}

export function unzipPack(zip: Uint8Array): { files?: Files; diagnostics: Diagnostic[] } {
  try {
    checkEntries(zip);
    const entries = Object.entries(unzipSync(zip, { filter: isPackEntry }));
    const files = new Map(entries.map(([name, bytes]) => [packPath(name), bytes]));
    return { files: withoutWrappingFolder(files), diagnostics: [] };
  } catch (error) {
    return { diagnostics: [fileDiagnostic("error", "", error instanceof Refusal ? error.message : DAMAGED)] };
  }
}

export function zipPack(files: Files): Uint8Array<ArrayBuffer> {
  const entries = [...files].sort(([first], [second]) => compareText(first, second));
  const packed = entries.map(([path, bytes]): [string, [Uint8Array, { level: 0 | 6 }]] => [
    path,
    [bytes, { level: /\.(png|jpe?g|webp|gif)$/i.test(path) ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(packed), { mtime: ZIP_TIME });
}
