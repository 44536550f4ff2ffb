import { strFromU8 } from "fflate";
import type { Files } from "../../../content/pack.ts";
import { hashJson } from "../../../core/hash.ts";
import { cachedPerFile } from "./cached-per-file.ts";

export const base64Of = cachedPerFile((bytes) => btoa(strFromU8(bytes, true)));

export const hashOfFile = cachedPerFile((bytes) => hashJson(base64Of(bytes)));

export function hashOfFiles(files: Files): string {
  return hashJson(Object.fromEntries([...files].map(([path, bytes]) => [path, hashOfFile(bytes)])));
}
