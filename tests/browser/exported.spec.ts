import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { readBuild } from "../../src/cli/built-game.ts";
import { writeExport } from "../../src/cli/export/write-export.ts";
import { gameOf } from "../../src/content/export/game.ts";
import { markIn } from "../../src/content/export/page.ts";
import { required } from "../../src/core/required.ts";
import { filesOf } from "../support/packs.ts";
import { switchOffAffairs } from "./drivers/campaign.ts";
import { playPuzzleAction } from "./drivers/puzzle.ts";
import { writeFolder } from "./drivers/workshop.ts";
import { QUIET_SETTINGS, test } from "./support.ts";

const ID = "marsh-lights";
const LEVEL_TITLE = "</script><!-- Marsh";

const PACK = filesOf({
  "levels/1.json": {
    title: LEVEL_TITLE,
    max_moves: 9,
    target_score: 99_000,
    theme: "paper",
    hard_textures: { slab: ["slab.svg"] },
    layout: ["2 3 1 4 5", "1 1 2 6 3", "3 4 5 6 2", "4 5 6 2 H2:slab"],
  },
  "textures/paper/slab.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>',
});

/** As the command does it, without the cost of starting that. Another title also makes another pack. */
async function exportGame(title: string, out: string): Promise<string> {
  const path = test.info().outputPath(out);
  writeExport(path, await readBuild(), gameOf(PACK, ID, title));
  return path;
}

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

async function playOwnLevel(page: Page): Promise<void> {
  await button(page, /^Level 1,/).click();
  await expect(heading(page)).toContainText(LEVEL_TITLE);
  await playPuzzleAction(page, { type: "swap", from: [2, 0], to: [2, 1] });
  await expect(page.locator(".puzzle-moves")).toContainText("1 of 9");
}

function showsSlab(): boolean {
  return [...document.querySelectorAll("canvas")].some((canvas) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    return pixels && new Uint32Array(pixels.buffer).includes(0xff_ff_00_ff);
  });
}

test.use({ viewport: { width: 1024, height: 600 }, serviceWorkers: "allow" });

test.beforeEach(({ context }) =>
  context.addInitScript(
    ([id, settings]) => {
      if (location.protocol !== "about:") localStorage[`encroach@${id}-settings`] ??= settings;
    },
    [ID, JSON.stringify(QUIET_SETTINGS)],
  ),
);

test("an exported file plays from disk, and keeps its own saves through a reload and another export", async ({
  page,
}) => {
  const file = await exportGame("Marsh", "game.html");
  const address = pathToFileURL(file).href;
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener("message", () => {
          document.documentElement.setAttribute("data-worker", "answered");
          // One answer shows that it runs, and shading a whole island takes seconds.
          this.terminate();
        });
      }
    };
  });
  await page.goto(`${address}#trail`);
  await playOwnLevel(page);
  await page.waitForFunction(showsSlab, undefined, { polling: 200 });
  // A style sheet that comes with its screen, and a font.
  expect(await page.evaluate(() => [...document.styleSheets].some(({ href }) => href))).toBe(true);
  expect(await page.evaluate(async () => (await document.fonts.load("700 1em Cinzel")).length)).toBe(1);
  const level = page.url();

  await page.goto(`${address}#title`);
  await button(page, "New campaign").click();
  await switchOffAffairs(page);
  await button(page, "Begin").click();
  await button(page, /^End turn/).click();
  await expect(heading(page)).toHaveText("Turn 2");
  await expect(page.locator("html")).toHaveAttribute("data-worker", "answered");
  await exportGame("Marsh again", "game.html");
  await page.reload();
  await expect(page).toHaveTitle("Marsh again");
  await expect(heading(page)).toHaveText("Turn 2");
  await page.goto(level);
  await expect(page.locator(".puzzle-moves")).toContainText("1 of 9");

  // While the first game is open, so that it would also show a lock that they share.
  const other = await page.context().newPage();
  const otherFile = test.info().outputPath("other.html");
  writeFileSync(otherFile, readFileSync(file, "utf8").replace(`content="${ID}"`, 'content="another-game"'));
  await other.goto(`${pathToFileURL(otherFile)}#records`);
  await expect(heading(other)).toHaveText("Records");
  const databases = await other.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  expect(databases.sort()).toEqual(["encroach@another-game", `encroach@${ID}`]);
});

test("the site's page says what to do when it is opened from disk", async ({ browser }) => {
  // Not the usual page, which would fail on the scripts that the browser refuses.
  const page = await browser.newPage();
  await page.goto(pathToFileURL("dist/web/index.html").href);
  await expect(page.getByText("encroach export --out game.html")).toBeVisible();
  await page.close();
});

test("a site in a frame updates without taking files from a game under way, then plays and exports offline", async ({
  page,
  context,
}) => {
  const site = await exportGame("Marsh", "host/games/marsh");
  writeFolder("host", {
    "index.html":
      '<link rel="icon" href="data:,"><iframe src="games/marsh/#records" width="900" height="600"></iframe>',
  });
  const server = createServer(sirv(test.info().outputPath("host"), { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const bound = server.address();
  const host = `http://127.0.0.1:${typeof bound === "object" && bound?.port}/`;
  const frame = () => required(page.frames()[1], "frame");
  const isWaiting = () =>
    frame().evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  try {
    await page.goto(host);
    await expect(frame().getByRole("heading", { level: 1 })).toHaveText("Records");
    await frame().waitForFunction(() => navigator.serviceWorker.controller, undefined, { polling: 200 });

    const oldPack = markIn(readFileSync(`${site}/index.html`, "utf8"), "files") ?? "";
    await exportGame("Marsh again", "host/games/marsh");
    await frame().evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(isWaiting).toBe(true);
    expect((await fetch(`${host}games/marsh/${oldPack}`)).status).toBe(404);
    expect(await frame().evaluate(async (path) => (await fetch(path)).status, oldPack)).toBe(200);

    await page.reload();
    expect(await frame().title()).toBe("Marsh again");
    await expect
      .poll(() => frame().evaluate(async (path) => !(await caches.match(path)), oldPack))
      .toBe(true);
  } finally {
    server.close().closeAllConnections();
  }

  await context.setOffline(true);
  await page.goto(`${host}games/marsh/?seed=1#trail`);
  await expect(page).toHaveTitle("Marsh again");
  await playOwnLevel(page);
  await page.goto(`${host}games/marsh/?seed=1#workshop`);
  await button(page, "Export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(download.suggestedFilename()).toBe("Marsh again.html");
  const remix = readFileSync(await download.path(), "utf8");
  expect(markIn(remix, "game")).toMatch(/^marsh-again-\w{16}$/);
  expect(markIn(remix, "assets")?.length).toBeGreaterThan(1_000_000);
});
