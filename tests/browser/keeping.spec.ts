import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { zipPack } from "../../src/content/zip.ts";
import { fixtureText } from "../stored/released.ts";
import { asStoredByVersion1 } from "../stored/version-1-records.ts";
import { battleControl, beginSiege } from "./drivers/battle.ts";
import { switchOffAffairs } from "./drivers/campaign.ts";
import { dropFile } from "./drivers/puzzle.ts";
import { expectAccessible, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function beginCampaign(page: Page): Promise<void> {
  await button(page, "New campaign").click();
  await switchOffAffairs(page);
  await button(page, "Begin").click();
  await expectTurn(page, 1);
}

async function expectTurn(page: Page, turn: number): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Turn ${turn}`);
}

async function endTurn(page: Page, next: number): Promise<void> {
  await button(page, /^End turn/).click();
  await expectTurn(page, next);
}

/** The stored copies under `key`, newest first, after putting `records` into the database. */
function storedCopies(page: Page, key: string, records: [string, string[]][] = []): Promise<string[]> {
  return page.evaluate(
    async (given) => {
      const answer = <Value>(request: IDBRequest<Value>) =>
        new Promise<Value>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const opening = indexedDB.open("encroach", 1);
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("kept"));
      const database = await answer(opening);
      const table = database.transaction("kept", "readwrite").objectStore("kept");
      for (const [name, copies] of given.records) table.put(copies, name);
      const copies = await answer(table.get(given.key));
      await answer(database.transaction("kept").objectStore("kept").count());
      database.close();
      return copies;
    },
    { key, records },
  );
}

/** The same of the game in the address, after putting `replacement` in their place. */
function copiesOfGame(page: Page, replacement?: string[]): Promise<string[]> {
  const key = new URL(page.url()).hash.replace("#game/", "save/");
  return storedCopies(page, key, replacement && [[key, replacement]]);
}

/** At the game's address, so with its storage, but without the game. */
async function openBlankPage(page: Page): Promise<void> {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("blank");
}

/** Keeps the database busy for as long as the page lives. */
function stallDatabase(): Promise<void> {
  return new Promise((stalled) => {
    const opening = indexedDB.open("encroach");
    opening.addEventListener("success", () => {
      const table = opening.result.transaction("kept", "readwrite").objectStore("kept");
      const again = () => table.count().addEventListener("success", again);
      again();
      stalled();
    });
  });
}

async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);
  return readFileSync(await download.path(), "utf8");
}

async function openFile(page: Page, text: string): Promise<void> {
  await button(page, "Saved games").click();
  await page
    .getByLabel("Open a save")
    .setInputFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("a damaged save falls back on the one before and says so; a newer one is refused and left alone", async ({
  page,
}) => {
  await page.goto("?seed=1");
  await beginCampaign(page);
  await endTurn(page, 2);
  await endTurn(page, 3);
  const [newest = "", ...older] = await copiesOfGame(page);
  await copiesOfGame(page, [newest.slice(0, 999), ...older]);
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("An earlier copy was opened instead.");
  await button(page, "OK").click();
  await expectTurn(page, 2);

  const key = new URL(page.url()).hash.replace("#game/", "save/");
  const fromTheFuture = await copiesOfGame(page, [newest.replace('"version":2', '"version":99'), ...older]);
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("comes from a newer version");
  expect(await storedCopies(page, key)).toEqual(fromTheFuture);
});

test("a second tab waits, and takes over from where the first stopped", async ({ page, context }) => {
  await page.goto("?seed=1");
  await beginCampaign(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole("heading")).toHaveText("Encroach is open in another tab");
  await endTurn(page, 2);
  await button(second, "Play here instead").click();
  await expectTurn(second, 2);
  await expect(page.getByRole("heading")).toHaveText("Encroach is open in another tab");
});

test("without a lock, as on plain http, the tab that is behind stops", async ({ page, context }) => {
  await context.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await page.goto("?seed=1");
  await beginCampaign(page);
  const second = await context.newPage();
  await second.goto(page.url());
  for (const turn of [2, 3]) await endTurn(second, turn);
  await button(page, /^End turn/).click();
  await button(page, "Play here instead").click();
  await expectTurn(page, 3);
});

test("a full store is told at once, leaving is asked about, and its export opens beside the other campaigns", async ({
  page,
}) => {
  await page.goto("?seed=1");
  await beginCampaign(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await endTurn(page, 2);
  await expect(page.getByRole("alert")).toContainText("This browser's storage is full.");
  const exported = await downloaded(page, "Export");

  const asked = page.waitForEvent("dialog").then((question) => question.accept());
  await page.goto("./");
  await asked;
  await openFile(page, exported);
  await expectTurn(page, 2);
  await button(page, "Menu").click();
  await expectAccessible(page);
  await button(page, "Title screen").click();
  await button(page, "Saved games").click();
  await expect(page.getByRole("listitem")).toHaveText([/1 turn played/, /1 turn played · Conquest · Seed 1/]);
  await expectAccessible(page);
});

test("a move outlives a reload that its write does not, and a database cleared in mid-siege", async ({
  page,
  context,
}) => {
  const expectRound = (round: number) =>
    expect(page.getByRole("heading", { level: 1 })).toContainText(`Round ${round}`);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.askedToPersist = true;
      return true;
    };
  });
  const askedToPersist = () => page.evaluate(() => "askedToPersist" in sessionStorage);
  await page.goto("?seed=1");
  await expect(button(page, "Siege")).toBeVisible();
  expect(await askedToPersist()).toBe(false);
  await beginSiege(page);
  await expect.poll(askedToPersist).toBe(true);

  await page.evaluate(stallDatabase);
  await battleControl(page, "end-round").click();
  await page.reload();
  await expectRound(1);

  const tools = await context.newCDPSession(page);
  await tools.send("Storage.clearDataForOrigin", {
    origin: new URL(page.url()).origin,
    storageTypes: "indexeddb",
  });
  await battleControl(page, "end-round").click();
  if (await button(page, /anyway/).isVisible()) await button(page, /anyway/).click();
  await expectRound(2);
  await expect.poll(async () => (await copiesOfGame(page))?.length).toBe(1);
  await page.reload();
  await expectRound(2);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a database that does not answer holds up the start only for a while", async ({ page, context }) => {
  const other = await context.newPage();
  await openBlankPage(other);
  await storedCopies(other, "progress");
  await other.evaluate(stallDatabase);
  await page.clock.install();
  await page.goto("./");
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(10_000);
    await expect(button(page, "New campaign")).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 20_000 });
  await expect(page.getByRole("alert")).toContainText("Not saved.");
});

test("what 0.1.0 left in a browser opens, and its stars can be exported and imported", async ({ page }) => {
  const progress = fixtureText("progress-v1");
  await openBlankPage(page);
  await storedCopies(page, "progress", [
    ...["campaign-undo-v1", "puzzle-undo-v1"].flatMap((name) => asStoredByVersion1(name).records),
    ["progress", [progress]],
    ["draft", [fixtureText("draft-v1")]],
  ]);
  const settings = {
    speed: "instant",
    reducedMotion: true,
    sound: false,
    volume: 0.3,
    guided: false,
    learned: ["move"],
  };
  await page.evaluate((text) => localStorage.setItem("encroach-settings", text), JSON.stringify(settings));
  await page.goto("./");
  await button(page, "New campaign").waitFor();
  expect(await button(page, /^Continue/).isVisible()).toBe(true);
  expect(await page.evaluate(() => JSON.parse(localStorage["encroach-settings"]))).toMatchObject(settings);

  await button(page, "Saved games").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
  expect(await downloaded(page, "Export trail stars")).toBe(progress);
  await page
    .getByRole("listitem")
    .filter({ hasText: "campaign" })
    .getByRole("button", { name: "Open" })
    .click();
  await expectTurn(page, 22);

  await page.goto("./");
  await openFile(page, fixtureText("puzzle-undo-v1"));
  await expect(page.getByText("Puzzle trail")).toBeVisible();
  await dropFile(page, "stars.json", JSON.stringify({ ...JSON.parse(progress), trails: [] }));
  await button(page, /^Replace$/).click();
  await expect(page.getByRole("log")).toContainText("The progress was imported.");
  const [imported, replaced] = await storedCopies(page, "progress");
  expect(imported).toContain('"trails":[]');
  expect(replaced).toContain("level_01");
});

test("a dropped folder is redirected, levels keep a game each and show warnings, and a zip stays until removed", async ({
  page,
}) => {
  const title = page.getByRole("heading", { level: 1 });
  await page.goto("./");
  await expect(title).toHaveText("Encroach");
  const tools = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve("packs/base")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await tools.send("Input.dispatchDragEvent", { type, x: 900, y: 400, data });
  await expect(page.getByRole("dialog", { name: "base is a folder" })).toContainText(
    "Drop it in the workshop",
  );
  await button(page, "OK").click();
  await dropFile(page, "a.json", '{ "title": "Ash", "max_moves": 9, "layuot": [] }');
  await expect(page.getByRole("dialog")).toContainText(/a\.json:1:\d+: warning.*layuot/);
  await button(page, "OK").click();
  await expect(title).toHaveText("Ash");
  await dropFile(page, "b.json", '{ "title": "Birch", "max_moves": 9 }');
  await expect(title).toHaveText("Birch");

  await dropFile(
    page,
    "grove.zip",
    zipPack(new Map([["c.json", Buffer.from('{ "title": "Cedar", "max_moves": 9 }')]])),
  );
  await expect.poll(() => storedCopies(page, "zip")).toHaveLength(1);
  await page.reload();
  await expect(page.getByRole("navigation")).toContainText("New games use grove.zip");
  await button(page, "Saved games").click();
  await expect(page.getByRole("listitem")).toHaveText([/Puzzle b/, /Puzzle a/]);
  await page.keyboard.press("Escape");
  await button(page, "Puzzle trail").click();
  await expect(button(page, /Cedar/).first()).toBeVisible();
  await page.goBack();
  await button(page, "Remove").click();
  await page.reload();
  await button(page, "Puzzle trail").click();
  await expect(button(page, /^Level 2,/)).toBeAttached();
});

test("a game's replay steps and scrubs, and names where it diverges", async ({ page }) => {
  await page.goto("?seed=1");
  await beginCampaign(page);
  for (const turn of [2, 3, 4]) await endTurn(page, turn);
  await button(page, "Menu").click();
  const replay = JSON.parse(await downloaded(page, "Replay"));
  await button(page, "Title screen").click();

  replay.steps[2].hash = "0";
  await openFile(page, JSON.stringify(replay));
  await expect(page.getByRole("region", { name: "Replay" })).toContainText("diverges at action 3");
  await expectTurn(page, 3);
  await page.getByRole("slider").fill("0");
  await expectTurn(page, 1);
  await button(page, "Step forward").click();
  await expectTurn(page, 2);
  await expectAccessible(page);
});
