import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SMALL_WINDOW, test } from "./support.ts";

async function play(path: string, port = "0") {
  const command = spawn(process.execPath, ["dist/cli.js", "play", path, "--no-open", "--port", port]);
  const [said] = await once(command.stdout, "data");
  return { command, address: new URL(/http:\S+/.exec(String(said))?.[0] ?? "") };
}

// The browser logs the connection that is lost.
test.use({ ...SMALL_WINDOW, failsOnErrors: false });

test("the page follows a served level through saves, errors, warnings and a restart of the server", async ({
  page,
}) => {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath("grove.json");
  const save = (title: string, fields: object = { max_moves: 9 }) =>
    writeFileSync(file, JSON.stringify({ title, ...fields, grid_width: 6, grid_height: 6 }));
  save("First draft");
  let server = await play(file);
  try {
    await page.goto(server.address.href);
    const [title, alert] = [page.getByRole("heading", { level: 1 }), page.getByRole("alert")];
    await expect(title).toHaveText("First draft");

    save("<b>Second</b> draft");
    await expect(title).toHaveText("<b>Second</b> draft");

    save("Third draft", { max_moves: "many" });
    await expect(alert).toContainText(/grove\.json:1:\d+: error/);
    await expect(title).toHaveText("<b>Second</b> draft");
    await page.goto(server.address.href);
    await expect(alert).toContainText("The last good content is still in use.");
    await expect(title).toHaveText("<b>Second</b> draft");

    save("Third draft", { max_move: 9 });
    await expect(title).toHaveText("Third draft");
    await expect(alert).toContainText(/warning.*max_move/);

    server.command.kill();
    await once(server.command, "exit");
    save("Fourth draft");
    server = await play(file, server.address.port);
    await expect(title).toHaveText("Fourth draft");
    await expect(alert).toBeHidden();
    await page.goto(`${server.address.href}?#title`);
    await page.getByRole("button", { name: "Saved games" }).click();
    await expect(page.getByRole("listitem")).toHaveCount(1);
  } finally {
    await page.close();
    server.command.kill();
  }
});
