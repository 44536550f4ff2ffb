import { expect } from "@playwright/test";
import { filesOf } from "../support/packs.ts";
import { SMALL_FILES } from "../support/small-pack.ts";
import { choose, openWorkshop, press, settled } from "./drivers/workshop.ts";
import { expectAccessible, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

test("the workshop's audit ranks the spells, and keeps its report across tabs", async ({ page }) => {
  const doomsday = { id: "doomsday", name: "Doomsday", mana: 3, price: 100, target: "mob", damage: 500 };
  const spells = [...SMALL_FILES["spells.json"].spells, doomsday];
  await openWorkshop(page, filesOf({ ...SMALL_FILES, "spells.json": { spells } }));
  await press(page, "Audit");
  await choose(page, "Measure", "spell");
  await choose(page, "Runs", "10");
  await press(page, "Run the audit");
  await expect(await settled(page, "Findings")).toContainText("After 10 runs");

  await press(page, "Pack");
  await press(page, "Audit");
  const worths = page.getByRole("region", { name: "Spells" }).locator("td:nth-child(3)");
  await expect(worths.first()).toHaveText(/^\+\d+\.\d$/);
  await expect(page.locator(".audit-charts svg")).toBeVisible();
  await expectAccessible(page);
});
