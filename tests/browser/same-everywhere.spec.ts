import { expect } from "@playwright/test";
import { botReplays } from "../support/bot-replays.ts";
import { test } from "./support.ts";

test("whole games of all three kinds hash the same in Chromium as in Node, after every action", async ({
  page,
}) => {
  await page.goto("./");
  for (const { text, actions, ending } of botReplays()) {
    await page.getByRole("button", { name: "Saved games" }).click();
    await page
      .getByLabel("Open a save")
      .setInputFiles({ name: "replay.json", mimeType: "application/json", buffer: Buffer.from(text) });
    // The viewer offers only the actions whose hashes it has reproduced.
    await expect(page.getByRole("slider")).toHaveAttribute("max", String(actions));
    await page.getByRole("slider").press("End");
    await expect(page.getByRole("region", { name: "Replay" })).toContainText(ending);
    await page.getByRole("button", { name: "Leave replay" }).click();
  }
});
