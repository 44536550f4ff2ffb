import { expect, test, vi } from "vitest";
import { PROGRESS_FORMAT } from "../../src/history/progress.ts";
import { parseStored } from "../../src/history/stored-format.ts";
import { importKept } from "../../src/web/app/import-kept.ts";
import { Saves } from "../../src/web/storage/saves.ts";
import { storeOver } from "./memory-shelf.ts";

const open = (text: string) => parseStored(PROGRESS_FORMAT, text);

function progress(mark: number, version = 1): string {
  const trail = { marks: [mark], wins: [], spent: { hammer: 0, bomb: 0, shuffle: 0 } };
  return JSON.stringify({ encroach: "progress", version, trails: [trail] });
}

test("the last three copies are kept, and what a full store refused goes in with the next write", async () => {
  const kept = new Map<string, string[]>();
  const { store, shelf, told } = storeOver(kept);
  for (const mark of [1, 2, 3]) await store.write("progress", progress(mark));
  vi.spyOn(shelf, "change").mockRejectedValueOnce(new DOMException("", "QuotaExceededError"));
  await store.write("progress", progress(4));
  expect(told.fault).toBe("This browser's storage is full.");
  await store.write("other", "text");
  expect(kept.get("progress")).toEqual([progress(4), progress(3), progress(2)]);
  expect(told.fault).toBeUndefined();
});

test("a draft that is too large to keep does not stop games from being saved", async () => {
  const kept = new Map<string, string[]>();
  const { store, shelf, told } = storeOver(kept);
  const { change } = shelf;
  vi.spyOn(shelf, "change").mockImplementation(async (changes) => {
    if (changes.some(([key]) => key === "draft")) throw new DOMException("", "QuotaExceededError");
    await change(changes);
  });
  await store.write("draft", "vast");
  await store.write("save/title/siege", "small");
  expect([...kept]).toEqual([["save/title/siege", ["small"]]]);
  expect(told.fault).toBe("This browser's storage is full.");
});

test("what could not be read is not replaced by a fresh start, and the player is told", async () => {
  const kept = new Map([["progress", [progress(1)]]]);
  const { store, shelf, told } = storeOver(kept);
  vi.spyOn(shelf, "copies").mockRejectedValueOnce(new Error("Lost the connection"));
  expect(await store.readToContinue("progress", open)).toBeUndefined();
  for (const mark of [2, 3, 4]) {
    await store.write("progress", progress(mark));
    await store.copies("progress");
  }
  await store.write("other", "text");
  expect(kept.get("progress")).toEqual([progress(1)]);
  expect(told.fault).toContain("cannot be read");
  expect(await store.copies("progress")).toEqual([progress(4), progress(1)]);
});

test("a key is written again once a second reading has worked", async () => {
  const kept = new Map([["progress", [progress(1)]]]);
  const { store, shelf } = storeOver(kept);
  vi.spyOn(shelf, "copies").mockRejectedValueOnce(new Error("Lost the connection"));
  await store.copies("progress");
  await store.copies("progress");
  await store.write("progress", progress(2));
  expect(kept.get("progress")).toEqual([progress(2), progress(1)]);
});

test("what a newer version stored survives a write that never read it, which can still be exported", async () => {
  const kept = new Map([["progress", [progress(1, 2)]]]);
  const { store, told } = storeOver(kept);
  await store.write("progress", progress(2));
  expect(told.fault).toContain("newer version");
  expect(store.unsavedKeys()).toEqual(["progress"]);
  await store.remove("progress");
  expect(kept.get("progress")).toEqual([progress(1, 2)]);
});

test("progress of which no copy opens is set aside for export before a fresh start replaces it", async () => {
  const cutShort = progress(1).slice(0, -9);
  const { store, told } = storeOver(new Map([["progress", [cutShort]]]));
  expect(await store.readToContinue("progress", open)).toBeUndefined();
  for (const mark of [2, 3, 4]) await store.write("progress", progress(mark));
  expect(told.warnings).toEqual([expect.stringContaining("set aside under Saved games")]);
  const saves = new Saves(store);
  expect(await Promise.all((await saves.list()).map(({ slot }) => saves.exported(slot)))).toEqual([cutShort]);
});

test.each([
  [progress(2).slice(0, -9), "is damaged"],
  [progress(2, 2), "newer version"],
])("a file of progress that cannot be opened is not imported", async (text, reason) => {
  const kept = new Map([["progress", [progress(1)]]]);
  const warn = vi.fn();
  const shell = { store: storeOver(kept).store, messages: { warn }, go: vi.fn(), notify: vi.fn() };
  await importKept(shell, PROGRESS_FORMAT, text);
  expect(warn).toHaveBeenCalledWith("This progress cannot be imported", expect.stringContaining(reason));
  expect(kept.get("progress")).toEqual([progress(1)]);
});
