import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../content/pack.ts";
import { isHiddenPath, isJsonPath } from "../../content/paths.ts";
import { readFiles } from "../files.ts";

/** Follows no link, so nothing outside the folder is reached. */
function plainFilesIn(folder: string, prefix = ""): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const name = prefix + entry.name;
    if (isHiddenPath(name)) return [];
    return entry.isDirectory() ? plainFilesIn(folder, `${name}/`) : entry.isFile() ? [name] : [];
  });
}

/** A pack's files and whatever else its folder holds, such as a README, which the workshop saves with them. */
export function servedFiles(pack: string): Files {
  // This also holds the whole folder to the limits of a pack.
  const files = new Map([...readFiles(pack, { confined: true })].filter(([name]) => !isHiddenPath(name)));
  for (const name of statSync(pack).isDirectory() ? plainFilesIn(pack) : []) {
    if (!files.has(name) && !isJsonPath(name)) files.set(name, readFileSync(join(pack, name)));
  }
  return files;
}
