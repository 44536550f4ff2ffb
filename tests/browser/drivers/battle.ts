import { expect, type Locator, type Page } from "@playwright/test";
import type { BattleAction, BattleState } from "../../../src/battle/rules.ts";
import { offset, type Point } from "../../../src/core/grid.ts";

const PURCHASES = { heal: "Heal", train: "Train", repair: "Mend", restore_mana: "Rest" };

export function battleTile(page: Page, at: Point): Locator {
  return page.locator(`.battle-tile[data-tile="${at}"]`);
}

export function battleControl(page: Page, landmark: string): Locator {
  return page.locator(`.battle [data-landmark="${landmark}"]`);
}

/** Waits for the end of the animation, during which the screen takes no orders. */
export async function battleShown(page: Page): Promise<void> {
  await expect(page.locator('.battle [aria-busy="true"]')).toHaveCount(0);
}

async function endRound(page: Page): Promise<void> {
  await battleControl(page, "end-round").click();
  const anyway = page.getByRole("button", { name: "End anyway" });
  if (await anyway.isVisible()) await anyway.click();
}

/** Plays an action by mouse. `state` is the battle as it stands before it. */
export async function playBattleAction(page: Page, action: BattleAction, state: BattleState): Promise<void> {
  switch (action.type) {
    case "move":
    case "attack": {
      const card = battleControl(page, "squads")
        .getByRole("button")
        .nth(action.squad - 1);
      if ((await card.getAttribute("aria-pressed")) !== "true") await card.click();
      return battleTile(page, action.type === "move" ? action.to : action.at).click();
    }
    case "cast": {
      const place = state.setup.spells.findIndex(({ id }) => id === action.spell);
      await battleControl(page, "spells").getByRole("button").nth(place).click();
      await battleTile(page, action.at).click();
      if (action.direction)
        await page.locator(`.battle-shove[data-tile="${offset(action.at, action.direction)}"]`).click();
      return;
    }
    case "end_round":
    case "break_camp":
      return endRound(page);
    case "retreat":
      await battleControl(page, "retreat").click();
      await page.getByRole("dialog").getByRole("button", { name: "Retreat" }).click();
      return expect(page.getByRole("dialog", { name: "Retreat?" })).toBeHidden();
    default: {
      const offers = battleControl(page, "camp").getByRole("button", {
        name: new RegExp(`^${PURCHASES[action.type]}`),
      });
      return offers.nth("squad" in action ? action.squad - 1 : 0).click();
    }
  }
}
