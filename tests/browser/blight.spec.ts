import { expect, type Page } from "@playwright/test";
import { chebyshev, type Point } from "../../src/core/grid.ts";
import { sumBy } from "../../src/core/numbers.ts";
import { campaignMode } from "../../src/history/mode.ts";
import { SAVE_FORMAT } from "../../src/history/save.ts";
import { formatStored } from "../../src/history/stored-format.ts";
import { stainAt } from "../../src/overworld/blight/stains.ts";
import { blightOf } from "../../src/overworld/index.ts";
import type { World } from "../../src/overworld/world.ts";
import { CAMPAIGN, newGame } from "../history/support.ts";
import { basePack } from "../support/packs.ts";
import { beginCampaign, button, expectTurn, locateTile, Twin } from "./drivers/campaign.ts";
import { dropFile } from "./drivers/puzzle.ts";
import { playAnimations, test } from "./support.ts";

/** The mean brightness, from 0 to 255, of the middles of some tiles on the map's canvas. */
async function brightnessOf(page: Page, world: World, tiles: readonly Point[]): Promise<number> {
  const [corner, next] = [await locateTile(page, world, [0, 0]), await locateTile(page, world, [1, 0])];
  const zoom = next[0] - corner[0];
  const points = tiles.map(([x, y]) => ({ x: corner[0] + x * zoom, y: corner[1] + y * zoom }));
  const bytes = await page.locator(".map-surface canvas").evaluate((canvas: HTMLCanvasElement, points) => {
    const pen = new OffscreenCanvas(4 * points.length, 4).getContext("2d");
    const { top } = canvas.getBoundingClientRect();
    for (const [index, { x, y }] of points.entries())
      pen?.drawImage(canvas, x - 2, y - top - 2, 4, 4, index * 4, 0, 4, 4);
    return [...(pen?.getImageData(0, 0, 4 * points.length, 4).data ?? [])].filter(
      (_, index) => index % 4 < 3,
    );
  }, points);
  return sumBy(bytes, (byte) => byte) / bytes.length;
}

test.beforeEach(({ page }) => page.addInitScript(playAnimations));

test("the turn that ends the war is shown on the map, and then the end screen", async ({ page }) => {
  const options = { ...CAMPAIGN.options, victory: { kind: "survive", turns: 1 } } as const;
  const { save } = newGame(campaignMode(basePack, { ...CAMPAIGN, options }));
  await page.goto("./");
  await button(page, "Saved games").waitFor();
  await dropFile(page, "last.json", formatStored(SAVE_FORMAT, { ...save, sources: basePack.sources }));
  await button(page, "To arms").click();
  const titles = await page.evaluateHandle(() => {
    const seen = new Set<string | undefined>();
    const watcher = new MutationObserver(() => seen.add(document.querySelector("h1")?.textContent));
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await page.keyboard.press("Space");
  await expect(page.locator(".time-lapse canvas")).toBeVisible();
  expect(await titles.evaluate((seen) => [...seen].slice(-2))).toEqual(["The war is won", "Victory"]);
});

test("blight darkens the tiles that it creeps into", async ({ page }) => {
  const twin = await beginCampaign(page, 1);
  const [{ world }, start] = [twin.state, new Twin(1).state.world];
  for (let turn = 0; turn < 2; turn++) twin.play({ type: "end_turn" });
  const hatched = blightOf(start).next.map(String);
  const taken = blightOf(world).tiles.filter(
    (tile) =>
      !stainAt(start, tile) &&
      !hatched.includes(String(tile)) &&
      world.nodes.every(({ position }) => chebyshev(position, tile) > 1),
  );
  const clean = await brightnessOf(page, start, taken);
  // The second press, and Enter, come while the blight creeps, and end no turn.
  await page.evaluate(async () => {
    for (let press = 0; press < 2; press++) {
      document.querySelector<HTMLElement>('[data-landmark="end-turn"]')?.click();
      await new Promise(requestAnimationFrame);
    }
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
  await page.waitForTimeout(1500);
  await expectTurn(page, { ...world, tick: 1 });
  await page.keyboard.press("Space");
  await expectTurn(page, world);
  await expect.poll(() => brightnessOf(page, world, taken)).toBeLessThan(clean * 0.85);
});
