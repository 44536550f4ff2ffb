import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { zipPack } from "../../src/content/zip.ts";
import { SAVE_FORMAT } from "../../src/history/save.ts";
import { formatStored } from "../../src/history/stored-format.ts";
import { filesOf } from "../support/packs.ts";
import { finished, QUICK_FILES, quickPack } from "../support/quick-campaign.ts";
import { button } from "./drivers/campaign.ts";
import { dropFile, playPuzzleAction } from "./drivers/puzzle.ts";
import { test } from "./support.ts";

const ONE_MOVE = { title: "One", max_moves: 1, target_score: 99_999, layout: ["1 1 2", "3 4 1", "5 6 3"] };

const titleOf = (page: Page) => page.locator("main h1");
const dialog = (page: Page, name: string) => page.getByRole("dialog", { name });
const back = (page: Page) => page.evaluate(() => history.back());

test.beforeEach(({ page }) =>
  page.addLocatorHandler(dialog(page, "has warnings"), () => button(page, "OK").click()),
);

test("a level and an island travel in links, and all that was played in a backup", async ({ page }) => {
  await page.goto("./?seed=1");
  await dropFile(
    page,
    "quick.zip",
    zipPack(filesOf({ ...QUICK_FILES, "a.json": { title: "Ash", max_moves: 9 } })),
  );
  await expect(page.getByRole("navigation")).toContainText("New games use quick.zip");
  await button(page, /^Workshop/).click();
  await button(page, "Share this level").click();
  const level = await page.getByLabel("Link").inputValue();
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await button(page, "Copy the link").click();
  await expect(page.getByRole("log")).toContainText("The link is copied.");
  await back(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByText("From a link")).toBeVisible();
  await expect(titleOf(page)).toHaveText("Ash");

  const { save } = finished(quickPack, { ladder: 2, locked: ["crown"] }, 7);
  await dropFile(page, "won.json", formatStored(SAVE_FORMAT, { ...save, sources: quickPack.sources }));
  await button(page, "Share this island").click();
  const island = await page.getByLabel("Link").inputValue();
  // A new page, and then twice more in the open one.
  await page.goto(island);
  await expect(dialog(page, "About this island")).toContainText("a win opens no step");
  await expect(titleOf(page)).toHaveText("Turn 1");
  await button(page, "OK").click();
  const game = page.url();
  await page.goto(level.slice(0, -9));
  await expect(dialog(page, "This link cannot be opened")).toContainText("cut off");
  await expect(page).toHaveURL(game);
  await back(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await back(page);
  await button(page, "Remove").click();
  await page.goto(island);
  await expect(dialog(page, "About this island")).toContainText("another pack");
  await button(page, "OK").click();
  await back(page);

  await button(page, "Saved games").click();
  const games = dialog(page, "Saved games").getByRole("listitem");
  await expect(games).toHaveCount(4);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Back up everything").click(),
  ]);
  await button(page, "Delete").first().click();
  await button(page, "Delete for good").click();
  await expect(games).toHaveCount(3);
  const backup = await readFile(await file.path());
  await page.getByLabel("Restore a backup").setInputFiles({ name: "b.json", mimeType: "", buffer: backup });
  await expect(dialog(page, "The backup is restored")).toContainText(/1 saved game came back.*already had 3/);
  await button(page, "OK").click();
  await expect(button(page, /^Continue/)).toBeVisible();
});

test("Back closes the top dialog, leaves one that must be answered, and then goes to the screen before", async ({
  page,
}) => {
  const dialogs = page.getByRole("dialog", { includeHidden: true });
  await page.goto("./?seed=1");
  await button(page, "Saved games").click();
  await page
    .getByLabel("Open a save")
    .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from("{") });
  await expect(dialogs).toHaveCount(2);
  await back(page);
  await expect(dialogs).toHaveText([/^Saved games/]);
  await page.waitForFunction(() => history.state.forDialog);
  await back(page);
  await expect(dialogs).toHaveCount(0);

  await button(page, /^Puzzle trail/).click();
  await button(page, "Menu").click();
  await button(page, "Resume").click();
  await dropFile(page, "one.json", JSON.stringify(ONE_MOVE));
  await expect(titleOf(page)).toHaveText("One");
  await button(page, "Menu").click();
  await button(page, "Resume").click();
  await back(page);
  await expect(titleOf(page)).toHaveText("Puzzle trail");
  await page.goForward();
  await playPuzzleAction(page, { type: "swap", from: [2, 0], to: [2, 1] });
  await expect(dialogs).toHaveCount(1);
  await page.evaluate(() => {
    history.back();
    return new Promise((done) => addEventListener("popstate", ({ state }) => state.forDialog && done(true)));
  });
  await expect(dialogs).toHaveCount(1);
  await button(page, "Title screen").click();
  await back(page);
  await expect(titleOf(page)).toHaveText("Puzzle trail");
  await back(page);
  await expect(titleOf(page)).toHaveText("Encroach");
});
