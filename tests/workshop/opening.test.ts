import { describe, expect, test } from "vitest";
import { followPlayedPack, keepDraft, takePlayedPack } from "../../src/web/workshop/draft/played-pack.ts";
import { openInDraft } from "../../src/web/workshop/pack/open-in-draft.ts";
import { basePack, filesOf } from "../support/packs.ts";
import { blankDraft, draftOf, POND, pond, textOf } from "./drafts.ts";

describe("single files", () => {
  test.each([
    ["pond.json", 1],
    ["level_05.json", 0],
  ])("%s joins the base pack's trail on a fresh draft", (name, more) => {
    const draft = blankDraft();
    openInDraft(draft, { files: filesOf({ [name]: pond }) });
    expect(draft.checkNow().pack.levels).toHaveLength(basePack.levels.length + more);
    expect(draft.selection.value.level).toBe(`levels/${name}`);
    expect(draft.read(`levels/${name}`)).toEqual(pond);
    draft.step("undo");
    expect(draft.files.value.size).toBe(0);
  });

  test("a picture or a note replaces the one of its name, wherever that lies", () => {
    const draft = draftOf({ [POND]: pond, "textures/modern/gem.svg": "old", "README.md": "old" });
    openInDraft(draft, { files: filesOf({ "gem.svg": "new", "README.md": "new" }) });
    expect(["textures/modern/gem.svg", "README.md"].map((file) => textOf(draft, file))).toEqual([
      "new",
      "new",
    ]);
    expect(draft.files.value.size).toBe(3);
  });

  test("those that are no part of a pack are named and left out", () => {
    const draft = draftOf({ [POND]: pond });
    const said = openInDraft(draft, { files: filesOf({ "rules.pdf": "%PDF", "lake.json": pond }) });
    expect(said).toContain("Opened 1 file, but skipped rules.pdf.");
    expect([...draft.files.value.keys()]).toEqual([POND, "levels/lake.json"]);
  });
});

test.each([
  [undefined, { "rules.pdf": "%PDF" }, "There is no level, pack file or picture in rules.pdf."],
  [undefined, { "package.json": { name: "x" } }, "package.json: this is neither a level nor"],
  ["taxes", { "2024.pdf": "%PDF" }, "There is no level, pack file or picture in taxes."],
])("what holds nothing of a pack changes nothing: %s %j", (name, contents, reason) => {
  const draft = draftOf({ [POND]: pond });
  const before = draft.state.value;
  expect(() => openInDraft(draft, { name, files: filesOf(contents) })).toThrow(reason);
  expect(draft.state.value).toEqual(before);
});

test("a folder is taken whole, and the files that the game does not read are named", () => {
  const draft = blankDraft();
  const files = filesOf({ [POND]: pond, "README.md": "Ours", "levels/old/lake.json": pond });
  expect(openInDraft(draft, { name: "ponds", files })).toContain("ponds, but skipped levels/old/lake.json.");
  expect(draft.files.value).toEqual(files);
});

describe("the pack being played", () => {
  const served = (source: string, moves: number, others = {}) => ({
    source,
    files: filesOf({ [POND]: { ...pond, max_moves: moves }, ...others }),
  });
  function following() {
    const draft = blankDraft();
    followPlayedPack(draft, served("/packs/ponds", 12));
    return draft;
  }

  test("is followed by a draft without edits, also to another folder", () => {
    const draft = following();
    expect([draft.state.value.name, draft.read(POND)]).toEqual(["ponds", pond]);
    for (const played of [served("/packs/ponds", 13, { "README.md": "Ours" }), served("C:\\lakes", 14)]) {
      expect(followPlayedPack(draft, played)).toBeUndefined();
      expect(draft.files.value).toEqual(played.files);
    }
    expect(draft.state.value.name).toBe("lakes");
  });

  test("leaves an edited draft alone, and asks once about each change", () => {
    const draft = following();
    draft.edit(POND, [[["max_moves"], 99]]);
    expect(followPlayedPack(draft, served("/packs/ponds", 12))).toBeUndefined();
    expect(followPlayedPack(draft, served("/packs/lakes", 12))).toMatch(/does not come from \/packs\/lakes/);
    expect(followPlayedPack(draft, served("/packs/ponds", 13))).toMatch(/has changed/);
    keepDraft(draft, served("/packs/ponds", 13));
    expect(followPlayedPack(draft, served("/packs/ponds", 13))).toBeUndefined();
    expect(followPlayedPack(draft, served("/packs/ponds", 14))).toMatch(/has changed/);
    expect(draft.read(POND)).toMatchObject({ max_moves: 99 });
  });

  test("a draft that it replaced is two undos away, however many saves follow", () => {
    const draft = draftOf({ [POND]: pond });
    takePlayedPack(draft, served("/packs/lakes", 13));
    for (const moves of [14, 15, 16])
      followPlayedPack(draft, served("/packs/lakes", moves, { [`${moves}.md`]: "" }));
    draft.step("undo");
    draft.step("undo");
    expect([draft.state.value.name, draft.files.value]).toEqual(["ponds", filesOf({ [POND]: pond })]);
  });
});
