import { bestBy } from "../core/order.ts";
import type { JsonPath } from "./diagnostic.ts";

const LONGEST_QUOTE = 80;
const LONGEST_LIST = 8;

export function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function quoted(text: string): string {
  return `\`${shortened(text)}\``;
}

/** "a, b and c", cut short when there are many. */
export function listed(words: readonly string[], last: "and" | "or" = "and", longest = LONGEST_LIST): string {
  const more = words.length - longest;
  const shown = more > 1 ? [...words.slice(0, longest), `${more} more`] : words;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${last} ${shown.at(-1)}` : shown.join("");
}

/** "nodes[2].color.r" */
export function formatPath(path: JsonPath): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step))
    .join("");
}

function editDistance(first: string, second: string): number {
  let above = Array.from({ length: second.length + 1 }, (_, index) => index);
  for (let row = 0; row < first.length; row++) {
    let left = row + 1;
    let diagonal = row;
    above = above.map((up, column) => {
      if (column > 0)
        left = Math.min(up + 1, left + 1, diagonal + (first[row] === second[column - 1] ? 0 : 1));
      diagonal = up;
      return left;
    });
  }
  return above.at(-1) ?? 0;
}

/** The candidate that `word` is most likely a slip for, whatever the case and separators. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const bare = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");
  const typed = bare(shortened(word));
  const allowed = typed.length < 4 ? 1 : Math.max(2, Math.floor(typed.length / 4));
  const near = [...candidates]
    .filter((candidate) => Math.abs(bare(candidate).length - typed.length) <= allowed)
    .map((candidate) => ({ candidate, distance: editDistance(typed, bare(candidate)) }))
    .filter(({ distance }) => distance <= allowed && distance < typed.length);
  return bestBy(near, ({ distance }) => -distance)?.candidate;
}

/** A sentence to append, or "". */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const guess = closest(word, candidates);
  return guess === undefined ? "" : ` Did you mean ${quoted(guess)}?`;
}
