import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (page: string) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");

test("every field that the reference marks as without effect is in the table of differences", () => {
  const marked = [...read("reference.md").matchAll(/(\w+)` \|.*\| No effect\./g)].map(([, field]) => field);
  const rows = read("differences.md").match(/^.*\| No effect:.*$/gm) ?? [];
  const told = rows.flatMap((row) => row.split("|")[2]?.match(/\w+/g) ?? []);
  expect(marked.length).toBeGreaterThan(0);
  expect(told.sort()).toEqual(marked.sort());
});
