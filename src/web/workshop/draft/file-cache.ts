import { strFromU8 } from "fflate";
import type { Files } from "../../../content/pack.ts";
import { hashJson } from "../../../core/hash.ts";
import { remembered } from "../../../core/remembered.ts";

/** Remembers what is worked out from a file until it is edited, which always gives it new bytes. */
export function cachedPerFile<Rest extends unknown[], Value>(
  work: (bytes: Uint8Array, ...rest: Rest) => Value,
) {
  const known = new WeakMap<Uint8Array, { value: Value }>();
  return (bytes: Uint8Array, ...rest: Rest): Value =>
    remembered(known, bytes, () => ({ value: work(bytes, ...rest) })).value;
}

export const base64Of = cachedPerFile((bytes) => btoa(strFromU8(bytes, true)));

export const hashOfFile = cachedPerFile((bytes) => hashJson(base64Of(bytes)));

export function hashOfFiles(files: Files): string {
  return hashJson(Object.fromEntries([...files].map(([path, bytes]) => [path, hashOfFile(bytes)])));
}
