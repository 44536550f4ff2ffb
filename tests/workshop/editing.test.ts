import { describe, expect, test } from "vitest";
import { playableLevel, playablePack } from "../../src/content/check-draft.ts";
import { FILE, LEVEL_FILE, PACK_FILES } from "../../src/content/pack-files.ts";
import { unusedName } from "../../src/content/unused-name.ts";
import { required } from "../../src/core/required.ts";
import type { Draft } from "../../src/web/workshop/draft/draft.ts";
import { chosenVariant } from "../../src/web/workshop/forms/chosen-variant.ts";
import { fileNode } from "../../src/web/workshop/forms/file-node.ts";
import { childNode, type FormNode } from "../../src/web/workshop/forms/form-node.ts";
import { drawableLevel } from "../../src/web/workshop/levels/drawable-level.ts";
import { addLevel, paint, removeLevels, resize } from "../../src/web/workshop/levels/level-edits.ts";
import { basePack } from "../support/packs.ts";
import { blankDraft, draftOf, POND, pond, textOf } from "./drafts.ts";

const HOLE = { kind: "hole" } as const;

function nodeAt(draft: Draft, file: string, ...path: (string | number)[]): FormNode {
  const kind = PACK_FILES.find(({ name }) => name === file) ?? LEVEL_FILE;
  return path.reduce(
    (outer, key) => chosenVariant(childNode(outer, key)),
    required(fileNode(draft, kind, file), file),
  );
}

describe("undo", () => {
  const type = (draft: Draft, moves: number) => nodeAt(draft, POND, "max_moves").set(moves, true);

  test.each([
    ["a visit to another tab", (draft: Draft) => draft.select({ tab: "World" })],
    ["leaving the field", (draft: Draft) => draft.endGesture()],
  ])("takes back the keys of one word together, but not across %s", (_, leave) => {
    const draft = draftOf({ [POND]: pond });
    for (const moves of [2, 25]) type(draft, moves);
    leave(draft);
    for (const moves of [3, 30]) type(draft, moves);
    draft.step("undo");
    expect(draft.read(POND)).toMatchObject({ max_moves: 25 });
    draft.step("undo");
    expect(draft.read(POND)).toEqual(pond);
  });
});

describe("resizing", () => {
  const rows = (...lines: string[]) => `{\n  "layout": [\n    // Sky\n    ${lines.join("\n    ")}\n  ]\n}`;

  test("keeps the comments among a layout's rows", () => {
    const draft = draftOf({ [POND]: rows('"X 0 0", // Gate', '"",', '"0 0 0",', '"0 S 0" // Lair') });
    resize(draft, POND, { width: 4, height: 5 });
    expect(textOf(draft, POND)).toBe(
      rows('"X 0 0 0", // Gate', '"",', '"0 0 0 0",', '"0 S 0 0", // Lair', '"0 0 0 0",', '"0 0 0 0"'),
    );
    resize(draft, POND, { width: 3, height: 3 });
    expect(textOf(draft, POND)).toBe(rows('"X 0 0", // Gate', '"",', '"0 0 0",', '"0 S 0" // Lair'));
  });

  test("keeps the comments inside a layout's columns", () => {
    const draft = draftOf({ [POND]: rows('["X", /* Gate */ 0, 0],', "[0, 0, 0], // Middle", "[0, 0, 0]") });
    resize(draft, POND, { width: 4, height: 4 });
    paint(draft, POND, [[0, 1]], HOLE);
    expect(textOf(draft, POND)).toBe(
      rows('["X", /* Gate */ "X", 0, 0],', "[0, 0, 0, 0], // Middle", "[0, 0, 0, 0],", "[0,0,0,0]"),
    );
  });
});

