import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { expectAccessible, PHONE, test } from "./support.ts";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

test("the game runs as static files under a sub-path, and its first screen is at most 300 kB gzipped", async ({
  page,
  context,
}) => {
  const files = sirv("dist/web");
  const server = createServer((request, response) => {
    request.url = request.url?.startsWith("/games/encroach/")
      ? request.url.slice("/games/encroach".length)
      : "/missing";
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const address = server.address();
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(request.url()));
  try {
    await page.goto(`http://127.0.0.1:${typeof address === "object" && address?.port}/games/encroach/`, {
      waitUntil: "networkidle",
    });
    await expect(button(page, "New campaign")).toBeVisible();
    let bytes = 0;
    for (const url of fetched) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    test.info().annotations.push({ type: "first screen", description: `${bytes} bytes gzipped` });
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(300_000);

    await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
      "content",
      /^default-src 'none'/,
    );
    await button(page, "Siege").click();
    await expect(page.locator('[data-landmark="end-round"]')).toBeVisible();
  } finally {
    server.close();
  }
});

test("the guided campaign points at the real controls, moves on as they are used, and can be skipped", async ({
  page,
}) => {
  await page.goto("?seed=1");
  await button(page, "Settings").click();
  await page.getByLabel("Guided campaign").check();
  await expectAccessible(page);
  await button(page, "Done").click();
  await button(page, "New campaign").click();
  await button(page, "Begin").click();

  const guidance = page.getByRole("region", { name: "Guidance" });
  const threats = page.locator('[data-landmark="threats"]');
  await expect(guidance).toContainText("Pick a fight");
  await expect
    .poll(async () => {
      const [ring, control] = [await page.locator(".coach-ring").boundingBox(), await threats.boundingBox()];
      return Math.abs((ring?.x ?? 99) - (control?.x ?? 0)) + Math.abs((ring?.y ?? 99) - (control?.y ?? 0));
    })
    .toBeLessThan(1);
  await expectAccessible(page);
  await threats.getByRole("button").first().click();
  await expect(guidance).toContainText(/March on it|Engage/);
  await button(page, "Skip guidance").click();
  await expect(guidance).toBeHidden();
  await page.reload();
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await expect(page.getByLabel("Guided campaign")).not.toBeChecked();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the title, the guide and the campaign's options work by touch and pass axe", async ({ page }) => {
    await page.goto("./");
    await expect(button(page, "Workshop")).toBeInViewport();
    await expectAccessible(page);
    await button(page, "Guide").tap();
    for (const [chapter, named] of [
      ["Campaign", "Watchtower"],
      ["Battle", "Fireball"],
      ["Foes", "Gremlin Shaman"],
      ["Puzzle", "Virus"],
      ["Credits", "game-icons.net"],
    ] as const) {
      await page.getByRole("dialog").getByRole("button", { name: chapter }).tap();
      await expect(page.getByRole("dialog")).toContainText(named);
      await expectAccessible(page);
    }
    await button(page, "Close").tap();
    await button(page, "New campaign").tap();
    await button(page, "Survive").tap();
    await page.getByLabel("Turns to survive").fill("soon");
    await button(page, "Begin").tap();
    await expect(page.getByRole("log")).toContainText("must be a whole number");
    await expectAccessible(page);
  });
});
