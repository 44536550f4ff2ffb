import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Failure } from "../failure.ts";
import { systemReason } from "../system-reason.ts";

export interface Overwriting {
  readonly force?: boolean;
}

const IF_THERE = { throwIfNoEntry: false } as const;

function namingFailures(path: string, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${systemReason(error)}.`, 2);
  }
}

/** Where a symbolic link leads, whether or not a file is there yet. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, IF_THERE)?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function nearestFolder(path: string): string {
  const folder = dirname(path);
  return folder === path || fs.existsSync(folder) ? folder : nearestFolder(folder);
}

/** The name is hidden, so that `encroach play` never loads the file. */
function withTemporaryFile(folder: string, use: (temporary: string) => void): void {
  const temporary = join(folder, `.encroach-${randomUUID()}.tmp`);
  try {
    use(temporary);
  } finally {
    if (fs.existsSync(temporary)) fs.unlinkSync(temporary);
  }
}

/** Gives what is at `path` now, if it may be written over. */
function replaceable(path: string, { force }: Overwriting): fs.Stats | undefined {
  const existing = fs.statSync(path, IF_THERE);
  if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep)) {
    throw new Failure(`${path} is a folder. Name a file to write.`, 2);
  }
  if (!force && fs.lstatSync(path, IF_THERE)) {
    throw new Failure(`${path} already exists. Add --force to overwrite it.`, 2);
  }
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  return existing;
}

/** Call it before long work, so that no result is thrown away at the end. It leaves nothing behind. */
export function checkWritable(path: string, overwriting: Overwriting): void {
  namingFailures(path, () => {
    if (replaceable(path, overwriting)?.isFile() === false) return;
    withTemporaryFile(nearestFolder(followLinks(path)), (temporary) => fs.writeFileSync(temporary, " "));
  });
}

function replace(target: string, contents: string | Uint8Array, existing: fs.Stats | undefined): void {
  fs.mkdirSync(dirname(target), { recursive: true });
  withTemporaryFile(dirname(target), (temporary) => {
    fs.writeFileSync(temporary, contents, { flag: "wx", mode: existing?.mode, flush: true });
    if (existing && existing.nlink > 1) {
      // A rename would part the file from its other names. The copy has shown that there is room.
      fs.unlinkSync(temporary);
      fs.writeFileSync(target, contents, { flush: true });
      return;
    }
    if (existing && process.getuid?.() === 0) fs.chownSync(temporary, existing.uid, existing.gid);
    if (existing) fs.chmodSync(temporary, existing.mode);
    fs.renameSync(temporary, target);
  });
}

/** The command's one way to write a file. An old one keeps its mode and links, and stays whole on a full disk. */
export function writeFile(path: string, contents: string | Uint8Array, overwriting: Overwriting): void {
  namingFailures(path, () => {
    const existing = replaceable(path, overwriting);
    // A device or a pipe is written to, never replaced.
    if (existing?.isFile() === false) fs.writeFileSync(path, contents);
    else replace(followLinks(path), contents, existing);
  });
}
