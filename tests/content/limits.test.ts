import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { unzipPack, zipPack } from "../../src/content/zip.ts";
import { filesOf } from "../support/packs.ts";
import { errors, said } from "./support.ts";

const zipOf = (contents: Record<string, unknown>) => zipSync(Object.fromEntries(filesOf(contents)));
const refusal = (zip: Uint8Array) => unzipPack(zip).diagnostics.map(({ message }) => message);

/** Rewrites the size that a zip's directory gives for its first file. */
function claiming(zip: Uint8Array, size: number): Uint8Array {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02", 0, "latin1") + 24);
  return bytes;
}

test("a JSON file may have 5 MB and no more", () => {
  const padded = (size: number) => '{"moves": 20} //'.padEnd(size);
  expect(errors({ "a.json": padded(5 * 1024 * 1024) })).toEqual([]);
  expect(said({ "a.json": padded(5 * 1024 * 1024 + 1) })).toEqual([
    expect.stringContaining("limit for JSON is 5 MB"),
  ]);
});

test("JSON may nest 64 deep and no more", () => {
  const nested = (depth: number) =>
    `{"max_moves": 20, "x": ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect(errors({ "a.json": nested(64) })).toEqual([]);
  for (const depth of [65, 500_000]) {
    expect(said({ "a.json": nested(depth) })).toEqual([expect.stringContaining("the limit is 64 levels")]);
  }
});

test.each([
  [{ "a.json": { grid_width: 17 } }, "from 3 to 16, not 17"],
  [{ "overworldconfig.json": { mapDimensions: { defaultMapWidth: 1001 } } }, "to 1000, not 1001"],
  [
    { "wave_data.json": [{ wave_id: "a", wave_number: 1, specific_mobs: Array(201).fill("gremlin_basic") }] },
    "has 201 entries, and the limit is 200",
  ],
])("boards, maps and waves have limits %#", (contents, message) => {
  expect(errors(contents)).toEqual([expect.stringContaining(message)]);
});

test("a file with a flood of problems lists a hundred and counts the rest", () => {
  const unknown = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`field${index}`, 1]));
  const lines = said({ "a.json": { ...unknown, max_moves: 0 } });
  expect(lines).toHaveLength(102);
  expect(lines.slice(-2)).toEqual([
    expect.stringContaining("error"),
    "a.json:1:1: warning: And 900 more warnings.",
  ]);
});

test("a file that is too long to check is refused", () => {
  expect(errors({ "mob_data.json": Array(1001).fill(0) })).toEqual([
    "mob_data.json:1:1: error: This has 1001 entries, and the limit is 1000.",
  ]);
  expect(errors({ "a.json": JSON.stringify({ layout: Array(60).fill(Array(1000).fill(null)) }) })).toEqual([
    "a.json:1:1: error: The file has over 50000 values, which is the limit.",
  ]);
});

test("a pack may have 10,000 files and 100 MB, zipped or not", () => {
  const many = Object.fromEntries(
    Array.from({ length: 10_001 }, (_, index) => [`${index}.png`, new Uint8Array()]),
  );
  expect(errors(many)).toEqual([expect.stringContaining("more than 10,000 files")]);
  expect(refusal(zipSync(many, { level: 0 }))).toEqual([expect.stringContaining("more than 10,000 files")]);
  const stored = zipSync({ "a.png": new Uint8Array(8) }, { level: 0 });
  expect(refusal(claiming(stored, 101 * 1024 * 1024))).toEqual([expect.stringContaining("100 MB unzipped")]);
});

test("a zip that understates a size, or is no zip, is refused", () => {
  const zip = zipSync({ "a.png": new Uint8Array(500_000) });
  expect(refusal(claiming(zip, 10))).toEqual([expect.stringContaining("damaged")]);
  expect(refusal(zip.slice(0, 100))).toEqual([expect.stringContaining("damaged")]);
});

test.each(["../a.json", "levels\\..\\..\\a.json", "/etc/a.json", "C:\\a.json"])(
  "a zip may not hold %s",
  (path) => {
    expect(refusal(zipOf({ [path]: {} }))).toEqual([expect.stringContaining("leads outside the pack")]);
  },
);

test.each([
  ["a wrapping folder", ["My pack/spells.json", "My pack/levels/a.json"]],
  ["macOS clutter", ["p/spells.json", "p/levels/a.json", "__MACOSX/p/._spells.json", ".DS_Store"]],
  ["backslashes", ["p\\spells.json", "p\\levels\\a.json"]],
  ["leading dots", ["./spells.json", "./levels/a.json"]],
])("a zip with %s gives the same files", (_, paths) => {
  const { files = [] } = unzipPack(zipOf(Object.fromEntries(paths.map((path) => [path, {}]))));
  expect(Object.keys(Object.fromEntries(files))).toEqual(["spells.json", "levels/a.json"]);
});

test("zipping keeps every file byte for byte", () => {
  const files = filesOf({
    ".vscode/settings.json": "{}",
    "levels/é.json": "\uFEFF{\r\n}",
    "notes.txt": "Mine",
  });
  expect(unzipPack(zipPack(files)).files).toEqual(files);
  expect(Object.keys(unzipSync(zipPack(files)))).toEqual([...files.keys()]);
});

/** A zip of one level, with its directory's record changed. */
function withRecord(name: string, change: (record: Buffer) => void): Uint8Array {
  const bytes = Buffer.from(zipSync(Object.fromEntries(filesOf({ [name]: '{"moves": 5}' })), { level: 0 }));
  change(bytes.subarray(bytes.indexOf("PK\x01\x02", 0, "latin1")));
  return bytes;
}

test("a zip's names are UTF-8 though it does not say so, and any others get a warning", () => {
  const unmarked = unzipPack(withRecord("forêt.json", (record) => record.writeUInt16LE(0, 8)));
  expect([...(unmarked.files?.keys() ?? [])]).toEqual(["forêt.json"]);
  expect(unmarked.diagnostics).toEqual([]);
  const inCodePage = withRecord("foret.json", (record) => record.writeUInt8(0x88, 46 + 3));
  expect(unzipPack(inCodePage).diagnostics).toMatchObject([{ severity: "warning" }]);
});

test("a zip with a changed byte, or with a password, is refused for that", () => {
  const changed = withRecord("a.json", () => {});
  changed[changed.indexOf("5".charCodeAt(0), 36)] = "6".charCodeAt(0);
  expect(refusal(changed)).toEqual([expect.stringContaining("`a.json` fails its checksum")]);
  const locked = withRecord("a.json", (record) => record.writeUInt16LE(1, 8));
  expect(refusal(locked)).toEqual([expect.stringContaining("The zip has a password")]);
});

test("a zipped folder of levels stays one, in any letter case", () => {
  expect(unzipPack(zipOf({ "Levels/a.json": {} })).files?.has("Levels/a.json")).toBe(true);
});
