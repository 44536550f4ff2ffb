import { expect } from "@playwright/test";
import { idleCampaignBot } from "../../src/bots/campaign/bots.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { campaignMode } from "../../src/history/mode.ts";
import { formatReplay, replayOfSave } from "../../src/history/replay.ts";
import { isKnown } from "../../src/overworld/fog/sight.ts";
import { reveal } from "../../src/overworld/fog/watch.ts";
import { hostilesNear } from "../../src/overworld/outlook.ts";
import { threatsOf } from "../../src/overworld/world.ts";
import { CAMPAIGN, newGame } from "../history/support.ts";
import { basePack } from "../support/packs.ts";
import { button, clickTile, expectTurn, openCampaign, selectionOf, Twin } from "./drivers/campaign.ts";
import { expectAccessible, playAnimations, test } from "./support.ts";

test.use({ viewport: { width: 1120, height: 640 } });

test("fog hides a threat, remembers another with its age, teaches itself, and warns of a final march", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const settings = { speed: "instant", reducedMotion: true, sound: false, guided: true };
    localStorage["encroach-settings"] = JSON.stringify(settings);
  });
  const twin = new Twin(1, { fog: true });
  const { world } = twin.state;
  const farthest = hostilesNear(world, required(world.commanders[0], "commander")).map(({ node }) => node);
  const [glimpsed, hidden] = [required(farthest.at(-1), "threat"), required(farthest.at(-2), "threat")];
  reveal(world, glimpsed.id);
  await openCampaign(page, twin);
  await page.keyboard.press("Space");
  twin.play({ type: "end_turn" });
  await expectTurn(page, world);
  await expect(page.getByRole("region", { name: "Guidance" })).toContainText("What feeds the blight?");
  await button(page, "Skip guidance").click();

  expect(isKnown(world, hidden.id)).toBe(false);
  await clickTile(page, world, hidden.position);
  await expect(page.getByRole("log")).toContainText("out of sight");
  await expect(page.getByRole("log")).not.toContainText(`${hidden.name}, intensity`);
  await expect(button(page, /^Go scouting/)).toBeVisible();

  await clickTile(page, world, glimpsed.position);
  await expect(selectionOf(page)).toContainText(", seen last turn");
  await expect(selectionOf(page)).toContainText(/wins\d+%/);
  await expectAccessible(page);
  await button(page, /^March.*no undo$/).click();
  await expect(selectionOf(page)).toContainText("On the way");
  await expect(button(page, "Undo")).toHaveAttribute("aria-disabled", "true");
});

test("fog that fades over a march ends just as it is painted afresh", async ({ page }) => {
  await page.addInitScript(playAnimations);
  await page.addInitScript(() => {
    // With no marks drawn, a march can change the minimap only by its fog.
    Object.assign(CanvasRenderingContext2D.prototype, { fill() {}, stroke() {} });
  });
  const minimap = () =>
    page.locator(".map-minimap canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await openCampaign(page, new Twin(1, { fog: true }));
  const before = await minimap();
  await button(page, /^Go scouting/).click();
  let faded = before;
  const hasSettled = async () => {
    const last = faded;
    faded = await minimap();
    return faded === last && faded !== before;
  };
  await expect.poll(hasSettled, { intervals: [600] }).toBe(true);
  await page.reload();
  await expect.poll(async () => (await minimap()) === faded).toBe(true);
});

test("a finished campaign's replay can lift the fog", async ({ page }) => {
  const options = { ...CAMPAIGN.options, victory: { kind: "survive", turns: 1 } } as const;
  const game = newGame(campaignMode(basePack, { ...CAMPAIGN, options }));
  const start = campaignRules.clone(game.state);
  while (!game.save.outcome) game.play(idleCampaignBot(game.state, createRandom(1)));
  const replay = formatReplay(replayOfSave(game.save, basePack));
  await page.goto("./");
  await button(page, "Saved games").click();
  await page
    .getByLabel("Open a save")
    .setInputFiles({ name: "replay.json", mimeType: "application/json", buffer: Buffer.from(replay) });
  await expect(page.getByRole("region", { name: "Replay" })).toContainText("Victory");
  await page.getByLabel("Position in the replay").fill("0");
  const hidden = required(
    threatsOf(start.world).find(({ id }) => !isKnown(start.world, id)),
    "hidden threat",
  );
  for (const heading of ["The war", hidden.name]) {
    await clickTile(page, start.world, hidden.position);
    await expect(selectionOf(page).getByRole("heading", { level: 2 })).toHaveText(heading);
    await button(page, "Lift the fog").click();
  }
  await expect(selectionOf(page).getByRole("heading", { level: 2 })).toHaveText("The war");
});
