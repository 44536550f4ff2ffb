import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./support.ts";

test("saving a served level updates the page; a broken save shows why and keeps the last good one", async ({
  page,
}) => {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath("grove.json");
  const save = (title: string, moves: unknown) =>
    writeFileSync(file, JSON.stringify({ title, max_moves: moves, grid_width: 6, grid_height: 6 }));
  save("First draft", 9);
  const command = spawn(process.execPath, ["dist/cli.js", "play", file, "--no-open", "--port", "0"]);
  try {
    const [said] = await once(command.stdout, "data");
    await page.goto(/http:\S+/.exec(String(said))?.[0] ?? "");
    const title = page.getByRole("heading", { level: 1 });
    await expect(title).toHaveText("First draft");

    save("<b>Second</b> draft", 9);
    await expect(title).toHaveText("<b>Second</b> draft");

    save("Third draft", "many");
    await expect(page.getByRole("alert")).toContainText(/grove\.json:1:\d+: error/);
    await expect(title).toHaveText("<b>Second</b> draft");

    save("Third draft", 9);
    await expect(title).toHaveText("Third draft");
    await expect(page.getByRole("alert")).toBeHidden();
  } finally {
    await page.close();
    command.kill();
  }
});
