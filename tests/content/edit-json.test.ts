import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import type { JsonPath } from "../../src/content/diagnostic.ts";
import { editJson } from "../../src/content/json/edit-json.ts";
import type { Json } from "../../src/core/json.ts";

function edited(text: string, path: JsonPath, value: Json | undefined): string {
  return Buffer.from(editJson(Buffer.from(text), path, value)).toString();
}

const SAVED =
  '\uFEFF{\r\n\t"moves" :  12, // tight\r\n\t"mine": [1,22],\r\n\t"title": "Ice" // for now\r\n}\r\n';

test("a change keeps the mark, line endings, comments, unknown fields and spelling", () => {
  expect(edited(SAVED, ["max_moves"], 15)).toBe(SAVED.replace("12", "15"));
});

test("a new field goes last, laid out like the others", () => {
  expect(edited(SAVED, ["target_score"], 500)).toBe(
    SAVED.replace('"Ice" // for now', '"Ice", // for now\r\n\t"target_score": 500'),
  );
  expect(edited('{ "a": 1, }', ["b"], 2)).toBe('{ "a": 1, "b": 2, }');
  expect(edited("{}", ["a", "b"], 2)).toBe('{\n  "a": {\n    "b": 2\n  }\n}');
});

test("removing takes the entry's line and no comment", () => {
  expect(edited(SAVED, ["mine"], undefined)).toBe(SAVED.replace('\t"mine": [1,22],\r\n', ""));
  expect(edited(SAVED, ["mine", 1], undefined)).toBe(SAVED.replace("[1,22]", "[1]"));
  expect(edited(SAVED, ["absent"], undefined)).toBe(SAVED);
});

test("a list that was on several lines stays so", () => {
  expect(edited('{\n  "layout": [\n    "000"\n  ]\n}', ["layout"], ["111", "222"])).toBe(
    '{\n  "layout": [\n    "111",\n    "222"\n  ]\n}',
  );
});

test("any edit of any list gives the list that it should", () => {
  const item = fc.constantFrom<Json>(1, 22, "a,b", [], { a: [1] });
  const edit = fc.tuple(fc.array(item), fc.nat(6), fc.option(item, { nil: undefined }));
  fc.assert(
    fc.property(
      edit,
      fc.constantFrom("", "  ", "\t"),
      fc.boolean(),
      ([list, index, value], indent, comma) => {
        const clean = JSON.stringify({ list }, null, indent);
        const text = comma && list.length > 0 ? clean.replace(/\s*]\s*}$/, ",$&") : clean;
        const faults: Parameters<typeof parse>[1] = [];
        const result = parse(edited(text, ["list", index], value), faults, { allowTrailingComma: true });
        expect(faults).toEqual([]);
        expect(result.list).toEqual(
          value === undefined ? list.toSpliced(index, 1) : list.toSpliced(index, 1, value),
        );
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
