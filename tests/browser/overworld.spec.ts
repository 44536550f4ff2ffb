import { expect, type Page } from "@playwright/test";
import { forecast } from "../../src/bots/campaign/forecast.ts";
import type { Point } from "../../src/core/grid.ts";
import { bestBy } from "../../src/core/order.ts";
import { required } from "../../src/core/required.ts";
import { counted, percent } from "../../src/core/words.ts";
import { blightOfFaction } from "../../src/overworld/blight/front.ts";
import { blightOf, blightOutlook } from "../../src/overworld/blight/outlook.ts";
import { stainSizes } from "../../src/overworld/blight/stains.ts";
import { placementTiles } from "../../src/overworld/orders/building.ts";
import { buildCost } from "../../src/overworld/prices.ts";
import { firstLine, sparedByBuilding } from "../../src/overworld/prospects.ts";
import { get } from "../../src/overworld/store.ts";
import { reachOf, routeOf } from "../../src/overworld/systems/movement.ts";
import { isSeat, nodeAt, threatsOf, type World } from "../../src/overworld/world.ts";
import { describeForecast } from "../../src/web/overworld/words.ts";
import {
  beginCampaign,
  button,
  clickTile,
  expectTurn,
  giveOrder,
  locateTile,
  mapOf,
  openCampaign,
  selectionOf,
  spoilsOf,
  Twin,
} from "./drivers/campaign.ts";
import { expectAccessible, PHONE, test } from "./support.ts";

const SEED = 1;

const commanders = (page: Page) => page.getByRole("list", { name: "Commanders" });
const selectedCommander = (page: Page) => commanders(page).getByRole("button", { pressed: true });

function leaderOf(world: World) {
  return required(world.commanders[0], "commander");
}

function threatBy(world: World, score: (steps: number) => number) {
  const steps = (to: Point) => routeOf(world, leaderOf(world), to)?.path.length ?? 0;
  return required(
    bestBy(threatsOf(world), ({ position }) => score(steps(position))),
    "threat",
  );
}

/** An empty tile in reach, so many steps away. */
function tileAtSteps(world: World, steps: number): Point {
  const leader = leaderOf(world);
  const fits = (tile: Point) => routeOf(world, leader, tile)?.path.length === steps && !nodeAt(world, tile);
  return required(reachOf(world, leader).find(fits), "tile in reach");
}

test("influence zones appear and disappear with I", async ({ page }) => {
  await beginCampaign(page, SEED);
  const afterToggling = async () => {
    await page.keyboard.press("I");
    return page.screenshot({ clip: { x: 420, y: 150, width: 600, height: 550 }, type: "jpeg" });
  };
  // The ground is painted square by square, so the first pictures may differ for that reason.
  await expect(async () => {
    const [shown, hidden] = [await afterToggling(), await afterToggling()];
    const [shownAgain, hiddenAgain] = [await afterToggling(), await afterToggling()];
    expect([shown.equals(shownAgain), hidden.equals(hiddenAgain), shown.equals(hidden)]).toEqual([
      true,
      true,
      false,
    ]);
  }).toPass({ timeout: 30_000 });
});

test("a clicked threat shows the engine's own forecast, and a march on it carries over turns", async ({
  page,
}) => {
  const twin = await beginCampaign(page, SEED);
  const { world } = twin.state;
  const leader = leaderOf(world);
  const seat = threatBy(world, (steps) => steps);
  await clickTile(page, world, seat.position);
  await expect(selectionOf(page).getByRole("heading", { level: 2 })).toHaveText(seat.name);
  const takes = blightOutlook(world).find(({ threat }) => threat === seat)?.next.length ?? 0;
  const washes = isSeat(world, seat.id)
    ? blightOfFaction(world, seat.owner).length
    : stainSizes(world).get(seat.id);
  await expect(selectionOf(page)).toContainText(
    `Takes ${takes > 0 ? counted(takes, "tile") : "nothing"} next turn.A win washes ${washes} tile`,
  );
  const hatched = counted(blightOf(world).next.length, "tile");
  await expect(button(page, /^Doom/)).toContainText(`+${hatched} next`);
  const odds = forecast(twin.state, { matchup: { commander: leader.id, node: seat.id } });
  await expect(selectionOf(page)).toContainText(`wins${percent(odds.winRate)}${describeForecast(odds)}`);
  await expectAccessible(page);

  await page.keyboard.press("E");
  await expect(page.getByText(/away\. March there first\./).first()).toBeAttached();
  await button(page, /^March arrives /).click();
  twin.play({ type: "move", commander: leader.id, to: seat.position });
  await button(page, /^End turn/).click();
  twin.play({ type: "end_turn" });
  await expectTurn(page, world);
  await expect(page.getByRole("region", { name: "Last turn" })).toContainText(
    new RegExp(`takes ${hatched}\\..*Turn 1 ends with doom at`),
  );
  const steps = routeOf(world, leader, seat.position)?.path.length;
  await expect(selectionOf(page)).toContainText(steps ? `${counted(steps, "step")} from` : "is here");
});

