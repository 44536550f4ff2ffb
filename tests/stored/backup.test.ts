import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { zipPack } from "../../src/content/zip.ts";
import { required } from "../../src/core/required.ts";
import { parseBackup, type StoredBackup } from "../../src/history/backup.ts";
import { BLANK_DRAFT } from "../../src/history/draft-format.ts";
import { Game } from "../../src/history/game.ts";
import { puzzleMode } from "../../src/history/mode.ts";
import { PROGRESS_FORMAT, type Trail } from "../../src/history/progress.ts";
import { bestSiege, withSiege } from "../../src/history/record/book.ts";
import type { Save } from "../../src/history/save.ts";
import { formatStored } from "../../src/history/stored-format.ts";
import { ZIP_FORMAT } from "../../src/history/zip-format.ts";
import { type Settings, settingsSchema } from "../../src/web/app/settings.ts";
import { makeBackup } from "../../src/web/backup/make-backup.ts";
import { restoreBackup } from "../../src/web/backup/restore-backup.ts";
import type { Records as Kept } from "../../src/web/storage/database.ts";
import { Records } from "../../src/web/storage/records.ts";
import { DraftStore } from "../../src/web/workshop/draft/draft-store.ts";
import { CAMPAIGN, PUZZLE, playAtRandom, saveAfter } from "../history/support.ts";
import { basePack, filesOf } from "../support/packs.ts";
import { storeOver } from "./memory-database.ts";
import { fixtureText } from "./released.ts";

vi.stubGlobal("matchMedia", () => ({ matches: false }));

const campaign = saveAfter(CAMPAIGN, 150);
const puzzle = saveAfter(PUZZLE, 1);
const playedOn = playAtRandom(new Game(puzzleMode(basePack, PUZZLE), puzzle), 1).save;
const PICTURE = Uint8Array.of(137, 80, 0, 255);

function browser(settings: Partial<Settings> = {}) {
  const kept: Kept = new Map();
  const parts = storeOver(kept);
  return {
    ...parts,
    kept,
    records: new Records(parts.store),
    settings: signal(settingsSchema.parse(settings)),
  };
}

type Browser = ReturnType<typeof browser>;

async function fill({ store, records }: Browser, name: string, wins: Trail["wins"], hammer: number) {
  const trails = [{ marks: [], wins, spent: { hammer, bomb: 0, shuffle: 0 } }];
  await store.write("progress", formatStored(PROGRESS_FORMAT, { trails }));
  await records.change(basePack, (book) => withSiege(book, name, 7));
  const files = filesOf({ [`${name}.json`]: { max_moves: 9 }, "textures/a.png": PICTURE });
  const drafts = new DraftStore(store);
  await drafts.storePictures(files);
  await drafts.save({ ...BLANK_DRAFT, name, files, undo: [], redo: [] });
  const base64 = Buffer.from(zipPack(files)).toString("base64");
  await store.write("zip", formatStored(ZIP_FORMAT, { name: `${name}.zip`, base64 }));
}

const old = browser({ speed: "fast", volume: 0.2, learned: ["law"] });
await fill(old, "old", [{ level: "one", stars: 3, score: 10 }], 1);
await old.saves.autosaver("title/campaign", basePack)(campaign);
await old.saves.autosaver("trail/level", basePack)(puzzle);
const text = await makeBackup(old);

async function restore(into: Browser, file = text): Promise<string> {
  const backup = parseBackup(file);
  if (backup.refused) throw new Error(backup.message);
  return (await restoreBackup(into, backup.value)).join(" ");
}

async function saveIn({ saves }: Browser, slot: string): Promise<Save | undefined> {
  const opened = await saves.open(slot);
  return opened?.refused ? undefined : opened?.value.save;
}

const edited = (changes: object) => JSON.stringify({ ...JSON.parse(text), ...changes });
const newest = ({ kept }: Browser) =>
  [...kept].flatMap(([key, copies]) => (key === "revision" ? [] : [[key, copies[0]]]));

test("an empty browser gets back all that the other had", async () => {
  expect([...old.kept.keys()].map((key) => key.split("/")[0])).toEqual(
    expect.arrayContaining(["page", "draft-picture"]),
  );
  const fresh = browser();
  expect(await restore(fresh)).toContain("2 saved games came back");
  expect(await saveIn(fresh, "title/campaign")).toEqual(campaign);
  expect((await new DraftStore(fresh.store).load()).state.files.get("textures/a.png")).toEqual(PICTURE);
  expect(parseBackup(await makeBackup(fresh))).toEqual(parseBackup(text));
  expect(JSON.parse(text).contents).toHaveLength(1);
});

