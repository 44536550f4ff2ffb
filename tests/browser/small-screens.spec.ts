import { expect, type Page } from "@playwright/test";
import { experienceFor } from "../../src/army/squad.ts";
import { required } from "../../src/core/required.ts";
import { SAVE_FORMAT } from "../../src/history/save.ts";
import { formatStored } from "../../src/history/stored-format.ts";
import { hostilesNear } from "../../src/overworld/outlook.ts";
import { get, put } from "../../src/overworld/store.ts";
import { newEntity, setSquads, squadsOf } from "../../src/overworld/world.ts";
import { finished, quickPack } from "../support/quick-campaign.ts";
import { cardsOf, openCampaign, Twin } from "./drivers/campaign.ts";
import { faultsOfLayout, type Layout, shareOfMap } from "./drivers/layout.ts";
import { cellButton, dropFile } from "./drivers/puzzle.ts";
import { choose, field } from "./drivers/workshop.ts";
import { expectAccessible, PHONE, test } from "./support.ts";

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const LOW_WINDOW = { width: 1024, height: 600 };
const TABLET = { width: 761, height: 1024 };
/** The tightest of each layout. */
const SIZES = [UPRIGHT, SIDEWAYS, LOW_WINDOW, TABLET];

const mark = (name: string) => `[data-landmark="${name}"]`;

test.use({ ...PHONE, viewport: UPRIGHT });

/** By its key, since taps in the same place and in quick succession would be double taps. */
function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).last().press("Enter");
}

/** Checks the screen at each size, from the one that it has. */
async function expectToFit(page: Page, layout: Layout, sizes = SIZES, mapShare = 0): Promise<void> {
  const isPresent = ({ width }: typeof UPRIGHT) => Number(width === page.viewportSize()?.width);
  for (const size of sizes.toSorted((first, second) => isPresent(second) - isPresent(first))) {
    const message = `At ${size.width}×${size.height}`;
    await page.setViewportSize(size);
    await expect.poll(() => faultsOfLayout(page, layout), { message }).toEqual([]);
    if (mapShare) expect(await shareOfMap(page), message).toBeGreaterThanOrEqual(mapShare);
  }
}

