import { expect, test, vi } from "vitest";
import { greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { packFromSources } from "../../src/content/load-pack.ts";
import type { Pack } from "../../src/content/pack.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { newSave } from "../../src/history/game.ts";
import { campaignMode, withMode } from "../../src/history/mode.ts";
import { SAVE_FORMAT, type Save } from "../../src/history/save.ts";
import { parseStored } from "../../src/history/stored-format.ts";
import type { Records } from "../../src/web/storage/database.ts";
import type { Saves } from "../../src/web/storage/saves.ts";
import { originOf, slotFor, slotForImport, slotForRestart } from "../../src/web/storage/slots.ts";
import { CAMPAIGN, newGame, PUZZLE, SIEGE, saveAfter } from "../history/support.ts";
import { basePack } from "../support/packs.ts";
import { storeOver } from "./memory-database.ts";
import { fixturesOf, fixtureText } from "./released.ts";
import { asStoredByVersion1 } from "./version-1-records.ts";

const siege = saveAfter(SIEGE, 2);
const slot = slotFor(siege, "title");

async function withSiege(save = siege) {
  const kept: Records = new Map([["content/unused", ["text"]]]);
  const tab = storeOver(kept);
  await tab.saves.autosaver(slot, basePack)(save);
  return { kept, ...tab };
}

async function saveIn(saves: Saves, at: string): Promise<Save> {
  const opened = required(await saves.open(at), "save");
  if (opened.refused) throw new Error(opened.message);
  return opened.value.save;
}

const withOwnLevel = (moves: number): Pack =>
  packFromSources({
    ...basePack.sources,
    pack: [{ file: `${PUZZLE.level}.json`, text: `{"max_moves":${moves}}` }],
  });

const campaign = saveAfter(CAMPAIGN, 400);

/** A game whose logs are as long as wanted, and otherwise the same. */
function lengthened(length: number): Save {
  const log = <Entry>(entries: readonly Entry[]) =>
    Array.from({ length }, (_, index) => required(entries[index % 5], "entry"));
  return { ...campaign, steps: log(campaign.steps), chronicle: log(campaign.chronicle), undoPoints: [] };
}

test("clean-up drops only the content and pages that no save uses, and deleting a save drops its pages", async () => {
  const { kept, saves } = await withSiege(lengthened(120));
  const pages = () => [...kept.keys()].filter((key) => key.startsWith("page/"));
  const own = pages();
  kept.set("page/0123456789abcdef/steps-0", ["[]"]);
  await saves.cleanUp();
  expect(own).toHaveLength(4);
  expect([...kept.keys()].sort()).toEqual([
    `content/${basePack.hash}`,
    ...own.sort(),
    "revision",
    `save/${slot}`,
  ]);
  await saves.remove(slot);
  expect(pages()).toEqual([]);
});

test.each(["keys", "copies"] as const)(
  "clean-up keeps a save's content when reading %s fails",
  async (call) => {
    const { kept, database, saves } = await withSiege();
    const listing = vi.spyOn(database, call).mockRejectedValue(new Error("Lost the connection"));
    if (call === "keys") listing.mockResolvedValueOnce([...kept.keys()]);
    await saves.cleanUp();
    expect(kept.has(`content/${basePack.hash}`)).toBe(true);
  },
);

test("a hundred autosaves write no more late in a game than early, and it opens and exports whole", async () => {
  const { saves, written } = storeOver(new Map());
  const autosave = saves.autosaver(slot, basePack);
  async function bytesFrom(length: number): Promise<number> {
    for (const earlier of [2, 1]) await autosave(lengthened(length - earlier));
    written.bytes = 0;
    for (let more = 0; more < 100; more++) await autosave(lengthened(length + more));
    return written.bytes;
  }
  const early = await bytesFrom(100);
  expect(await bytesFrom(5000)).toBeLessThan(1.01 * early);
  expect(await saveIn(saves, slot)).toEqual(lengthened(5099));
  const exported = parseStored(SAVE_FORMAT, await saves.exported(slot));
  expect(exported).toEqual({ value: { ...lengthened(5099), sources: basePack.sources } });
});

test("through orders and undos, every kept copy opens as the save that it was", async () => {
  const kept: Records = new Map();
  const { saves } = storeOver(kept);
  const autosave = saves.autosaver(slot, basePack);
  const mode = campaignMode(basePack, CAMPAIGN);
  const [game, bot, random] = [newGame(mode), greedyCampaignBot(), createRandom(1, "bot")];
  const history = Array.from({ length: 320 }, (_, action) => {
    if (action % 5 > 2 && !game.undoRefusal) game.undo();
    else game.play(bot(mode.rules.view(game.state), random));
    return game.save;
  });
  expect(game.save.steps.length).toBeGreaterThan(100);
  expect(game.save.undosUsed).toBeGreaterThan(5);
  for (const [index, save] of history.entries()) {
    await autosave(save);
    const oldest = kept.get(`save/${slot}`)?.[2];
    if (oldest === undefined) continue;
    const [listed] = await storeOver(new Map(kept).set(`save/${slot}`, ["{", oldest])).saves.list();
    expect(listed?.opened).toEqual({ value: history[index - 2] });
  }
});

test("entries that an undo can take back stay out of the pages", async () => {
  const { saves } = storeOver(new Map());
  const autosave = saves.autosaver(slot, basePack);
  await autosave({ ...lengthened(52), undoPoints: [{ state: campaign.state, steps: 48, chronicle: 48 }] });
  await autosave(lengthened(48));
  expect(await saveIn(saves, slot)).toEqual(lengthened(48));
});

test("a save that has lost a page is called damaged", async () => {
  const { kept, saves } = await withSiege(lengthened(60));
  kept.delete(
    required(
      [...kept.keys()].find((key) => key.endsWith("steps-0")),
      "page",
    ),
  );
  expect(await saves.open(slot)).toMatchObject({
    message: expect.stringContaining("a page of its steps is missing"),
  });
});

test.each(fixturesOf("save"))(
  "%s opens whole as version 1 left it in a browser, and once saved again",
  async (name) => {
    const { slot: old, records } = asStoredByVersion1(name);
    const { store, saves } = storeOver(new Map(records));
    await store.open();
    await saves.cleanUp();
    const whole = parseStored(SAVE_FORMAT, fixtureText(name));
    if (whole.refused) throw new Error(whole.message);
    const { sources, ...save } = whole.value;
    expect(await saveIn(saves, old)).toEqual(save);
    await saves.autosaver(old, packFromSources(required(sources, "content")))(save);
    expect(await saveIn(saves, old)).toEqual(save);
  },
);

test.each([
  ["siege-v1", "title"],
  ["puzzle-undo-v1", "trail"],
] as const)("%s is resumed over a changed base, but not in another pack", async (name, origin) => {
  const { slot: old, records } = asStoredByVersion1(name);
  const { saves } = storeOver(new Map(records));
  const save = await saveIn(saves, old);
  const { pack } = JSON.parse(fixtureText(name)).sources;
  const resumedIn = async (pack: Pack) =>
    (await saves.unfinished(slotFor({ ...save, content: pack.hash }, origin), pack))?.slot;
  expect(
    await resumedIn({ ...basePack, sources: { ...basePack.sources, pack }, hash: "0123456789abcdef" }),
  ).toBe(old);
  expect(await resumedIn(withOwnLevel(9))).toBeUndefined();
});

test("two dropped levels have a slot each, even under one name", () => {
  const [first, second] = [9, 10].map((moves) =>
    slotFor(
      withMode(withOwnLevel(moves), PUZZLE, (mode) => newSave(mode, 1)),
      "file",
    ),
  );
  expect(first).not.toBe(second);
});

test("an imported level is on the trail only if it is of the page's pack", () => {
  const level = saveAfter(PUZZLE, 1);
  expect(originOf(slotForImport(level, { ...basePack, hash: "older base" }, basePack))).toBe("trail");
  expect(originOf(slotForImport(level, withOwnLevel(9), basePack))).toBe("title");
  expect(originOf(slotForImport(siege, basePack, basePack))).toBe("title");
});

test("a save from a newer version is exported with its content, so that it opens there", async () => {
  const { kept, saves } = await withSiege();
  const newer = { encroach: "save", version: 99, ...siege };
  kept.set(`save/${slot}`, [JSON.stringify(newer)]);
  expect(JSON.parse(await saves.exported(slot))).toEqual({ ...newer, sources: basePack.sources });
});

test("a siege whose content is gone is set aside when a new one takes its slot", async () => {
  const { kept, saves } = await withSiege();
  kept.delete(`content/${basePack.hash}`);
  expect(await saves.unfinished(slot, basePack)).toBeUndefined();
  await saves.autosaver(slot, basePack)(saveAfter(SIEGE, 0));
  const steps = (await saves.list()).map(({ opened }) => !opened.refused && opened.value.steps.length);
  expect(steps.sort()).toEqual([0, 2]);
});

test("restarting an imported siege leaves the player's own alone, and a campaign is never replaced", () => {
  expect(slotForRestart(siege, `${slot}-imported`)).toBe(`${slot}-imported`);
  expect(slotForRestart(saveAfter(CAMPAIGN, 0), "title/campaign-1-1")).not.toBe("title/campaign-1-1");
});
