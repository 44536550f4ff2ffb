import { expect, test, vi } from "vitest";
import { campaignOptionsSchema } from "../../src/campaign/setup.ts";
import { required } from "../../src/core/required.ts";
import { bestSiege, dailyRun, EMPTY_BOOK, withSiege } from "../../src/history/record/book.ts";
import { dailyIsland } from "../../src/history/record/daily.ts";
import { withCampaign } from "../../src/history/record/finish.ts";
import { lockedIn, withLocks } from "../../src/history/record/unlocks.ts";
import { bookOf, withBook, withImported } from "../../src/history/record/which-book.ts";
import { importRecord } from "../../src/web/app/import-stored.ts";
import { Messages } from "../../src/web/app/messages.ts";
import { Records } from "../../src/web/storage/records.ts";
import { basePack, packWith } from "../support/packs.ts";
import { begun, finish, finished, QUICK_FILES, quickPack } from "../support/quick-campaign.ts";
import { storeOver } from "./memory-database.ts";

const won = finished(quickPack).save;
const wonStep = finished(quickPack, { ladder: 1 }, 2).save;
const lost = { ...won, outcome: { won: false, reason: "the home town fell" } };

async function page(kept = new Map<string, string[]>()) {
  const parts = storeOver(kept);
  const records = new Records(parts.store);
  await records.open();
  return { ...parts, kept, records, messages: new Messages(), notify: vi.fn() };
}

test("a conquest is entered with its score, earns its deeds and opens the next step", () => {
  expect(lockedIn(EMPTY_BOOK, quickPack)).toEqual(["crown", "snail"]);
  const book = withCampaign(EMPTY_BOOK, won, quickPack);
  expect(book).toMatchObject({
    runs: [
      { seed: 1, difficulty: "Calm", turns: won.turns, outcome: { won: true }, score: expect.any(Number) },
    ],
    deeds: [{ id: "free", run: book.runs[0]?.id }],
    ladder: 1,
  });
  const options = campaignOptionsSchema.parse({ locked: ["crown", "snail"] });
  expect(withLocks(options, book, quickPack).locked).toEqual(["snail"]);
  expect(withCampaign(book, wonStep, quickPack)).toMatchObject({ ladder: 2, deeds: book.deeds });
});

test("a win on a step that is not open, as from a link, is entered but opens none", () => {
  expect(withCampaign(EMPTY_BOOK, wonStep, quickPack)).toMatchObject({ runs: [{ seed: 2 }], ladder: 0 });
});

test("an unfinished campaign is not entered, and holding out opens nothing", () => {
  expect(withCampaign(EMPTY_BOOK, begun(quickPack).save, quickPack)).toEqual(EMPTY_BOOK);
  const held = finished(quickPack, { victory: { kind: "survive", turns: 1 } }).save;
  expect(withCampaign(EMPTY_BOOK, held, quickPack)).toMatchObject({
    runs: [{ score: 0 }],
    deeds: [],
    ladder: 0,
  });
});

test("without a ladder, a deed of the hardest difficulty can still be done, and no step opens", () => {
  const deeds = [{ id: "hard", name: "Hard", conditions: [{ feat: "ladderStep", min: 0 }] }];
  const pack = packWith({ ...QUICK_FILES, "ladder.json": { steps: [] }, "deeds.json": deeds });
  const book = withCampaign(EMPTY_BOOK, finished(pack).save, pack);
  expect(book).toMatchObject({ deeds: [{ id: "hard" }], ladder: 0 });
});

test("a debug action forfeits the score, the deeds and the step", () => {
  const game = begun(quickPack);
  const commander = required(game.state.world.commanders[0], "commander").id;
  const book = withCampaign(
    EMPTY_BOOK,
    finish(game, { type: "random_encounter", commander }).save,
    quickPack,
  );
  expect(book).toMatchObject({ runs: [{ spoiled: true, outcome: { won: true } }], deeds: [], ladder: 0 });
  expect(book.runs[0]?.score).toBeUndefined();
});

test("a campaign counts once, by its first ending, through repeats and reloads", async () => {
  const first = await page();
  await Promise.all([won, won, wonStep].map((save) => first.records.keepCampaign(save, quickPack)));
  const { records, written } = await page(first.kept);
  await records.keepCampaign(lost, quickPack);
  expect(records.book(quickPack).runs.map(({ outcome }) => outcome.won)).toEqual([true, true]);
  expect(written.bytes).toBe(0);
});