test("building, garrisons and squad edits take effect and are taken back", async ({ page }) => {
  const twin = new Twin(SEED);
  const { world } = twin.state;
  world.stock = { gold: 5000, iron: 900, wood: 900, stone: 900 };
  await openCampaign(page, twin);
  const [leader, resources] = [leaderOf(world), page.getByRole("list", { name: "Resources" })];
  const stock = await resources.textContent();
  const holdsLine = ({ id }: { id: string }) => firstLine(world, id) !== undefined;
  const tower = required(world.setup.placeTypes.find(holdsLine), "tower");
  const plain = required(
    world.setup.placeTypes.find((type) => !holdsLine(type)),
    "place",
  );
  const site = required(placementTiles(world).at(-1), "site");
  await giveOrder(page, world, { type: "build", nodeType: plain.id, at: site });
  await expect(resources).toContainText(`Wood${world.stock.wood - buildCost(world, plain).wood}`);
  await expect(page.getByRole("region", { name: "Chronicle" })).toContainText("is built");

  // Undo, inside the dialog, takes away the very place that it is about.
  await clickTile(page, world, site);
  await button(page, "Set guards").click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("combobox", { name: /^Place/ })).toHaveValue(String(world.home));
  await button(page, "Done").click();
  await expect(resources).toHaveText(stock ?? "");
  await page.keyboard.press("T");
  await expect(selectionOf(page)).toContainText("Forecast");

  // The next place gets the id of the one that was undone, but not its selection.
  await giveOrder(page, world, { type: "build", nodeType: plain.id, at: site });
  await clickTile(page, world, site);
  await button(page, "Undo").click();
  await giveOrder(page, world, { type: "build", nodeType: plain.id, at: site });
  await expect(selectionOf(page).getByRole("heading", { level: 2 })).toHaveText("The war");

  await button(page, "Undo").click();
  await page.keyboard.press("N");
  await button(page, new RegExp(`^${tower.name} \\d`)).click();
  await page.mouse.move(...(await locateTile(page, world, site)));
  await expect(selectionOf(page)).toContainText(
    `it holds ${sparedByBuilding(world, tower, site)} of next turn's`,
  );
  await clickTile(page, world, site);
  await expect(selectionOf(page)).toContainText("Unmanned, it holds no line.");
  await button(page, /^Man it/).click();
  await expect(selectionOf(page)).toContainText(`It holds a line ${firstLine(world, tower.id)} tiles out.`);
  await page.keyboard.press("Escape");

  await button(page, /^Squads/).click();
  const editor = page.getByRole("dialog", { name: `${leader.name}'s squads` });
  await editor.getByRole("textbox").first().fill("<b>Wolves</b>");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(commanders(page)).toContainText("<b>Wolves</b>");

  await button(page, /^Garrison/).click();
  await button(page, "Send <b>Wolves</b>").click();
  await expect(button(page, "Fetch <b>Wolves</b>")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(commanders(page)).not.toContainText("Wolves");
});

