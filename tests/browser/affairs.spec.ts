import { expect } from "@playwright/test";
import { resourcesOf } from "../../src/army/resources.ts";
import { EIGHT_WAYS, neighbours } from "../../src/core/grid.ts";
import { required } from "../../src/core/required.ts";
import { isWalkable } from "../../src/maps/terrain.ts";
import { bargainerOf } from "../../src/overworld/diplomacy/relations.ts";
import { get } from "../../src/overworld/store.ts";
import { button, clickTile, openCampaign, selectionOf, Twin } from "./drivers/campaign.ts";
import { expectAccessible, test } from "./support.ts";

test.use({ viewport: { width: 1120, height: 640 } });

test("a ruin is explored, a quest fulfilled, and a truce bought and broken", async ({ page }) => {
  const twin = new Twin(1, { affairs: true });
  const { world } = twin.state;
  const home = get(world.nodes, world.home);
  const around = neighbours(world.map, home.position, EIGHT_WAYS).filter((tile) =>
    isWalkable(world.map, tile),
  );
  for (const commander of world.commanders) commander.position = required(around[0], "tile");
  const ruin = required(around[1], "tile");
  const visit = required(
    world.setup.quests.templates.find(({ kind }) => kind === "visit"),
    "errand",
  );
  const seller = required(
    world.factions.find((faction) => bargainerOf(world, faction)?.deals.includes("truce")),
    "faction",
  );
  world.stock = resourcesOf(() => 9000);
  world.ruins = [{ at: ruin, found: true }];
  world.quests = [
    {
      ...{ template: visit.id, name: "Homecoming", text: "They miss you.", lastTurn: 3 },
      ...{ at: home.position, target: { id: home.id, name: home.name }, reward: { kind: "purse", gold: 77 } },
    },
  ];
  await openCampaign(page, twin);
  const dialog = page.getByRole("dialog");

  await clickTile(page, world, ruin);
  await expect(selectionOf(page)).toContainText("Exploring is final");
  await button(page, /^March and explore/).dblclick();
  await expect(dialog).toContainText("Ending the turn takes this choice");
  await page.keyboard.press("Space");
  await button(page, "Decide later").click();
  await expect(button(page, /^End turn/)).toContainText("1 scene waiting");
  await page.keyboard.press("P");
  await dialog.getByRole("button", { name: /Ending the turn/ }).click();
  await button(page, "Decide").click();
  await button(page, "Continue").click();

  await page.keyboard.press("Q");
  await expect(selectionOf(page)).toContainText("They miss you.");
  await button(page, /^March/).click();
  await expect(page.getByRole("log")).toContainText("For “Homecoming”: 77 gold.");
  await expect(button(page, /^End turn/)).not.toContainText("waiting");
  await expect(dialog).toBeHidden();

  await button(page, "Clear the selection").click();
  await button(page, new RegExp(`^Parley with the ${seller.name}`)).click();
  await button(page, /^Pay ?: Truce/).click();
  await expect(dialog).toContainText(/Truce: \d+ turn/);
  await expectAccessible(page);
  await button(page, /^Break.*no undo$/).click();
  await button(page, "Break it").click();
  await expect(dialog).toContainText("Truces broken");
});
