import { isJsonObject, type Json } from "./json.ts";
import { compareText } from "./order.ts";

/** Spreads every bit of the input over the whole output (MurmurHash3's finaliser). */
export function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** A 32-bit hash; each `salt` gives an unrelated one. */
export function hashText(text: string, salt = 0): number {
  let hash = scramble(salt + 1);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return scramble(hash);
}

function withSortedKeys(_key: string, value: Json): Json {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => compareText(first, second)));
}

/** Sixteen hex digits that tell states or packs apart, whatever the key order. Not proof against forgery. */
export function hashJson(json: Json): string {
  const text = JSON.stringify(json, withSortedKeys);
  return [0, 1].map((salt) => hashText(text, salt).toString(16).padStart(8, "0")).join("");
}
