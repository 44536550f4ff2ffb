import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./support.ts";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function beginCampaign(page: Page): Promise<void> {
  await button(page, "New campaign").click();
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

/** The kept copies of the game in the address, newest first, after putting `replacement` in their place. */
function copiesOfGame(page: Page, replacement?: string[]): Promise<string[]> {
  return page.evaluate(async (copies) => {
    const answer = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const key = location.hash.replace("#game/", "save/");
    const shelf = (await answer(indexedDB.open("encroach")))
      .transaction("kept", "readwrite")
      .objectStore("kept");
    if (copies) shelf.put(copies, key);
    return answer(shelf.get(key));
  }, replacement);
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

  const address = new URL(page.url()).hash;
  const fromTheFuture = await copiesOfGame(page, [newest.replace('"version":2', '"version":99'), ...older]);
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("comes from a newer version");
  await page.evaluate((hash) => history.replaceState(null, "", hash), address);
  expect(await copiesOfGame(page)).toEqual(fromTheFuture);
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

test("a full store is told at once, and its export opens beside the other campaigns", async ({ page }) => {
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

  await page.goto("./");
  await openFile(page, exported);
  await expectTurn(page, 2);
  await button(page, "Menu").click();
  await expectAccessible(page);
  await button(page, "Title screen").click();
  await button(page, "Saved games").click();
  await expect(page.getByRole("listitem")).toHaveText([/1 turn played/, /0 turns played/]);
  await expectAccessible(page);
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