test("the daily island follows from the date, and its first finished try is the one marked", () => {
  const { seed, options } = dailyIsland(quickPack, "2031-04-27");
  expect(dailyIsland(basePack, "2031-04-27").seed).toBe(1179587677);
  expect(dailyIsland(quickPack, "2031-04-28").seed).not.toBe(seed);
  expect(options.locked).toBeUndefined();
  const { save } = finished(quickPack, options, seed);
  const tries = [
    { ...save, startedAt: "2031-04-27T00:00:00.000Z", savedAt: "2031-04-28T09:00:00.000Z" },
    { ...save, startedAt: "2031-04-27T23:59:00.000Z", savedAt: "2031-04-28T01:00:00.000Z" },
    { ...save, startedAt: "2031-04-28T00:00:00.000Z", savedAt: "2031-04-28T00:30:00.000Z" },
    { ...won, startedAt: "2031-04-27T01:00:00.000Z", savedAt: "2031-04-27T02:00:00.000Z" },
  ];
  const book = tries.reduce((kept, each) => withCampaign(kept, each, quickPack), EMPTY_BOOK);
  expect(book.runs.map(({ daily }) => daily)).toEqual([undefined, undefined, "2031-04-27", "2031-04-27"]);
  expect(dailyRun(book, "2031-04-27")?.endedAt).toBe("2031-04-28T01:00:00.000Z");
});

test("each pack has its own book, which follows its edits, and one of levels alone shares the base's", () => {
  const record = withBook({ books: [] }, withSiege(bookOf({ books: [] }, quickPack), "Orcs", 7));
  const both = withBook(record, withSiege(bookOf(record, basePack), "Orcs", 3));
  const packs = [
    quickPack,
    packWith({ ...QUICK_FILES, "ladder.json": { steps: [] }, "story.json": {} }),
    packWith({ "island_traits.json": [{ id: "bog", name: "Bog" }] }),
    basePack,
    packWith({ "levels/one.json": { max_moves: 9, target_score: 100 } }),
  ];
  expect(packs.map((pack) => bestSiege(bookOf(both, pack), "Orcs"))).toEqual([7, 7, undefined, 3, 3]);
});

test("an import merges, however often, and keeps the best of each siege", async () => {
  const [here, there] = [await page(), await page()];
  await here.records.keepCampaign(won, quickPack);
  await here.records.change(quickPack, (book) => withSiege(withSiege(book, "Orcs", 9), "Beasts", 1));
  await there.records.keepCampaign(lost, quickPack);
  await there.records.keepCampaign(wonStep, quickPack);
  await there.records.change(quickPack, (book) => withSiege(withSiege(book, "Orcs", 2), "Beasts", 5));
  const file = required(await there.records.exported(), "export");
  await importRecord(here, file);
  await importRecord(here, file);
  const book = (await page(here.kept)).records.book(quickPack);
  expect(book.runs.map(({ outcome }) => outcome.won)).toEqual([true, true]);
  expect([book.ladder, bestSiege(book, "Orcs"), bestSiege(book, "Beasts")]).toEqual([2, 9, 5]);
});

test("the books of packs that have grown alike stay apart through an import", () => {
  const bookWith = (marks: number[], score: number) => withSiege({ ...EMPTY_BOOK, marks }, "Orcs", score);
  const record = { books: [bookWith([1, 2, 3], 4), bookWith([1, 2], 9)] };
  expect(withImported({ books: [] }, record)).toEqual(record);
  expect(withImported(record, record)).toEqual(record);
});

test.each([
  ['{"encroach":"record","version":1,"books":[{"runs":3}]}', "damaged"],
  ['{"encroach":"record","version":1,"boo', "damaged"],
  ['{"encroach":"record","version":2,"books":[]}', "newer version"],
])("importing %s is refused, and changes nothing", async (text, why) => {
  const here = await page();
  await here.records.keepCampaign(won, quickPack);
  const before = here.kept.get("record");
  await importRecord(here, text);
  expect(here.messages.warning.value?.lines[0]).toContain(why);
  expect(here.kept.get("record")).toBe(before);
});

test("a stored record of a newer version is left untouched", async () => {
  const newer = ['{"encroach":"record","version":2,"shelves":[]}'];
  const { records, kept, told } = await page(new Map([["record", newer]]));
  expect(records.refusal.value).toContain("newer version");
  await records.keepCampaign(won, quickPack);
  expect(kept.get("record")).toBe(newer);
  expect(told.fault).toContain("newer version");
});

test("storage that is cleared during play loses no earlier run", async () => {
  const { records, kept } = await page();
  await records.keepCampaign(won, quickPack);
  kept.clear();
  await records.keepCampaign(wonStep, quickPack);
  expect((await page(kept)).records.book(quickPack).runs).toHaveLength(2);
});
