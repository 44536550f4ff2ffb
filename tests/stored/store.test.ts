import { expect, test, vi } from "vitest";
import { PROGRESS_FORMAT } from "../../src/history/progress.ts";
import { parseStored } from "../../src/history/stored-format.ts";
import { importStored } from "../../src/web/app/import-stored.ts";
import { Messages } from "../../src/web/app/messages.ts";
import { storeOver } from "./memory-database.ts";

const open = (text: string) => parseStored(PROGRESS_FORMAT, text);

function progress(mark: number, version = 1): string {
  const trail = { marks: [mark], wins: [], spent: { hammer: 0, bomb: 0, shuffle: 0 } };
  return JSON.stringify({ encroach: "progress", version, trails: [trail] });
}

test("the last three copies are kept, and what a full store refused goes in with the next write", async () => {
  const kept = new Map<string, string[]>();
  const { store, database, told } = storeOver(kept);
  for (const mark of [1, 2, 3]) await store.write("progress", progress(mark));
  vi.spyOn(database, "update").mockRejectedValueOnce(new DOMException("", "QuotaExceededError"));
  await store.write("progress", progress(4));
  expect(told.fault).toBe("This browser's storage is full.");
  await store.write("other", "text");
  expect(kept.get("progress")).toEqual([progress(4), progress(3), progress(2)]);
  expect(told.fault).toBeUndefined();
});

test("a picture that is too large to keep is not listed, and is not tried again at each move of a game", async () => {
  const kept = new Map<string, string[]>();
  const { store, saves, database, told } = storeOver(kept);
  const { update } = database;
  const updates = vi.spyOn(database, "update").mockImplementation(async (keys, change) => {
    if (keys.includes("draft-picture/a")) throw new DOMException("", "QuotaExceededError");
    await update(keys, change);
  });
  await store.write("draft-picture/a", "vast".repeat(100_000));
  await store.write("save/title/siege", "small");
  expect(kept.get("save/title/siege")).toEqual(["small"]);
  expect(updates).toHaveBeenCalledTimes(2);
  expect((await saves.list()).map(({ slot }) => slot)).toEqual(["title/siege"]);
  expect(told.fault).toBe("This browser's storage is full.");
  await store.remove("draft-picture/a");
  updates.mockRestore();
  await store.write("draft", "smaller");
  expect(told.fault).toBeUndefined();
});

test("of two tabs without a lock, the one that is behind stops and overwrites nothing", async () => {
  const kept = new Map([["progress", [progress(1)]]]);
  const [first, second] = [storeOver(kept), storeOver(kept)];
  await Promise.all([first.store.open(), second.store.open()]);
  await first.store.write("progress", progress(2));
  await second.store.write("progress", progress(3));
  await second.store.remove("progress");
  await first.store.write("progress", progress(4));
  expect(kept.get("progress")).toEqual([progress(4), progress(2), progress(1)]);
  expect([first.told.overtaken, second.told.overtaken]).toEqual([undefined, true]);
});

test("what the page has read or written is put back when the database is cleared under it", async () => {
  const kept = new Map([["progress", [progress(1)]]]);
  const { store } = storeOver(kept);
  await store.read("progress", open);
  await store.write("content/a", "rules");
  kept.clear();
  await store.write("save/title/siege", "game");
  expect(Object.fromEntries(kept)).toMatchObject({
    progress: [progress(1)],
    "content/a": ["rules"],
    "save/title/siege": ["game"],
  });
});

test.each([
  ["finishes its writes", false, progress(2)],
  ["is ignored once another tab has written", true, progress(3)],
])("the journal of a closed page %s", async (_, overtaken, expected) => {
  const kept = new Map<string, string[]>();
  const closed = storeOver(kept);
  await closed.store.write("progress", progress(1));
  vi.spyOn(closed.database, "update").mockReturnValue(new Promise(() => {}));
  void closed.store.write("progress", progress(2));
  if (overtaken) await storeOver(kept).store.write("progress", progress(3));
  await storeOver(kept).store.open(closed.store.journal());
  expect(kept.get("progress")?.[0]).toBe(expected);
});

test("what could not be read is not replaced by a fresh start, and the player is told", async () => {
  const kept = new Map([["progress", [progress(1)]]]);
  const { store, database, told } = storeOver(kept);
  vi.spyOn(database, "copies").mockRejectedValueOnce(new Error("Lost the connection"));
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
  const { store, database } = storeOver(kept);
  vi.spyOn(database, "copies").mockRejectedValueOnce(new Error("Lost the connection"));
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
  const { store, saves, told } = storeOver(new Map([["progress", [cutShort]]]));
  expect(await store.readToContinue("progress", open)).toBeUndefined();
  for (const mark of [2, 3, 4]) await store.write("progress", progress(mark));
  expect(told.warnings).toEqual([expect.stringContaining("set aside under Saved games")]);
  expect(await Promise.all((await saves.list()).map(({ slot }) => saves.exported(slot)))).toEqual([cutShort]);
});

test.each([
  [progress(2).slice(0, -9), "is damaged"],
  [progress(2, 2), "newer version"],
])("a file of progress that cannot be opened is not imported", (text, reason) => {
  const kept = new Map([["progress", [progress(1)]]]);
  const messages = new Messages();
  importStored(
    { store: storeOver(kept).store, messages, go: vi.fn(), notify: vi.fn() },
    PROGRESS_FORMAT,
    text,
  );
  expect(messages.warning.value?.lines).toEqual([expect.stringContaining(reason)]);
  expect(messages.question.value).toBeUndefined();
  expect(kept.get("progress")).toEqual([progress(1)]);
});