test("on phones and in low windows every screen's controls are within reach, and the map has two thirds of a phone", async ({
  page,
}) => {
  const phones = [UPRIGHT, SIDEWAYS];
  const dialog = { essentials: ["dialog .primary"] };

  await test.step("with no threat to list, the war, a parley and an ultimatum", async () => {
    const twin = new Twin(1, { affairs: true });
    const { world } = twin.state;
    const [demanding] = world.relations;
    for (const relation of world.relations) relation.truce = { until: 4 };
    required(demanding, "faction").ultimatum = {
      until: 2,
      price: world.stock,
      target: world.home,
      intensity: 1,
    };
    await openCampaign(page, twin);
    await expectToFit(page, { essentials: [".map-inspector > .map-fold", ".map-parley"] }, phones);
    await page.keyboard.press("P");
    await expectToFit(page, { essentials: [".parley-deal > .button"] }, phones);
    await press(page, "Decide later");
    await press(page, "Parley");
    await expectToFit(page, { essentials: [".parley-factions > .button"] }, phones);
    await page.goto("about:blank");
    await page.setViewportSize(UPRIGHT);
  });

  await test.step("three squads' perks in one dialog, and recruits who cannot be paid for yet", async () => {
    const twin = new Twin(1);
    const { world } = twin.state;
    const { id } = required(world.commanders[0], "leader");
    const experience = experienceFor(world.setup.army, 2);
    setSquads(
      world,
      id,
      squadsOf(world, id).map((squad) => ({ ...squad, experience })),
    );
    await openCampaign(page, twin);
    const bars = { essentials: ["h1", mark("doom"), ".map-treasury", mark("end-turn")] };
    await expectToFit(page, bars, [TABLET, { width: 1101, height: 700 }]);
    await page.keyboard.press("P");
    await expectToFit(page, { essentials: [".hand-card", "dialog .primary"] }, [UPRIGHT]);
    await page.keyboard.press("2");
    await page.getByRole("button", { name: "Pick", exact: true }).click();
    await expect(cardsOf(page)).toHaveCount(4);
    // Any sooner, Enter would be the second half of a double press.
    await page.keyboard.press("3", { delay: 500 });
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog").getByRole("region")).toHaveAccessibleName("Rangers");
    await press(page, "Choose for me");
    await expect(page.locator(".page-toast")).toContainText("Rangers: ");
    await page.keyboard.press("R");
    await expect(cardsOf(page).first()).toBeVisible();
    await expect(page.getByRole("button", { name: /^Recruit for/ })).toBeDisabled();
    await page.goto("about:blank");
  });

  await test.step("the map", async () => {
    const twin = new Twin(1);
    const { world } = twin.state;
    const [leader, other] = [required(world.commanders[0], "leader"), required(world.commanders[1], "other")];
    leader.position = required(hostilesNear(world, leader)[0], "threat").node.position;
    leader.destination = get(world.nodes, world.home).position;
    other.hasFought = true;
    const faction = required(world.factions[0], "faction").id;
    const raid = { faction, target: world.home, intensity: 1, boss: false, arrival: 2 };
    put(world.raids, { ...raid, id: newEntity(world), origin: [0, 0] });
    Object.assign(world.stock, { gold: 1720, iron: 287, wood: 300, stone: 300 });
    await openCampaign(page, twin);
    const linesOfFirstWord = await page.getByRole("heading", { name: /^Turn/ }).evaluate((title) => {
      const word = new Range();
      word.selectNodeContents(title.firstChild ?? title);
      word.setEnd(word.startContainer, "Turn".length);
      return word.getClientRects().length;
    });
    expect(linesOfFirstWord).toBe(1);
    const always = [mark("end-turn"), mark("undo"), mark("doom"), ".map-commander button"];
    await expect(page.getByText("Has fought", { exact: true })).toBeVisible();
    await expect(page.getByRole("button", { name: /^Halt/ })).toBeVisible();
    await expectToFit(page, { essentials: [...always, mark("threats")] }, phones, 2 / 3);
    await page.locator(mark("threats")).getByRole("button").first().tap();
    const threat = { essentials: [...always, mark("forecast"), mark("engage")] };
    await expectToFit(page, threat, phones, 2 / 3);
    await expectAccessible(page);
    await press(page, "Show all");
    await expect(page.getByText(/^Pays/)).toBeVisible();
    await press(page, "More");
    await expectToFit(page, { essentials: always }, [UPRIGHT]);
    await page.goBack();
    await expect(page.locator(mark("influence"))).toBeHidden();
    await expect(page.getByText(/^Pays/)).toBeVisible();
    await page.getByRole("button", { name: "Show less" }).tap();
    await press(page, "More");
    await expectToFit(page, { essentials: [mark("influence"), ".map-zoom button"] }, phones);
    await page.locator(".map-more").tap();
    await expectToFit(page, threat, [LOW_WINDOW, { width: 1280, height: 595 }]);
    await press(page, /^Squads/);
    await expectToFit(page, dialog, phones);
    await press(page, "Done");
    await press(page, /^End turn/);
    await expect(page.locator(mark("last-turn"))).toBeVisible();
    await page.keyboard.press("T");
    await expectToFit(page, { essentials: [mark("last-turn"), mark("forecast")] }, phones, 2 / 3);
    await press(page, /^End turn/);
    await expectToFit(page, { essentials: ["dialog .primary", `dialog ${mark("forecast")}`] }, phones);
  });

  await test.step("a battle", async () => {
    await press(page, "Fight");
    const essentials = [mark("board"), mark("objective"), ".battle-squad", ".battle-controls button"];
    await expectToFit(page, { essentials });
  });

  await test.step("the end", async () => {
    const { save } = finished(quickPack);
    await dropFile(page, "won.json", formatStored(SAVE_FORMAT, { ...save, sources: quickPack.sources }));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Victory");
    await expectToFit(page, {}, phones);
    await press(page, /^Chronicle/);
    await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText(/T\d+$/);
    await press(page, "Close");
    await press(page, "Leave");
  });

  await test.step("the title and a level", async () => {
    await expectToFit(page, { essentials: [".title-menu button"] });
    await press(page, /^New campaign/);
    await expectToFit(page, dialog, phones);
    await press(page, "Close");
    await press(page, "Settings");
    await expectToFit(page, { essentials: ["dialog input"] }, phones);
    await press(page, "Done");
    await press(page, /^Puzzle trail/);
    await press(page, /^Play/);
    await expectToFit(page, { essentials: [mark("puzzle-board"), ".puzzle-orders > *", ".puzzle-booster"] });
  });

  await test.step("the workshop", async () => {
    await page.goto("./#workshop");
    await expectToFit(page, { essentials: [".workshop-tab"] }, [UPRIGHT]);
    await page.getByRole("button", { name: "Ice obstacle, 1 hit" }).tap();
    await field(page, "Hits").fill("3");
    await choose(page, "Columns", "16");
    await cellButton(page, [15, 2]).tap();
    await expect(cellButton(page, [15, 2])).toHaveAccessibleName(/ice obstacle, 3 hits/);
    for (const tab of ["Levels", "Army", "World", "Pack", "Mobs and waves"]) {
      await press(page, tab);
      await expectToFit(page, {}, [UPRIGHT]);
    }
    await expectAccessible(page);
  });
});
