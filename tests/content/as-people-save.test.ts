import { describe, expect, test } from "vitest";
import { load, packWith } from "../support/packs.ts";
import { baseJson, errors, said } from "./support.ts";

const CLEAN = `{
  "max_moves": 12,
  "spreader_target": true,
  "hard_reveals": { "ice": { "type": "tile", "value": 3 } },
  "layout": "0 0 0 0\\n0 S 0 0\\n0 0 H2:ice 0\\n0 0 0 0"
}`;

describe("a file gives the same pack as the clean one with", () => {
  const clean = packWith({ "a.json": CLEAN });

  test.each([
    ["a byte-order mark", `\uFEFF${CLEAN}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n").replaceAll("\\n", "\\r\\n")],
    ["comments", `// Ice\n${CLEAN.replace("12,", "12, /* was 15 */")}`],
    ["a trailing comma", CLEAN.replace(/\n}$/, ",\n}")],
    ["another key order", JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(CLEAN)).reverse()))],
    ["12.0", CLEAN.replace("12", "12.0")],
    [
      "numbers and switches as text",
      CLEAN.replace("12", '" 12"').replace("3 }", '"3" }').replace("true", '"TRUE"'),
    ],
    ["another spelling", CLEAN.replace("max_moves", "moves")],
    ["both spellings, agreeing", CLEAN.replace("12,", '12, "moves": 12,')],
    ["blank lines, spaces and tabs in the layout", CLEAN.replace("\\n0 S", " \\n\\n  0\tS")],
    ["a $schema key", CLEAN.replace("{", '{ "$schema": "level.schema.json",')],
  ])("%s", (_, text) => {
    const { pack, diagnostics } = load({ "a.json": text });
    expect(diagnostics).toEqual([]);
    expect(pack?.levels[0]?.maxMoves).toBe(12);
    expect(pack?.hash).toBe(clean.hash);
  });
});

test("the order of a table's keys does not reach the rules", () => {
  const file = baseJson("encounterdata.json");
  const factions = Object.fromEntries(Object.entries(file.factions).reverse());
  const order = (json: unknown) =>
    Object.keys(packWith({ "encounterdata.json": json }).overworld.encounters.factions);
  expect(order({ ...file, factions })).toEqual(order(file));
});

test("a file's name may be in any letter case", () => {
  expect(packWith({ "Spells.JSON": { maxMana: 77 } }).army.maxMana).toBe(77);
});

test.each([
  [
    '{\n"moves": 1,\n"moves": 2}',
    "3:1: error: The key `moves` is repeated: it is already on line 2. Keep one.",
  ],
  ['{"moves": 1, "max_moves": 2}', "1:14: error: `max_moves` and `moves` are one field"],
  ['{"moves": 1\n"target": 2}', '2:1: error: A comma is missing before `"target"`.'],
  ["{'moves': 1}", "1:2: error: Names and text need straight double quotes"],
  ['{"moves": 9, "spreader_target": True}', "1:33: error: Write true in lower case."],
  ['{"moves": 9, "target": 5,000}', "Write numbers without commas"],
  ['{"layout": "000\n000"}', "1:12: error: This text has no closing quote on its line."],
  ['{"moves": 9', "error: A closing } is missing."],
  ['```json\n{"moves": 9}\n```', "1:1: error: This is a Markdown fence."],
  ['{"max_moves": NaN}', "`NaN` is not a JSON number."],
  [" \n", "1:1: error: The file is empty."],
  ['{"target_score": "5.000"}', '`target_score` must be a whole number from 0 to 100000000, not "5.000".'],
  ['{"max_moves": ""}', '`max_moves` must be a whole number from 1 to 999, not "".'],
  ['{"max_moves": 12.5}', "not 12.5."],
  ['{"hard_textures": {"__proto__": []}}', "`__proto__` cannot be a key."],
])("%j is an error that names its cause", (text, message) => {
  expect(errors({ "a.json": text })).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["Windows-1252", Buffer.from('{"title": "Café", "moves": 3}', "latin1")],
  ["UTF-16", Buffer.from('\uFEFF{"moves": 3}', "utf16le")],
  ["UTF-16 without a mark", Buffer.from('{"moves": 3}', "utf16le")],
])("%s is refused as not UTF-8", (_, bytes) => {
  expect(said({ "a.json": bytes })).toEqual([
    expect.stringMatching(/^a.json:1:1: error: The file is not UTF-8/),
  ]);
});
