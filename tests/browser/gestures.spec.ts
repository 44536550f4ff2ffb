import { expect, type Page } from "@playwright/test";
import { beginSiege } from "./drivers/battle.ts";
import { pressTwice } from "./drivers/press-twice.ts";
import { PHONE, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    // Reduced motion spares the title its creeping blight. Moves still take their time.
    const settings = { speed: "normal", reducedMotion: true, sound: false, guided: false };
    localStorage["encroach-settings"] = JSON.stringify(settings);
  });
  await page.goto("?seed=1");
});

async function expectRestartAsks(page: Page, by: Parameters<typeof pressTwice>[1]): Promise<void> {
  await button(page, "Menu").click();
  // A Space this soon after a dialog opens is not taken at all.
  if (by === "Space") await page.waitForTimeout(600);
  await pressTwice(button(page, /^Restart$/), by);
  await expect(page.locator("dialog .danger")).toBeVisible();
  await page.keyboard.press("Escape");
}

test("a double click begins one campaign, passes no confirmation to delete it, and opens one file picker", async ({
  page,
}) => {
  await button(page, "New campaign").click();
  await pressTwice(button(page, "Begin"), "mouse");
  await button(page, "Menu").click();
  await button(page, "Title screen").click();
  await button(page, "Saved games").click();
  const games = page.getByRole("dialog", { name: "Saved games" }).getByRole("listitem");
  await expect(games).toHaveCount(1);

  let pickers = 0;
  page.on("filechooser", () => pickers++);
  await pressTwice(page.getByText("Open a save"), "mouse");
  await expect.poll(() => pickers).toBe(1);

  await pressTwice(button(page, /^Delete$/), "mouse");
  await page.locator("dialog .danger").click();
  await expect(games).toHaveCount(0);
  expect(pickers).toBe(1);
});

test("Restart still asks after a double click, Enter or Space, and each click on a label counts", async ({
  page,
}) => {
  await button(page, "Settings").click();
  const label = page.locator("label:has([type=checkbox])").first();
  const checked = await label.getByRole("checkbox").isChecked();
  await pressTwice(label, "mouse");
  await expect(label.getByRole("checkbox")).toBeChecked({ checked });
  await page.keyboard.press("Escape");

  await beginSiege(page);
  for (const by of ["mouse", "Enter", "Space"] as const) await expectRestartAsks(page, by);
});

test("keys work on AZERTY and in Cyrillic, and no Escape closes Defeat", async ({ page }) => {
  await beginSiege(page);
  const input = await page.context().newCDPSession(page);
  const press = (key: string, code: string) =>
    input.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  const spell = page.locator('[aria-keyshortcuts="1"]');
  await expect(spell).toHaveAttribute("aria-pressed", "false");
  await press("&", "Digit1");
  await expect(spell).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  const chosen = page.locator('[data-landmark="squads"] [aria-pressed="true"]');
  await press("т", "KeyN");
  const first = await chosen.innerText();
  await press("т", "KeyN");
  await expect(chosen).not.toHaveText(first, { useInnerText: true });

  await page.locator('[data-landmark="retreat"]').click();
  await page.getByRole("dialog").getByRole("button", { name: "Retreat" }).click();
  await button(page, "Save replay").click();
  const defeat = page.getByRole("dialog", { name: "Defeat" });
  for (let escapes = 0; escapes < 3; escapes++) await page.keyboard.press("Escape");
  await expect(defeat).toBeVisible();
  // As a browser does that knows no `closedby`.
  await defeat.evaluate((dialog: HTMLDialogElement) => dialog.close());
  await button(page, "Leave").click();
  await expect(button(page, "Puzzle trail")).toBeVisible();
});

test.describe(() => {
  test.use({ fineGround: true, viewport: { width: 1440, height: 900 } });

  test("a canvas whose context is restored is drawn again, with none of the pictures that it had kept", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const create = document.createElement.bind(document);
      const kept: HTMLCanvasElement[] = [];
      document.createElement = (tag: string) => {
        const element = create(tag);
        if (element instanceof HTMLCanvasElement) kept.push(element);
        return element;
      };
      addEventListener("lose-contexts", () => {
        // Preact makes the canvases on show in another way.
        const canvases = [...kept, ...document.querySelectorAll("canvas")];
        for (const canvas of canvases) canvas.getContext("2d")?.reset();
        for (const canvas of canvases) canvas.dispatchEvent(new Event("contextrestored"));
      });
    });
    await page.reload();
    const isLand = () =>
      page.locator("canvas.title-island").evaluate((canvas: HTMLCanvasElement) => {
        // Open grassland, north of the mountains.
        const pixel = canvas.getContext("2d")?.getImageData(canvas.width * 0.65, canvas.height / 4, 1, 1);
        const [, green = 0, blue = 0] = pixel?.data ?? [];
        return green > blue;
      });
    await expect.poll(isLand).toBe(true);
    // Squares of land that are still on their way would hide a stale picture.
    await page.waitForTimeout(1500);
    await page.evaluate(() => dispatchEvent(new Event("lose-contexts")));
    await expect.poll(isLand).toBe(true);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Restart still asks after a double tap", async ({ page }) => {
    await beginSiege(page, "tap");
    await expectRestartAsks(page, "touch");

    // As Safari sends it, where every tap is a first click.
    await button(page, "Menu").tap();
    await button(page, /^Restart$/).evaluate(async (restart) => {
      const taps = [1, 2].map(() => new MouseEvent("click", { bubbles: true, detail: 1 }));
      for (const tap of taps) {
        restart.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
        restart.dispatchEvent(tap);
        await new Promise(requestAnimationFrame);
      }
    });
    await expect(page.locator("dialog .danger")).toBeVisible();
  });
});
