import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PALETTE } from "../../src/core/palette.ts";

const PAGE = "src/web";
const BREAKPOINTS = [
  "(max-width: 760px)",
  "(max-width: 1100px)",
  "(max-height: 500px)",
  "(max-height: 800px)",
];

/** Each match in the page's style sheets and code, with the file that it is in. */
function found(pattern: RegExp) {
  return readdirSync(PAGE, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(css|tsx?)$/.test(file))
    .flatMap((file) =>
      (readFileSync(join(PAGE, file), "utf8").match(pattern) ?? []).map((text) => ({ file, text })),
    );
}

test("media queries use only the four breakpoints", () => {
  const sizes = found(/@media[^{]+|matchMedia\(.+/g).flatMap(({ file, text }) =>
    (text.match(/\([^()]*(?:width|height|aspect-ratio)[^()]*\)/g) ?? []).map((size) => ({ file, size })),
  );
  expect(sizes).not.toEqual([]);
  expect(sizes.filter(({ size }) => !BREAKPOINTS.includes(size))).toEqual([]);
});

test("there is no container query", () => {
  expect(found(/@container[^{]+/g)).toEqual([]);
});

test("every custom property that is used is in the palette or is set somewhere", () => {
  const set = found(/(?<=--)[\w-]+(?="?:|",)/g).map(({ text }) => text);
  const known = new Set([...Object.keys(PALETTE), ...set]);
  expect(found(/(?<=var\(--)[\w-]+(?=\))/g).filter(({ text }) => !known.has(text))).toEqual([]);
});
