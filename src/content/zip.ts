import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { compareText } from "../core/order.ts";
import { type Diagnostic, fileDiagnostic } from "./diagnostic.ts";
import { packTooLarge } from "./limits.ts";
import type { Files } from "./pack.ts";
import { LEVELS_FOLDER } from "./paths.ts";
import { quoted } from "./wording.ts";
import { checksumOf, directoryRecords } from "./zip-directory.ts";

const DAMAGED = "The file is not a zip, or it is damaged. Zip the pack's folder again.";
const HAS_PASSWORD = "The zip has a password. Zip the pack's folder again without one.";
const SYSTEM_CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

/** Fixed, so that the same files give the same zip. */
const ZIP_TIME = "2000-01-01T00:00:00";

/** `zip` and macOS write names as UTF-8 without saying so. */
const filenameDecoder = (name: Uint8Array) => new TextDecoder().decode(name);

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

/**
 * Gives each path's checksum. It reads only the zip's directory, so that nothing is inflated before the limits
 * are known to hold.
 */
function checkEntries(zip: Uint8Array): Map<string, number> {
  const checksums = new Map<string, number>();
  const records = directoryRecords(zip);
  let bytes = 0;
  unzipSync(zip, {
    filenameDecoder,
    filter(entry) {
      const record = records.next().value;
      if (!record) throw new Refusal(DAMAGED);
      if (!isPackEntry(entry)) return false;
      if (record.encrypted) throw new Refusal(HAS_PASSWORD);
      // Deflate never grows data by this much: the entry understates its size.
      if (entry.size > entry.originalSize * 1.15 + 64) throw new Refusal(DAMAGED);
      const path = packPath(entry.name);
      if (checksums.has(path)) throw new Refusal(`The zip holds ${quoted(path)} twice.`);
      checksums.set(path, record.checksum);
      bytes += Math.max(entry.size, entry.originalSize);
      const excess = packTooLarge(checksums.size, bytes);
      if (excess) throw new Refusal(excess);
      return false;
    },
  });
  return checksums;
}

function garbledName(path: string): Diagnostic {
  const cause = `The zip does not write the name ${quoted(path)} as UTF-8, so some letters are lost.`;
  return fileDiagnostic("warning", "", `${cause} Rename the file, or zip it with another program.`);
}

/** Zipping or dropping a folder puts its name before every path. This takes it off again. */
export function withoutWrappingFolder(files: Files): Files {
  const paths = [...files.keys()];
  const folder = paths[0]?.match(/^[^/]+\//)?.[0];
  if (!folder || !paths.every((path) => path.startsWith(folder))) return files;
  const inside = new Map([...files].map(([path, bytes]) => [path.slice(folder.length), bytes]));
  const holdsPack = [...inside.keys()].some((path) => /\.json$|^textures\//i.test(path));
  return holdsPack && folder.toLowerCase() !== LEVELS_FOLDER ? inside : files;
}

export function unzipPack(zip: Uint8Array): { files?: Files; diagnostics: Diagnostic[] } {
  try {
    const checksums = checkEntries(zip);
    const entries = Object.entries(unzipSync(zip, { filenameDecoder, filter: isPackEntry }));
    const files = new Map(entries.map(([name, bytes]) => [packPath(name), bytes]));
    for (const [path, bytes] of files) {
      if (checksumOf(bytes) === checksums.get(path)) continue;
      throw new Refusal(
        `The zip is damaged: ${quoted(path)} fails its checksum. Zip the pack's folder again.`,
      );
    }
    const garbled = [...files.keys()].filter((path) => path.includes("\uFFFD"));
    return { files: withoutWrappingFolder(files), diagnostics: garbled.map(garbledName) };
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
