const MEGABYTE = 1024 * 1024;

const MAX_JSON_BYTES = 5 * MEGABYTE;
export const MAX_NESTING = 64;
/** Far above real content, and low enough that checking a file is always quick. Unknown fields are free. */
export const MAX_ENTRIES = 1000;
export const MAX_VALUES = 50_000;
const MAX_PACK_BYTES = 100 * MEGABYTE;
const MAX_PACK_FILES = 10_000;

function inMegabytes(bytes: number): string {
  return `${Math.ceil((10 * bytes) / MEGABYTE) / 10} MB`;
}

/** Why a pack that has reached this many files and bytes is refused, if it is. */
export function packTooLarge(files: number, bytes: number): string | undefined {
  if (files > MAX_PACK_FILES)
    return `The pack has more than ${MAX_PACK_FILES.toLocaleString("en")} files, which is the limit.`;
  if (bytes <= MAX_PACK_BYTES) return undefined;
  return `The pack is too large: the limit is ${inMegabytes(MAX_PACK_BYTES)} unzipped.`;
}

export function jsonTooLarge(bytes: number): string | undefined {
  if (bytes <= MAX_JSON_BYTES) return undefined;
  return `The file is too large: ${inMegabytes(bytes)}, and the limit for JSON is ${inMegabytes(MAX_JSON_BYTES)}.`;
}
