import { expect } from "@playwright/test";
import type { AuditReport } from "../../src/lab/audit/report.ts";
import { formatPoints } from "../../src/lab/report/format.ts";
import { choose, encroach, openWorkshop, press, settled } from "./drivers/workshop.ts";
import { expectAccessible, test } from "./support.ts";

test("the workshop's audit gives the command's figures, and keeps them across tabs", async ({ page }) => {
  await openWorkshop(page);
  await press(page, "Audit");
  await choose(page, "Measure", "spell");
  await choose(page, "Runs", "10");
  await press(page, "Run the audit");
  const { results } = await encroach<AuditReport>(
    "audit",
    "--only",
    "spell",
    "--runs",
    "10",
    "--workers",
    "1",
  );
  await expect(await settled(page, "Findings")).toContainText("After 10 runs");

  await press(page, "Pack");
  await press(page, "Audit");
  const worths = page.getByRole("region", { name: "Spells" }).locator("td:nth-child(3)");
  await expect(worths).toHaveText(results.map(({ worth }) => formatPoints(worth)));
  await expect(page.locator(".audit-charts svg")).toBeVisible();
  await expectAccessible(page);
});