test("the keyboard alone moves, cycles commanders without being trapped, and backs out to the menu", async ({
  page,
}) => {
  const { world } = (await beginCampaign(page, SEED)).state;
  const leader = leaderOf(world);
  const { movement } = world.setup.rules.commanders;
  const [x, y] = tileAtSteps(world, 2);
  const [across, down] = [x - leader.position[0], y - leader.position[1]];
  await page.keyboard.press("M");
  for (let step = 0; step < Math.abs(across); step++)
    await page.keyboard.press(across < 0 ? "ArrowLeft" : "ArrowRight");
  for (let step = 0; step < Math.abs(down); step++)
    await page.keyboard.press(down < 0 ? "ArrowUp" : "ArrowDown");
  await page.keyboard.press("Enter");
  await expect(selectedCommander(page)).toContainText(`Moves ${movement - 2}/`);
  await page.keyboard.press("Z");
  await expect(selectedCommander(page)).toContainText(`Moves ${movement}/`);

  for (const { name } of [...world.commanders.slice(1), leader]) {
    await page.keyboard.press("Tab");
    await expect(selectedCommander(page)).toContainText(name);
  }
  await page.keyboard.press("Tab");
  await expect(mapOf(page)).not.toBeFocused();
  await page.keyboard.press("Shift+Tab");

  await page.keyboard.press("T");
  await expect(selectionOf(page).getByRole("heading", { level: 2 })).toHaveText(
    threatBy(world, (steps) => -steps).name,
  );
  await page.keyboard.press("Escape");
  await expect(selectionOf(page).getByRole("heading", { level: 2 })).toHaveText("The war");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Turn 2");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: "Last turn" })).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("at normal speed one gesture gives one order, and Enter ends no turn that is being used", async ({
  page,
}) => {
  await page.addInitScript(() => {
    localStorage["encroach-settings"] = JSON.stringify({ speed: "normal", sound: false, guided: false });
  });
  const { world } = (await beginCampaign(page, SEED)).state;
  const turn = page.getByRole("heading", { level: 1 });
  for (const keys of ["M Enter Enter Escape", "N 1 Enter Escape", "T Enter Escape"]) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(turn).toHaveText("Turn 1");
  }
  await expect(page.getByRole("region", { name: "Chronicle" })).toContainText("has just begun");

  await button(page, /^End turn/).dblclick();
  await expect(page.getByRole("region", { name: "Last turn" })).toContainText("Turn 1 ends");

  // The first half closes the dialog, and the second lands on the map, where it would clear the selection.
  await page.keyboard.press("T");
  await page.keyboard.press("S");
  await button(page, "Done").dblclick();
  await expect(selectionOf(page)).toContainText("Forecast");
  await clickTile(page, world, get(world.nodes, world.home).position);
  await expect(selectionOf(page)).toContainText("Your home");
  await expect(turn).toHaveText("Turn 2");
});

test.describe(() => {
  test.use({ fineGround: true, failsOnErrors: false });

  test("workers that cannot be loaded are said to have failed, and play goes on", async ({ page }) => {
    await page.route(/(forecast|ground)-worker/, (route) => route.abort());
    await beginCampaign(page, SEED);
    await expect(page.getByText("The map could not be painted in detail").first()).toBeAttached();
    await page.keyboard.press("T");
    await expect(selectionOf(page)).toContainText("The odds could not be worked out.");
    await page.unrouteAll();
    await page.keyboard.press("Escape");
    await page.keyboard.press("T");
    await expect(selectionOf(page)).toContainText(/wins\d+%/);
  });
});

test("dragging and the wheel move the camera, which outlasts an encounter from the debug menu", async ({
  page,
}) => {
  const { world } = (await beginCampaign(page, SEED, "&debug")).state;
  const home = required(nodeAt(world, leaderOf(world).position), "home");
  const [x, y] = await locateTile(page, world, home.position);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -300);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 60, { steps: 3 });
  await page.mouse.up();
  await expect(selectionOf(page)).toContainText("The war");

  await button(page, "Debug").click();
  await button(page, "Start a random encounter").click();
  await button(page, /^Auto-resolve/).click();
  await expectAccessible(page);
  await button(page, "Continue").click();
  if (await spoilsOf(page).isVisible()) await page.keyboard.press("Escape");
  await page.mouse.click(x + 90, y + 60);
  await expect(selectionOf(page).getByRole("heading", { level: 2 })).toHaveText(home.name);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a move is tapped once to see and again to make", async ({ page }) => {
    const { world } = (await beginCampaign(page, SEED)).state;
    const { movement } = world.setup.rules.commanders;
    await button(page, /^Move/).tap();
    const tile = await locateTile(page, world, tileAtSteps(world, 3));
    await page.touchscreen.tap(...tile);
    await expect(button(page, /^Move/)).toHaveAttribute("aria-pressed", "true");
    await page.touchscreen.tap(...tile);
    await expect(selectedCommander(page)).toContainText(`Moves ${movement - 3}/`);
  });
});
