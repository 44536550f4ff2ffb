import { accessSync, constants, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadPack } from "../../content/load-pack.ts";
import type { Files } from "../../content/pack.ts";
import { isHiddenPath, isJsonPath } from "../../content/paths.ts";
import { readBaseFiles, readFiles } from "../files.ts";

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** Follows no link, so nothing outside the folder is reached. */
function plainFilesIn(folder: string, prefix = ""): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const name = prefix + entry.name;
    if (isHiddenPath(name) || !isReadable(join(folder, name))) return [];
    return entry.isDirectory() ? plainFilesIn(folder, `${name}/`) : entry.isFile() ? [name] : [];
  });
}

/** A pack's files and whatever else its folder holds, such as a README, which the workshop saves with them. */
function servedFiles(pack: string): Files {
  // This also holds the whole folder to the limits of a pack.
  const files = new Map([...readFiles(pack, { confined: true })].filter(([name]) => !isHiddenPath(name)));
  for (const name of statSync(pack).isDirectory() ? plainFilesIn(pack) : []) {
    if (!files.has(name) && !isJsonPath(name)) files.set(name, readFileSync(join(pack, name)));
  }
  return files;
}

/** A pack on disk as it is now, and as it last was without errors. It has none when it is first served. */
export function servedPack(path: string): { current(): Files; lastGood(): Files } {
  const base = readBaseFiles();
  let lastGood = servedFiles(path);
  return {
    lastGood: () => lastGood,
    current() {
      const files = servedFiles(path);
      // Checked later, so that the page does not wait for it.
      setTimeout(() => {
        if (loadPack(base, files).pack) lastGood = files;
      });
      return files;
    },
  };
}
