import { readFileSync } from "node:fs";
import { Failure } from "./failure.ts";
import { systemReason } from "./system-reason.ts";

function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${systemReason(error)}.`, 2);
  }
}

/** A file named on the command line that is no part of a pack. */
export function readText(path: string): string {
  const bytes = readBytes(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Failure(`${path} is not UTF-8 text. Save it again with the encoding UTF-8.`, 1);
  }
}
