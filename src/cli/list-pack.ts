import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { type Diagnostic, fileDiagnostic } from "../content/diagnostic.ts";
import { jsonTooLarge, packTooLarge } from "../content/limits.ts";
import { FILE, PACK_FILES, packFileAt } from "../content/pack-files.ts";
import {
  intendedJsonPath,
  isHiddenPath,
  isJsonPath,
  isPicturePath,
  LEVELS_FOLDER,
  TEXTURES_FOLDER,
} from "../content/paths.ts";
import { Failure } from "./failure.ts";
import { systemReason } from "./system-reason.ts";

interface DiskFile {
  readonly path: string;
  readonly stats: Stats;
}

export interface Listing {
  /** By path inside the pack. */
  readonly files: Map<string, DiskFile>;
  /** The pack path of the file that was named, unless a folder was. */
  readonly named: string | undefined;
  /** These name files by their place on disk. */
  readonly diagnostics: Diagnostic[];
}

export interface ListOptions {
  /** Leaves out links to anything outside the pack's folder, as a server must. */
  readonly confined?: boolean;
}

export function isZipPath(path: string): boolean {
  return /\.zip$/i.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

function statNamed(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new Failure(`Cannot open ${path}: ${systemReason(error)}.`, 2);
  }
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

export function packFolderOf(folder: string): string {
  return `${basename(resolve(folder)).toLowerCase()}/` === LEVELS_FOLDER ? join(folder, "..") : folder;
}

function isMeantAsJson(name: string): boolean {
  return isJsonPath(intendedJsonPath(name) ?? name);
}

/** A file that is named on its own is read as JSON, whatever its ending. */
function jsonNameOf(path: string): string {
  const name = basename(intendedJsonPath(path) ?? path);
  return isJsonPath(name) ? name : `${parse(name).name}.json`;
}

/**
 * The JSON files and pictures that `path` stands for. Part of a pack (one file, or its `levels` folder)
 * comes with the files around it that give it its meaning.
 */
export function listPack(path: string, { confined = false }: ListOptions = {}): Listing {
  const files = new Map<string, DiskFile>();
  const diagnostics: Diagnostic[] = [];
  const isFolder = statNamed(path).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const root = packFolderOf(folder);
  // A file in `levels/` is read alike whether the pack, its levels or the file itself is named.
  const inPack = (name: string) => (root !== folder && isMeantAsJson(name) ? LEVELS_FOLDER + name : name);
  const seen = { files: 0, bytes: 0, folders: new Set<string>(), tooMuch: false };

  function addFile(name: string, disk: string, stats: Stats): void {
    const oversized = isJsonPath(name) && jsonTooLarge(stats.size);
    seen.files += 1;
    seen.bytes += stats.size;
    const excess = packTooLarge(seen.files, seen.bytes);
    if (excess) {
      diagnostics.push(fileDiagnostic("error", oversized ? disk : path, oversized || excess));
      seen.tooMuch = true;
      files.clear();
    } else if (isMeantAsJson(name) || isPicturePath(name)) files.set(name, { path: disk, stats });
  }

  function visit(name: string, disk: string): void {
    if (seen.tooMuch || isHiddenPath(name)) return;
    try {
      const stats = statSync(disk);
      if (confined && disk !== path) {
        const [home, target] = [realpathSync(root), realpathSync(disk)];
        if (!isInside(home, target) || isHiddenPath(relative(home, target).replaceAll(sep, "/"))) {
          diagnostics.push(
            fileDiagnostic("warning", disk, "This link leads out of the pack, so it is left out."),
          );
          return;
        }
      }
      if (stats.isFile()) addFile(name, disk, stats);
      else if (stats.isDirectory()) visitFolder(name === "" ? "" : `${name}/`, disk);
    } catch (error) {
      const severity = isJsonPath(name) || name === "" ? "error" : "warning";
      diagnostics.push(fileDiagnostic(severity, disk, `This cannot be read: ${systemReason(error)}.`));
    }
  }

  function visitFolder(prefix: string, disk: string): void {
    const real = realpathSync(disk);
    if (seen.folders.has(real)) return;
    seen.folders.add(real);
    for (const entry of readdirSync(disk).sort()) visit(inPack(prefix + entry), join(disk, entry));
  }

  const named = isFolder ? undefined : inPack(jsonNameOf(path));
  visit(named ?? "", path);
  if (isFolder && root === path) return { files, named, diagnostics };

  const isPackFile = named !== undefined && packFileAt(named) !== undefined;
  const around = isPackFile
    ? [...PACK_FILES.map(({ name }) => name), "assets"]
    : [FILE.spreaders.name, FILE.targets.name, FILE.publishing.name];
  for (const name of [...around, TEXTURES_FOLDER.slice(0, -1)]) {
    const listed = [...files.keys()].some((other) => other.toLowerCase() === name.toLowerCase());
    if (!listed && existsSync(join(root, name))) visit(name, join(root, name));
  }
  return { files, named, diagnostics };
}
