import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Failure } from "../failure.ts";

export interface Overwriting {
  readonly force?: boolean;
}

/** Call it before long work, so that no result is thrown away at the end. */
export function checkNewFile(path: string, { force }: Overwriting): void {
  if (path === "") throw new Failure("The name of a file to write is empty.", 2);
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Failure(`${path} is a folder. Name a file to write.`, 2);
  if (existing && !force) throw new Failure(`${path} already exists. Add --force to overwrite it.`, 2);
}

export function writeNewFile(path: string, contents: string, overwriting: Overwriting): void {
  checkNewFile(path, overwriting);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { flag: overwriting.force ? "w" : "wx" });
}
