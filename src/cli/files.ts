import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Diagnostic, fileDiagnostic, formatDiagnostic, isError } from "../content/diagnostic.ts";
import { packTooLarge } from "../content/limits.ts";
import { type Loaded, loadPack, refused } from "../content/load-pack.ts";
import type { Files, Pack } from "../content/pack.ts";
import { BASE_PREFIX } from "../content/report.ts";
import { ownFiles } from "../content/sort-files.ts";
import { unzipPack } from "../content/zip.ts";
import { Failure } from "./failure.ts";
import { isZipPath, type ListOptions, listPack } from "./list-pack.ts";
import { inPackage } from "./package-root.ts";
import { systemReason } from "./system-reason.ts";

interface Reading {
  readonly files: Files;
  readonly named?: string | undefined;
  readonly diagnostics: Diagnostic[];
  /** Where a file of the pack lies on disk, or inside its zip. */
  pathOf(file: string): string;
}

/** What loading a path gave. Its diagnostics name files by their place on disk. */
export interface Inspection extends Loaded, Pick<Reading, "files" | "pathOf"> {}

function unreadable(path: string, error: unknown): Diagnostic {
  return fileDiagnostic("error", path, `This cannot be read: ${systemReason(error)}.`);
}

function readZip(path: string): Reading {
  const pathOf = (file: string) => join(path, file);
  const unread = (diagnostic: Diagnostic) => ({ files: new Map(), diagnostics: [diagnostic], pathOf });
  const excess = packTooLarge(0, statSync(path).size);
  if (excess) return unread(fileDiagnostic("error", path, excess));
  try {
    const { files = new Map(), diagnostics } = unzipPack(readFileSync(path));
    return { files, diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, file: path })), pathOf };
  } catch (error) {
    return unread(unreadable(path, error));
  }
}

function read(path: string, options?: ListOptions): Reading {
  if (isZipPath(path)) return readZip(path);
  const { files: listed, named, diagnostics } = listPack(path, options);
  const files = new Map<string, Uint8Array>();
  for (const [name, file] of listed) {
    try {
      files.set(name, readFileSync(file.path));
    } catch (error) {
      diagnostics.push(unreadable(file.path, error));
    }
  }
  const pathOf = (file: string) => listed.get(file)?.path ?? join(named && file ? dirname(path) : path, file);
  return { files, named, diagnostics, pathOf };
}

export function brokenContent(diagnostics: readonly Diagnostic[]): Failure {
  return new Failure(diagnostics.filter(isError).map(formatDiagnostic).join("\n"), 1);
}

/** The files of a folder, a zip or a single file, unchecked. */
export function readFiles(path: string, options?: ListOptions): Files {
  const { files, diagnostics } = read(path, options);
  if (diagnostics.some(isError)) throw brokenContent(diagnostics);
  return files;
}

export function readBaseFiles(): Files {
  return readFiles(inPackage("packs", "base"));
}

/** Loads a folder, a zip or a single file over the base pack, and says all that is wrong with it. */
export function inspectPack(path: string, options?: ListOptions): Inspection {
  const { files: all, named, diagnostics: onDisk, pathOf } = read(path, options);
  const alone = new Map([...all].filter(([file]) => file === named));
  const files = named !== undefined && ownFiles(alone).size === 0 ? alone : all;
  if (files.size === 0 && onDisk.some(isError)) return { ...refused(onDisk), files, pathOf };
  const { pack, ...loaded } = loadPack(readBaseFiles(), files);
  const diagnostics = loaded.diagnostics
    .filter((diagnostic) => named === undefined || diagnostic.file === named || isError(diagnostic))
    .map(({ file, ...rest }) => ({ ...rest, file: file.startsWith(BASE_PREFIX) ? file : pathOf(file) }));
  const usable = onDisk.some(isError) ? undefined : pack;
  return {
    ...loaded,
    ownFiles: named === undefined ? loaded.ownFiles : [named],
    pack: usable,
    diagnostics: [...onDisk, ...diagnostics],
    files,
    pathOf,
  };
}

/** The pack at `path`, or the base pack. Throws an error that lists the pack's errors, if it has any. */
export function openPack(path?: string): Pack {
  const { pack, diagnostics } = path === undefined ? loadPack(readBaseFiles()) : inspectPack(path);
  if (!pack) throw brokenContent(diagnostics);
  return pack;
}
