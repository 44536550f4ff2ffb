import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { zipPack } from "../../src/content/zip.ts";
import { dailyIsland } from "../../src/history/record/daily.ts";
import { formatReplay, replayOfSave } from "../../src/history/replay.ts";
import { SAVE_FORMAT } from "../../src/history/save.ts";
import { formatStored } from "../../src/history/stored-format.ts";
import { filesOf } from "../support/packs.ts";
import { finished, QUICK_FILES, quickPack } from "../support/quick-campaign.ts";
import { button } from "./drivers/campaign.ts";
import { expectAccessible, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const TODAY = "2031-04-27";

async function open(page: Page, name: string, contents: string | Uint8Array): Promise<void> {
  await page.goto("./#records");
  await page.getByLabel("Import").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}

test("a daily island won is scored and entered once, and opens a relic and the ladder", async ({ page }) => {
  await page.clock.setFixedTime(`${TODAY}T12:00:00Z`);
  const { seed, options } = dailyIsland(quickPack, TODAY);
  const { save } = finished(quickPack, options, seed, { startedAt: `${TODAY}T09:00:00.000Z` });
  const score = page.getByRole("region", { name: "The score" });
  const runs = page.getByRole("region", { name: "History" }).getByRole("listitem");

  await open(page, "quick.zip", zipPack(filesOf(QUICK_FILES)));
  await page.getByRole("dialog", { name: "quick.zip has warnings" }).press("Escape");
  await expect(button(page, /^Daily island The same for everyone/)).toBeVisible();
  await open(page, "replay.json", formatReplay(replayOfSave(finished(quickPack).save, quickPack)));
  await page.getByRole("slider").first().press("End");
  await expect(score).toContainText("Conquest");

  await open(page, "won.json", formatStored(SAVE_FORMAT, { ...save, sources: quickPack.sources }));
  await expect(score).toContainText("Opened the relic Old Crown");
  await page.reload();
  await expect(score).toContainText(/Your first score.*Step 1 is open: Mud/);
  await button(page, "Leave").click();
  await expect(button(page, /^Daily island Today: won in/)).toBeVisible();

  await button(page, "Records").click();
  await expect(runs).toHaveText([/Victory.*Daily/]);
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  await open(page, "record.json", await readFile(await file.path()));
  await expect(page.getByRole("log")).toContainText("added to yours");
  await expect(runs).toHaveCount(1);

  await button(page, "Title screen").click();
  await button(page, /^New campaign/).click();
  await button(page, "1").click();
  await button(page, "Begin").click();
  const premise = page.getByRole("region", { name: "The island" });
  await premise.getByText("Ladder, step 1.").click();
  await expect(premise.getByText("It is muddy.")).toBeVisible();
});
