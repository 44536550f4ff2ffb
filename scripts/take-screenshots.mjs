// Plays the built game for a moment in each mode, and writes the README's pictures to docs/images/.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { launchOptions } from "./find-browser.mjs";

/** Time for terrain to be painted and bots to report. */
const SETTLE_MS = 4000;

const press = (page, name) => page.getByRole("button", { name }).first().click();
const landmark = (page, name) => page.locator(`[data-landmark="${name}"]`);

const SCENES = {
  async campaign(page) {
    await press(page, "New campaign");
    await press(page, "Begin");
    const raid = page.getByText(/will raid/).first();
    for (let turn = 1; turn < 12 && !(await raid.isVisible()); turn++) {
      await landmark(page, "end-turn").click();
      await page
        .getByRole("heading", { name: `Turn ${turn + 1}` })
        .first()
        .waitFor();
    }
    await press(page, "Dismiss the summary");
    await page.keyboard.press("T");
  },
  async battle(page) {
    await press(page, "Siege");
    for (let wave = 1; wave <= 3; wave++) {
      await landmark(page, "auto-resolve").click();
      await press(page, "This wave");
      await landmark(page, "end-round").click();
    }
    await landmark(page, "end-round").click();
  },
  async puzzle(page) {
    await press(page, "Saved games");
    await page.getByLabel("Open a save").setInputFiles("packs/base/levels/level_44.json");
    await landmark(page, "hint").click();
  },
  async workshop(page) {
    await press(page, "Workshop");
    await press(page, "Hold the Line");
  },
};

const server = spawn(process.execPath, ["dist/cli.js", "play", "--no-open", "--port", "0"]);
const browser = await chromium.launch(launchOptions());
try {
  const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  for (const [name, stage] of Object.entries(SCENES)) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(() => {
      localStorage["encroach-settings"] = JSON.stringify({ speed: "instant", sound: false, guided: false });
    });
    await page.goto(`${address}?seed=8`);
    await stage(page);
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
