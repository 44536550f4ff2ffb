import { expect, type Locator, type Page } from "@playwright/test";
import { type BattleAction, type BattleState, battleRules } from "../../../src/battle/rules.ts";
import type { Skirmish } from "../../../src/battle/skirmish.ts";
import { offset, type Point } from "../../../src/core/grid.ts";
import { newSave } from "../../../src/history/game.ts";
import { battleMode } from "../../../src/history/mode.ts";
import { SAVE_FORMAT } from "../../../src/history/save.ts";
import { formatStored } from "../../../src/history/stored-format.ts";
import { basePack } from "../../support/packs.ts";

const PURCHASES = { buy_ware: "Buy", heal: "Heal", train: "Train", repair: "Mend", restore_mana: "Rest" };

export function battleTile(page: Page, at: Point): Locator {
  return page.locator(`.battle-tile[data-tile="${at}"]`);
}

export function battleControl(page: Page, landmark: string): Locator {
  return page.locator(`.battle [data-landmark="${landmark}"]`);
}

/** Opens a position of a skirmish that a test has arranged, as a save with no history. */
export async function openBattle(page: Page, skirmish: Skirmish, state: BattleState): Promise<void> {
  const save = formatStored(SAVE_FORMAT, {
    ...newSave(battleMode(basePack, { kind: "battle", skirmish }), 1),
    state: battleRules.serialize(state),
    sources: basePack.sources,
  });
  await page.goto("./");
  await page.getByRole("button", { name: "Saved games" }).click();
  await page
    .getByLabel("Open a save")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(save) });
  await expect(battleControl(page, "board")).toBeVisible();
}

/** Waits for the end of the animation, during which the screen takes no orders. */
export async function battleShown(page: Page): Promise<void> {
  await expect(page.locator('.battle [aria-busy="true"]')).toHaveCount(0);
}

async function endRound(page: Page): Promise<void> {
  await battleControl(page, "end-round").click();
  const anyway = page.getByRole("button", { name: /anyway/ });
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
      return offers.nth("squad" in action ? action.squad - 1 : "ware" in action ? action.ware : 0).click();
    }
  }
}

/** From the title screen, against the default faction. */
export async function beginSiege(page: Page, press: "click" | "tap" = "click"): Promise<void> {
  await page.getByRole("button", { name: /^Siege Three/ })[press]();
  // On a phone its middle lies where the first tap was, and a second tap there so soon makes a double tap.
  await page.getByRole("button", { name: "To arms" })[press]({ position: { x: 20, y: 20 } });
}
