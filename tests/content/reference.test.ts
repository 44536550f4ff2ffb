import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePage } from "../../scripts/reference-page.ts";

test("docs/reference.md is current (run `node scripts/write-reference.mjs`)", () => {
  expect(readFileSync(new URL("../../docs/reference.md", import.meta.url), "utf8")).toBe(referencePage());
});

test("a field says what it refers to", () => {
  expect(referencePage()).toMatch(
    /`\[\]\.specific_mobs`.* Refers to `\[\]\.mob_id` in \[mob_data.json\]\(#mobs\)\./,
  );
  expect(referencePage()).toMatch(
    /nodeTypeMultipliers`.* Its names refer to `nodes\[\]\.id` .*, never borrowed\./,
  );
});

test("every field that holds a value says what it means", () => {
  const undescribed = referencePage()
    .split("\n")
    .filter((row) => row.endsWith("|  |") && !row.includes("| an object |"));
  expect(undescribed).toEqual([]);
});
