import { expect } from "@playwright/test";
import { type CampaignEvent, campaignRules } from "../../src/campaign/rules.ts";
import { pointAt } from "../../src/core/grid.ts";
import { required } from "../../src/core/required.ts";
import { gainRelic, relicOf } from "../../src/overworld/boons.ts";
import { addModifiers } from "../../src/overworld/figures.ts";
import { factionTypeOf } from "../../src/overworld/setup.ts";
import { get } from "../../src/overworld/store.ts";
import { isSeat, threatsOf } from "../../src/overworld/world.ts";
import { struckBy } from "../../src/puzzle/forecast.ts";
import { MOST_CHARGE } from "../../src/puzzle/party/power.ts";
import { alliesOf } from "../../src/puzzle/party/queries.ts";
import { spreaderCells } from "../../src/puzzle/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { engage, openCampaign, Twin } from "./drivers/campaign.ts";
import { cellButton, playPuzzleAction } from "./drivers/puzzle.ts";
import { expectAccessible, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

test("a power is aimed with a preview, the squads' cards follow the game, and wounds go back to the map", async ({
  page,
}) => {
  const twin = new Twin(1);
  const { state } = twin;
  const { world } = state;
  const commander = required(world.commanders[0], "commander");
  const threat = required(
    threatsOf(world).find(({ id }) => !isSeat(world, id)),
    "outpost",
  );
  const { threatTypes } = factionTypeOf(world.setup, get(world.factions, threat.owner).name);
  threat.type = required(
    threatTypes.find(({ purged }) => purged),
    "purged type",
  ).id;
  commander.position = threat.position;
  addModifiers(world, commander.id, [{ figure: "startingCharge", add: MOST_CHARGE, times: 1 }]);
  for (const id of ["dowsing_crystal", "caltrops"]) gainRelic(world, relicOf(world, id));
  commander.mana = 0;
  await openCampaign(page, twin);
  await engage(page, world, commander.id, "Engage");
  twin.play({ type: "engage", commander: commander.id });

  if (state.encounter?.kind !== "purge") throw new Error("No purge has opened");
  const purge = state.encounter.state;

  const cards = page.locator(".puzzle-squad > button");
  const power = { type: "power", ally: 0, at: required(spreaderCells(purge)[0], "spreader") } as const;
  const struck = struckBy(purge, power).map(String);
  const kills = spreaderCells(purge).filter((at) => struck.includes(String(at))).length;
  await expect(cards.first()).toContainText("Ready");
  const relics = page.getByRole("toolbar", { name: "Relics" }).getByRole("button");
  await expect(relics).toHaveAccessibleName(/^Dowsing Crystal: .* in a purge/);
  const openingFlash = await relics.locator(".boon-flash").evaluateHandle((flash) => flash);
  // While a power is aimed where the rules would refuse it, the caption says why.
  const { level } = purge.setup;
  const wasted = required(
    Array.from({ length: level.width * level.height }, (_, index) => pointAt(level, index)).find(
      (at) => puzzleRules.refusal(purge, { type: "power", ally: 2, at })?.reason === "nothing_to_cleanse",
    ),
    "cell far from any spreader",
  );
  await cards.nth(2).click();
  await cellButton(page, wasted).hover();
  await expect(page.locator(".puzzle-caption")).toContainText("No spreader is within its reach");
  await page.keyboard.press("Q");
  await cellButton(page, power.at).hover();
  await expect(page.locator(".puzzle-caption")).toContainText(`destroys ${kills} spreader`);
  await expectAccessible(page);
  await cellButton(page, power.at).click();
  twin.play({ type: "purge", action: power });
  await expect(cards.first()).toContainText("0/");
  await expect.poll(() => openingFlash.evaluate((flash) => flash.isConnected)).toBe(false);
  await expect(relics.locator(".boon-flash")).toBeAttached();

  // The first move that is listed seldom kills, so something soon spreads.
  const events: CampaignEvent[] = [];
  const isWounded = () => events.some((told) => told.type === "purge" && told.event.type === "wounded");
  while (!isWounded()) {
    const move = required(campaignRules.actions(state)[0], "move");
    if (move.type !== "purge") throw new Error("The purge ended without a spread");
    await playPuzzleAction(page, move.action);
    campaignRules.play(state, move, (event) => events.push(event));
  }
  const { health, maxHealth } = required(alliesOf(purge)[0], "squad");
  await expect(cards.first()).toContainText(`${health} of ${maxHealth} health`);

  await playPuzzleAction(page, { type: "give_up" });
  await expect(page.getByRole("dialog")).toContainText(`Lost ${maxHealth - health} health`);
});
