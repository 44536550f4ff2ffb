import { expect, type Locator, type Page } from "@playwright/test";
import { playOut } from "../../../src/bots/bot.ts";
import { greedyPuzzleBot } from "../../../src/bots/puzzle/greedy-bot.ts";
import type { Point } from "../../../src/core/grid.ts";
import { createRandom } from "../../../src/core/random.ts";
import type { PuzzleAction } from "../../../src/puzzle/actions.ts";
import { puzzleRules } from "../../../src/puzzle/rules.ts";
import type { PuzzleState } from "../../../src/puzzle/state.ts";

export function cellButton(page: Page, [x, y]: Point): Locator {
  return page.locator(`[aria-label^="Row ${y + 1}, column ${x + 1}:"]`);
}

async function middleOfCell(page: Page, at: Point): Promise<Point> {
  const cell = cellButton(page, at);
  await expect(cell).toBeVisible();
  const box = await cell.boundingBox();
  if (!box) throw new Error(`There is no cell at ${at}`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** One click, which the browser counts as this one of a quick series. */
export async function clickAs(page: Page, at: Point, clickCount: number): Promise<void> {
  await page.mouse.move(...(await middleOfCell(page, at)));
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
}

/** Plays an action with the mouse. A swap is a drag. */
export async function playPuzzleAction(page: Page, action: PuzzleAction): Promise<void> {
  const press = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
  switch (action.type) {
    case "swap":
      await page.mouse.move(...(await middleOfCell(page, action.from)));
      await page.mouse.down();
      await page.mouse.move(...(await middleOfCell(page, action.to)));
      return page.mouse.up();
    case "tap":
      return page.mouse.click(...(await middleOfCell(page, action.at)));
    case "power":
      await page.locator(".puzzle-squad > button").nth(action.ally).click();
      return page.mouse.click(...(await middleOfCell(page, action.at)));
    case "give_up":
      await press("Give up");
      return press("Give up the purge");
    case "add_spreader":
      await press("Add spreaders");
      await cellButton(page, action.at).click();
      return press("Add spreaders");
    default:
      await press(new RegExp(`^${action.type}`, "i"));
      return cellButton(page, "at" in action ? action.at : [1, 1]).click();
  }
}

/** What the greedy bot would do from `state`, which is played to its end. */
export function playedOut(state: PuzzleState): PuzzleAction[] {
  const actions: PuzzleAction[] = [];
  playOut(puzzleRules, state, greedyPuzzleBot, createRandom(0, "bot"), {
    played: (action) => actions.push(action),
  });
  return actions;
}

export async function dropFile(page: Page, name: string, contents: string | Uint8Array): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
