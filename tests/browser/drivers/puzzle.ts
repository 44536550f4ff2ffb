import { expect, type Locator, type Page } from "@playwright/test";
import type { Point } from "../../../src/core/grid.ts";
import type { PuzzleAction } from "../../../src/puzzle/actions.ts";

export function cellButton(page: Page, [x, y]: Point): Locator {
  return page.locator(`[aria-label^="Row ${y + 1}, column ${x + 1}:"]`);
}

export async function middleOfCell(page: Page, at: Point): Promise<Point> {
  const cell = cellButton(page, at);
  await expect(cell).toBeVisible();
  const box = await cell.boundingBox();
  if (!box) throw new Error(`There is no cell at ${at}`);
  return [box.x + box.width / 2, box.y + box.height / 2];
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
    case "give-up":
      await press("Give up");
      return press("Give up the purge");
    case "add-spreader":
      await press("Add spreaders");
      await cellButton(page, action.at).click();
      return press("Add spreaders");
    default:
      await press(new RegExp(`^${action.type}`, "i"));
      return cellButton(page, "at" in action ? action.at : [1, 1]).click();
  }
}