describe("painting", () => {
  test("keeps a file's mark, line endings, comments, spellings and unknown fields", () => {
    const written = (width: number, rows: string) =>
      `\uFEFF{\r\n  // Ours\r\n  "width": ${width},\r\n  "music": "reeds",\r\n  "layout": "${rows}",\r\n}`;
    const draft = draftOf({ [POND]: written(3, "000\\n000\\n000") });
    paint(draft, POND, [[1, 0]], { kind: "obstacle", hits: 3, type: "ice" });
    resize(draft, POND, { width: 4, height: 3 });
    expect(textOf(draft, POND)).toBe(written(4, "0 H3:ice 0 0\\n0 0 0 0\\n0 0 0 0"));
  });

  test("keeps a list of rows as rows, and a list of columns as columns", () => {
    const columns = Array.from({ length: 4 }, () => [0, 0, 0]);
    const draft = draftOf({ "rows.json": pond, "columns.json": { layout: columns } });
    for (const file of draft.levelFiles) paint(draft, file, [[3, 1]], HOLE);
    expect(draft.read("rows.json")).toMatchObject({ layout: ["0 0 0 0", "0 0 0 X", "0 0 0 0"] });
    expect(draft.read("columns.json")).toEqual({ layout: [...columns.slice(0, 3), [0, "X", 0]] });
  });

  test("a stroke is one undo, and a dab that changes nothing is none", () => {
    const draft = draftOf({ [POND]: pond });
    for (const x of [0, 1]) paint(draft, POND, [[x, 0]], HOLE, "stroke");
    paint(draft, POND, [[0, 0]], HOLE);
    draft.step("undo");
    expect(draft.read(POND)).toEqual(pond);
  });

  test("works on a level with errors, and mends a wrong size", () => {
    const draft = draftOf({ [POND]: { max_moves: "lots", grid_width: 9, layout: ["X0X", "0X0", "X0X"] } });
    paint(draft, POND, [[0, 0]], { kind: "cure" });
    expect(draft.read(POND)).toEqual({ max_moves: "lots", grid_width: 3, layout: ["+ 0 X", "0X0", "X0X"] });
  });

  test.each([[["000", "00", "000"]], [["000", "0?0", "000"]], [7]])(
    "never writes over the layout %j",
    (layout) => {
      const draft = draftOf({ [POND]: { layout } });
      paint(draft, POND, [[0, 0]], HOLE);
      expect([drawableLevel(POND, draft.bytes(POND)), draft.read(POND)]).toEqual([undefined, { layout }]);
    },
  );
});

describe("the base pack's levels", () => {
  test("all come along when one is changed, added or removed, and go again with an undo", () => {
    const draft = blankDraft();
    const [first = ""] = draft.levelFiles;
    const changes = [
      [0, () => draft.edit(first, [[["max_moves"], 77]])],
      [1, () => addLevel(draft)],
      [1, () => addLevel(draft, first)],
      [-1, () => removeLevels(draft, [first])],
    ] as const;
    for (const [more, change] of changes) {
      change();
      const { pack, diagnostics } = draft.checkNow();
      expect([pack.levels.length, diagnostics]).toEqual([basePack.levels.length + more, []]);
      draft.step("undo");
      expect(draft.files.value.size).toBe(0);
    }
  });
});

describe("an error", () => {
  test("in one level stops no other, nor the battles", () => {
    const checked = draftOf({ [POND]: pond, "levels/level_01.json": "{ broken" }).checkNow();
    expect(playableLevel(checked, POND)?.maxMoves).toBe(12);
    expect(playableLevel(checked, "levels/level_01.json")).toBeUndefined();
    expect(playablePack(checked)).toBeDefined();
  });

  test("in the mobs stops the battles, and one in the spreaders the levels", () => {
    const mobs = draftOf({ [POND]: pond, [FILE.mobs.name]: [{ max_health: -1 }] }).checkNow();
    expect([playablePack(mobs), playableLevel(mobs, POND)?.name]).toEqual([undefined, "pond"]);
    const spreaders = draftOf({ [POND]: pond, [FILE.spreaders.name]: { kinds: 3 } }).checkNow();
    expect(playableLevel(spreaders, POND)).toBeUndefined();
  });
});

describe("a form", () => {
  test("copies an inherited list before it changes an entry, in one undo", () => {
    const { name } = FILE.campaign;
    const draft = draftOf({ [name]: {} });
    nodeAt(draft, name, "threats", 1, "seatName").set("The Pit");
    const { threats } = basePack.campaign;
    expect(playablePack(draft.checkNow())?.campaign.threats).toEqual(
      threats.map((threat, index) => (index === 1 ? { ...threat, seatName: "The Pit" } : threat)),
    );
    draft.step("undo");
    expect(draft.read(name)).toEqual({});
  });

  test.each([{}, { playerNodes: 5 }])("writes just the one setting into %j", (written) => {
    const draft = draftOf({ "OverworldConfig.json": written });
    nodeAt(draft, FILE.overworld.name, "playerNodes", "maxNodes").set(3);
    expect(JSON.parse(textOf(draft, "OverworldConfig.json"))).toEqual({ playerNodes: { maxNodes: 3 } });
  });

  test("gives a reveal of another type a value that suits it", () => {
    const draft = draftOf({ [POND]: { hard_reveals: { ice: { type: "collectible", value: "key" } } } });
    nodeAt(draft, POND, "hard_reveals", "ice", "type").set("tile");
    expect(draft.read(POND)).toEqual({ hard_reveals: { ice: { type: "tile", value: 1 } } });
  });

  test("names a copy after its model", () => {
    const taken = ["ogre", "Ogre_2", "level_09"];
    expect(["imp", "ogre", "level_09"].map((name) => unusedName(name, taken))).toEqual([
      "imp",
      "ogre_3",
      "level_10",
    ]);
  });
});