test("a browser in use keeps all that it has, and a second restore changes nothing", async () => {
  const used = browser({ speed: "slow", learned: ["build"] });
  const wins = [
    { level: "one", stars: 1, score: 99 },
    { level: "two", stars: 2, score: 5 },
  ];
  await fill(used, "new", wins, 0);
  const other = { ...puzzle, seed: 9 };
  await used.saves.autosaver("trail/level", basePack)(other);
  const before = ["draft", "zip"].map((key) => used.kept.get(key));

  expect(await restore(used)).toMatch(/draft “old” is under Saved games.*old\.zip is under Saved games/);
  expect([await saveIn(used, "trail/level"), await saveIn(used, "trail/level-2")]).toEqual([other, puzzle]);
  expect(JSON.parse(required(used.kept.get("progress")?.[0], "progress")).trails).toMatchObject([
    { wins: [{ level: "one", stars: 3, score: 99 }, wins[1]], spent: { hammer: 1 } },
  ]);
  expect(["old", "new"].map((name) => bestSiege(used.records.book(basePack), name))).toEqual([7, 7]);
  expect(["draft", "zip"].map((key) => used.kept.get(key))).toEqual(before);
  const { draft, zip } = JSON.parse(text);
  const { setAside }: StoredBackup = JSON.parse(await makeBackup(used));
  expect(setAside.map((each) => JSON.parse(each))).toEqual([JSON.parse(draft), JSON.parse(zip)]);
  expect(used.settings.value).toMatchObject({ speed: "slow", volume: 0.2, learned: ["build", "law"] });

  const once = newest(used);
  expect(await restore(used)).toContain("already had 2 saved games");
  expect(newest(used)).toEqual(once);
});

test("of one game, the copy that has gone further is the one that stays", async () => {
  const [ahead, behind] = [browser(), browser()];
  await ahead.saves.autosaver("trail/level", basePack)(playedOn);
  await behind.saves.autosaver("trail/level", basePack)(puzzle);
  await restore(behind, await makeBackup(ahead));
  await restore(ahead);
  for (const each of [ahead, behind]) {
    expect(await each.store.keys("save/trail")).toEqual(["save/trail/level"]);
    expect(await saveIn(each, "trail/level")).toEqual(playedOn);
  }
});

test("a game that was restored beside another is brought further there, by one copy only", async () => {
  const [used, ahead] = [browser(), browser()];
  const other = { ...puzzle, seed: 9 };
  await used.saves.autosaver("trail/level", basePack)(other);
  await restore(used);
  const parted = { ...playedOn, steps: [...puzzle.steps, { action: null, hash: "another way" }] };
  await ahead.saves.autosaver("trail/level", basePack)(playedOn);
  await ahead.saves.autosaver("trail/level-2", basePack)(parted);
  await restore(used, await makeBackup(ahead));
  const slots = (await used.store.keys("save/trail")).sort().map((key) => key.slice("save/".length));
  expect(await Promise.all(slots.map((slot) => saveIn(used, slot)))).toEqual([other, playedOn, parted]);
});

test("a backup mends a save whose content was lost, and leaves one from a newer version alone", async () => {
  const hurt = browser();
  await hurt.saves.autosaver("trail/level", basePack)(puzzle);
  hurt.kept.delete(`content/${basePack.hash}`);
  const newer = '{"encroach":"save","version":99}';
  hurt.kept.set("save/title/campaign", [newer]);
  await restore(hurt, edited({ games: JSON.parse(text).games.reverse() }));
  expect(await saveIn(hurt, "trail/level")).toEqual(puzzle);
  expect(hurt.kept.get("save/title/campaign")).toEqual([newer]);
  expect(await saveIn(hurt, "title/campaign-2")).toEqual(campaign);
  // What cannot be opened is carried along, and does not stop the rest.
  expect(parseBackup(await makeBackup(hurt))).toMatchObject({
    value: { games: [{}, {}], setAside: [newer] },
  });
});

test("parts from 0.1.0 go through their migrations", async () => {
  const { sources, ...save } = JSON.parse(fixtureText("campaign-undo-v1"));
  const fresh = browser();
  await restore(
    fresh,
    edited({
      games: [{ slot: "title/old", save: JSON.stringify(save), content: 0 }],
      contents: [JSON.stringify({ encroach: "content", version: 1, ...sources })],
      draft: fixtureText("draft-v1"),
      progress: fixtureText("progress-v1"),
    }),
  );
  expect((await saveIn(fresh, "title/old"))?.steps).toHaveLength(save.steps.length);
  expect((await new DraftStore(fresh.store).load()).state.files.size).toBeGreaterThan(0);
});

test.each([
  ["is cut off", text.slice(0, -20), "damaged"],
  ["is newer", edited({ version: 2 }), "newer"],
  ["has a newer part", edited({ record: '{"encroach":"record","version":9}' }), "newer"],
  ["has a damaged part", edited({ progress: '{"encroach":"progress","version":1}' }), "damaged"],
  ["has a part in the wrong place", edited({ draft: JSON.parse(text).zip }), "damaged"],
  ["has a part that is not known", edited({ Progress: "" }), "damaged"],
  ["lacks a game's content", edited({ contents: [] }), "damaged"],
  ["has a broken zip", edited({ zip: formatStored(ZIP_FORMAT, { name: "a", base64: "AAAA" }) }), "damaged"],
])("a backup that %s is refused whole", (_how, file, refused) => {
  expect(parseBackup(file).refused).toBe(refused);
});
