import { expect, type Page } from "@playwright/test";
import { cellButton, clickAs, dropFile, playPuzzleAction } from "./drivers/puzzle.ts";
import { expectAccessible, PHONE, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

/** Swapping the red square at the top with the gem under it makes four, beside one of the two spreaders. */
const LEVEL = {
  title: "Two <b>Eyes</b>",
  description: "Match beside a spreader.",
  max_moves: 9,
  spreader_target: true,
  spreader_grace_moves: 1,
  layout: ["2 3 1 4 5 6", "1 1 2 1 S 5", "3 4 5 6 X 2", "4 5 6 2 3 4", "5 6 H2:ice 3 4 S"],
};

async function openLevel(page: Page, query = ""): Promise<void> {
  await page.goto(`./?seed=1${query}`);
  await dropFile(page, "eyes.json", JSON.stringify(LEVEL));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(LEVEL.title);
}

const labels = (page: Page) =>
  page.locator("td > button").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

async function expectMovesUsed(page: Page, moves: number): Promise<void> {
  await expect(page.locator(".puzzle-moves")).toContainText(`${moves} of 9 used`);
}

test("a dropped level plays at once, and a reload in mid-level loses nothing", async ({ page }) => {
  await openLevel(page, "&debug");
  const opening = await labels(page);
  await expect(page.getByText(LEVEL.description)).toBeVisible();
  await expect(page.getByText("Spreaders: 2", { exact: true })).toBeVisible();
  await expect(cellButton(page, [5, 3])).toHaveAccessibleName("Row 4, column 6: blue diamond, under threat");

  await playPuzzleAction(page, { type: "swap", from: [0, 0], to: [1, 0] });
  await expect(page.getByRole("log")).toContainText("That swap makes no match.");
  expect(await labels(page)).toEqual(opening);

  await playPuzzleAction(page, { type: "swap", from: [2, 0], to: [2, 1] });
  await expect(page.getByText("Spreaders: 1", { exact: true })).toBeVisible();
  await expect(page.locator(".puzzle-forecast")).toContainText("Your kill held back the spread.");
  await expect(page.getByLabel("Event log")).toHaveValue(/^held_back/);
  await expectAccessible(page);

  const played = await labels(page);
  await page.reload();
  await expectMovesUsed(page, 1);
  expect(await labels(page)).toEqual(played);

  await page.getByRole("button", { name: "Undo ×3" }).click();
  await expect(page.getByRole("button", { name: "Undo ×2" })).toBeDisabled();
  expect(await labels(page)).toEqual(opening);

  await playPuzzleAction(page, { type: "add_spreader", at: [0, 3] });
  await expect(page.getByText("Spreaders: 3", { exact: true })).toBeVisible();
});

test("the keyboard alone asks for a hint, swaps, fires an arrow and opens the menu", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await openLevel(page);
  await press("h");
  await expect(page.getByRole("log")).toContainText("Swap row 1, column 3 with row 2, column 3.");

  await press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter");
  await expect(cellButton(page, [2, 0])).toHaveAttribute("aria-pressed", "true");
  await press("Escape");
  await expect(cellButton(page, [2, 0])).toHaveAttribute("aria-pressed", "false");

  await press("Space", "ArrowDown");
  await expect(page.locator(":focus")).toHaveAccessibleName("Row 2, column 3: row arrow");
  await expect(page.getByRole("log")).toContainText("1 spreader destroyed.");
  await press("Enter", "Enter");
  await expectMovesUsed(page, 2);
  await expect(page.getByRole("log")).toContainText("2 cells taken by spreaders.");

  await press("Escape");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
});

test("at normal speed, one gesture gives one order, and only on a board at rest", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["encroach-settings"] = JSON.stringify({ speed: "normal", sound: false });
  });
  await page.clock.install();
  await openLevel(page);
  const undo = (left: number) => page.getByRole("button", { name: `Undo ×${left}` });
  await page.getByRole("button", { name: "Hint" }).dblclick();
  await expect(page.getByRole("log")).toContainText("Swap row 1, column 3 with row 2, column 3.");

  // Two cells clicked so quickly that the browser counts a double click still swap.
  await clickAs(page, [2, 0], 1);
  await clickAs(page, [2, 1], 2);
  await expectMovesUsed(page, 1);
  await expect(cellButton(page, [2, 1])).toHaveAccessibleName(/row arrow/);
  await undo(3).click();
  await expectMovesUsed(page, 0);

  // The clock stands, so the cascade lasts until a press ends it. That press must not fire the new arrow.
  await page.clock.pauseAt(Date.now() + 60_000);
  await playPuzzleAction(page, { type: "swap", from: [2, 0], to: [2, 1] });
  await expect(cellButton(page, [2, 1])).not.toHaveAccessibleName(/arrow/);
  await page.mouse.down();
  await page.clock.resume();
  await expect(cellButton(page, [2, 1])).toHaveAccessibleName(/row arrow/);
  await page.mouse.up();
  await clickAs(page, [2, 1], 2);
  await page.keyboard.press("h");
  await expect(page.getByRole("log")).toContainText(/1 spreader destroyed.*(Swap|Fire)/s);
  await expectMovesUsed(page, 1);

  await cellButton(page, [2, 1]).click();
  await expect(page.getByRole("log")).toContainText("2 cells taken by spreaders.");
  await undo(2).dblclick();
  await expect(undo(1)).toBeVisible();
  await expectMovesUsed(page, 1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps or a swipe swap, and an arrow is selected before it fires", async ({ page }) => {
    await openLevel(page);
    await cellButton(page, [2, 0]).tap();
    await cellButton(page, [2, 1]).tap();
    await expectMovesUsed(page, 1);

    // Before the swipe, since a browser may swallow the tap that follows one.
    await page.getByRole("button", { name: "What is on this board" }).tap();
    await expect(page.getByRole("dialog")).toContainText("Spreads to the cells beside it.");
    await expect(page.getByRole("dialog")).toContainText("Made by four in a line.");
    await page.keyboard.press("Escape");

    await cellButton(page, [2, 1]).tap();
    await expect(page.getByText("Press the arrow again")).toBeVisible();
    await expectMovesUsed(page, 1);
    await cellButton(page, [2, 1]).tap();
    await expectMovesUsed(page, 2);

    await page.getByRole("button", { name: "Undo ×3" }).tap();
    await expectMovesUsed(page, 1);
    // A second tap this soon would be half of a double tap.
    await page.keyboard.press("z");
    await expectMovesUsed(page, 0);
    const { x = 0, y = 0, height = 0 } = (await cellButton(page, [2, 0]).boundingBox()) ?? {};
    expect(height).toBeGreaterThanOrEqual(40);
    const finger = await page.context().newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await finger.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + 9, y: y + height }],
    });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectMovesUsed(page, 1);
    await expectAccessible(page);
  });
});
