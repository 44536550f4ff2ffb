import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playableLevel } from "../../src/content/check-draft.ts";
import { Draft } from "../../src/web/workshop/draft/draft.ts";
import { DraftStore } from "../../src/web/workshop/draft/draft-store.ts";
import { baseFiles, filesOf } from "../support/packs.ts";
import { POND, pond } from "../workshop/drafts.ts";
import { storeOver } from "./memory-database.ts";

const VERSION_1 = readFileSync(new URL("fixtures/draft-v1.json", import.meta.url), "utf8");
const PICTURE = "textures/a.png";
const pictureOf = (shade: number) => Uint8Array.from({ length: 50_000 }, (_, index) => index + shade);

/** The workshop after a reload, in a browser that keeps `kept`. */
async function visit(kept: Map<string, string[]>) {
  const { store, database } = storeOver(kept);
  const drafts = new DraftStore(store);
  const { state, lost } = await drafts.load();
  const draft = new Draft(baseFiles, state);
  const save = () => drafts.save(draft.state.value);
  async function open(name: string, contents: Record<string, unknown>) {
    const files = filesOf(contents);
    await drafts.storePictures(files);
    draft.replace(files, name);
    await save();
  }
  return { database, draft, drafts, lost, save, open };
}

const pictureKeys = (kept: Map<string, string[]>) =>
  [...kept.keys()].filter((key) => key.startsWith("draft-picture/"));

test("a version 1 draft opens with its files, its place and its undo", async () => {
  const { draft } = await visit(new Map([["draft", [VERSION_1]]]));
  expect([draft.state.value.name, draft.selection.value.level]).toEqual(["ponds", POND]);
  expect(playableLevel(draft.checkNow(), POND)?.maxMoves).toBe(15);
  draft.step("undo");
  expect(playableLevel(draft.checkNow(), POND)?.maxMoves).toBe(12);
  draft.step("undo");
  expect([draft.state.value.name, draft.files.value.size]).toEqual(["my-pack", 0]);
});

test("the pictures in a version 1 draft and in its undo move apart, to the byte", async () => {
  const inline = (shade: number) => [
    { path: PICTURE, base64: Buffer.from(pictureOf(shade)).toString("base64") },
  ];
  const old = { ...JSON.parse(VERSION_1), files: inline(1), undo: [{ selection: {}, files: inline(2) }] };
  const kept = new Map([["draft", [JSON.stringify(old)]]]);
  await (await visit(kept)).save();
  expect(kept.get("draft")?.[0]?.length).toBeLessThan(1000);
  const { draft } = await visit(kept);
  expect(draft.files.value.get(PICTURE)).toEqual(pictureOf(1));
  draft.step("undo");
  expect(draft.files.value.get(PICTURE)).toEqual(pictureOf(2));
});

test("undo and redo outlast a reload, and so does an export to another browser", async () => {
  const kept = new Map<string, string[]>();
  const first = await visit(kept);
  const ponds = { [POND]: pond, [PICTURE]: pictureOf(1), "empty.txt": "" };
  const lakes = { "lake.json": pond, [PICTURE]: pictureOf(2) };
  await first.open("ponds", ponds);
  await first.open("lakes", lakes);
  first.draft.step("undo");
  await first.save();

  for (const browser of [kept, new Map([["draft", [await first.drafts.exported()]]])]) {
    const { draft } = await visit(browser);
    expect([draft.state.value.name, draft.files.value]).toEqual(["ponds", filesOf(ponds)]);
    draft.step("redo");
    expect([draft.state.value.name, draft.files.value]).toEqual(["lakes", filesOf(lakes)]);
  }
});

test("a picture that no copy of the draft names is removed, but not under a newer version's draft", async () => {
  const kept = new Map<string, string[]>();
  await (await visit(kept)).open("ponds", { [PICTURE]: pictureOf(1) });
  const used = pictureKeys(kept);
  kept.set("draft-picture/unused", ["AAAA"]);
  const newer = new Map([...kept, ["draft", ['{"encroach":"draft","version":99}']]]);
  await Promise.all([visit(kept), visit(newer)]);
  expect([pictureKeys(kept), pictureKeys(newer)]).toEqual([used, [...used, "draft-picture/unused"]]);
});

test("a picture that the browser has lost is named, and the rest opens", async () => {
  const kept = new Map<string, string[]>();
  await (await visit(kept)).open("ponds", { [POND]: pond, [PICTURE]: pictureOf(1) });
  for (const key of pictureKeys(kept)) kept.delete(key);
  const { draft, lost } = await visit(kept);
  expect([lost, [...draft.files.value.keys()]]).toEqual([[PICTURE], [POND]]);
});

test("when the browser is full, the export holds the pictures that it kept and those that it refused", async () => {
  const { database, drafts, open } = await visit(new Map());
  await open("ponds", { [PICTURE]: pictureOf(1) });
  database.update = () => Promise.reject(new DOMException("Full", "QuotaExceededError"));
  const both = { [PICTURE]: pictureOf(1), "textures/b.png": pictureOf(2) };
  await open("lakes", both);
  const { draft } = await visit(new Map([["draft", [await drafts.exported()]]]));
  expect(draft.files.value).toEqual(filesOf(both));
});
