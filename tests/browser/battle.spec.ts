import { expect, type Page } from "@playwright/test";
import { movesOf, strikable, victimsOf } from "../../src/battle/combat/orders.ts";
import type { Fighter } from "../../src/battle/fighter.ts";
import { isCreep } from "../../src/battle/ground.ts";
import { objectiveRule } from "../../src/battle/objectives/registry.ts";
import { tryOut } from "../../src/battle/order-preview.ts";
import { type BattleAction, type BattleState, battleRules } from "../../src/battle/rules.ts";
import { type Skirmish, skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { hasBanner } from "../../src/battle/state.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import type { Point } from "../../src/core/grid.ts";
import { sumBy } from "../../src/core/numbers.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { preview } from "../../src/core/rules.ts";
import { counted } from "../../src/core/words.ts";
import { basePack } from "../support/packs.ts";
import {
  battleControl,
  battleShown,
  battleTile,
  beginSiege,
  openBattle,
  playBattleAction,
} from "./drivers/battle.ts";
import { overlap } from "./drivers/layout.ts";
import { expectAccessible, PHONE, SMALL_WINDOW, test } from "./support.ts";

test.use(SMALL_WINDOW);

const SIEGE = skirmishSetup(
  basePack.army,
  basePack.battle,
  skirmishSchema.parse({ siege: true, endless: true }),
);
const END_ROUND: BattleAction = { type: "end_round" };

function firstSquad(state: BattleState): Fighter {
  return required(state.squads[0], "squad");
}

function cost(state: BattleState): number {
  const health = ({ banner, squads }: BattleState) => sumBy([banner, ...squads], (friend) => friend.health);
  return health(state) - health(preview(battleRules, state, END_ROUND).after);
}

/** The first siege in which, if nobody moves, a mob walks up to the melee squad and threatens someone. */
function seedWithContact(): number {
  for (let seed = 1; seed < 1000; seed++) {
    const { after } = preview(battleRules, battleRules.start(SIEGE, seed), END_ROUND);
    if (victimsOf(after, firstSquad(after)).length > 0 && cost(after) > 0) return seed;
  }
  throw new Error("No siege opens with a melee");
}

const SEED = seedWithContact();

/** Opens the siege, and the same game in Node. */
async function openSiege(page: Page) {
  await page.goto(`./?seed=${SEED}`);
  await beginSiege(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("To arms");
  const state = battleRules.start(SIEGE, SEED);
  const mirror = (action: BattleAction) => expect(battleRules.play(state, action)).toBeUndefined();
  const play = async (action: BattleAction) => {
    await playBattleAction(page, action, state);
    mirror(action);
  };
  return { state, mirror, play };
}

async function expectBoard(page: Page, state: BattleState): Promise<void> {
  const fighters = [...(hasBanner(state) ? [state.banner] : []), ...state.squads, ...state.mobs].filter(
    ({ health }) => health > 0,
  );
  for (const { tile, profile, health } of fighters) {
    const label = new RegExp(`, ${profile.name}, ${health} of ${profile.maxHealth} health`);
    await expect(battleTile(page, tile.point)).toHaveAttribute("aria-label", label);
  }
  await expect(page.locator('.battle-tile[aria-label*=" health"]')).toHaveCount(fighters.length);
}

function openingAttack(state: BattleState) {
  const squad = firstSquad(state);
  const mob = required(victimsOf(state, squad)[0], "mob in reach");
  const action: BattleAction = { type: "attack", squad: squad.id, at: mob.tile.point };
  const blow = preview(battleRules, state, action).events.find((event) => event.type === "damaged");
  return { mob, action, damage: required(blow, "blow").amount };
}

test("by mouse, an attack is previewed exactly, undone, and still there after a reload", async ({ page }) => {
  const { state, mirror } = await openSiege(page);
  await battleControl(page, "end-round").dblclick();
  mirror(END_ROUND);
  await expect(page.getByRole("region", { name: "Orders" })).toContainText(`Costs ${cost(state)} health`);
  await expect(battleControl(page, "end-round")).toContainText("End round");

  const { mob, action, damage } = openingAttack(state);
  await battleTile(page, mob.tile.point).hover();
  await expect(page.getByRole("status", { name: "Preview" })).toContainText(`${damage} damage`);
  await expect(page.getByRole("region", { name: "Details" })).toContainText("Scratch. Leaving the tile");
  await expectAccessible(page);

  await battleTile(page, mob.tile.point).dblclick();
  await expectBoard(page, preview(battleRules, state, action).after);
  await expect(page.getByRole("button", { pressed: true })).toContainText("Rangers");
  await battleControl(page, "undo").click();
  await expectBoard(page, state);

  await battleTile(page, mob.tile.point).click();
  mirror(action);
  await expectBoard(page, state);
  await page.reload();
  await expectBoard(page, state);
  await expect(battleControl(page, "squads").getByRole("button").first()).toContainText("Done");
});

test("a siege goes through its camp, and on by auto-resolve to its result", async ({ page }) => {
  const { state, play } = await openSiege(page);
  const random = createRandom(SEED, "bot");
  await play(END_ROUND);
  await play({ type: "cast", spell: "gust", at: openingAttack(state).mob.tile.point, direction: [0, -1] });
  await expectBoard(page, state);
  let action = greedyBattleBot(state, random);
  while (!(state.inCamp && action.type !== "break_camp")) {
    await play(action);
    action = greedyBattleBot(state, random);
  }

  const camp = page.getByRole("region", { name: "Camp" });
  await expect(camp).toContainText(`${state.loot.gold} gold`);
  await expect(camp).toBeFocused();
  await expectAccessible(page);
  await play(action);
  await expect(camp.locator(".battle-purse")).toHaveText(`${state.loot.gold} gold`);
  await play({ type: "break_camp" });
  await expect(camp).toBeHidden();
  await expectBoard(page, state);

  await battleControl(page, "auto-resolve").click();
  await page.getByRole("button", { name: "This wave" }).click();
  await expect(camp).toBeVisible();
  await battleControl(page, "auto-resolve").click();
  await page.getByRole("button", { name: "The whole siege" }).click();
  const result = page.getByRole("dialog", { name: /Victory|Defeat/ });
  const download = page.waitForEvent("download");
  await result.getByRole("button", { name: "Save replay" }).click();
  expect((await download).suggestedFilename()).toBe(`battle-${SEED}.replay.json`);
  await result.getByRole("button", { name: "Play again" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("To arms");
});

/** The first position of a fight for nests in which a squad can destroy one from where it stands, and not the last. */
function nestInReach(skirmish: Skirmish) {
  const setup = skirmishSetup(basePack.army, basePack.battle, skirmish);
  for (let seed = 1; seed < 200; seed++) {
    const [state, random] = [battleRules.start(setup, seed), createRandom(seed, "bot")];
    while (!state.outcome) {
      const action = greedyBattleBot(state, random);
      const { changes, after } = tryOut(state, action);
      if (action.type === "attack" && changes.washed.length * changes.held.length > 0 && !after.outcome)
        return { state, action, changes, after };
      battleRules.play(state, action);
    }
  }
  throw new Error("No squad ever destroys a nest");
}

test("a nest's fall washes and holds the creep as it was previewed, and the fight ends with its verdict", async ({
  page,
}) => {
  const skirmish = skirmishSchema.parse({ objective: "nests", level: 3, blight: 1 });
  const { state, action, changes, after } = nestInReach(skirmish);
  const tilesWith = (note: RegExp) => page.getByRole("button", { name: note });
  const [creep, hatched] = [tilesWith(/, Creep(,|$)/), tilesWith(/, Creep is coming/)];
  const stained = state.board.tiles.filter((tile) => isCreep(state, tile));
  await openBattle(page, skirmish, state);
  await expectBoard(page, state);
  await expect(creep).toHaveCount(stained.length);
  await expect(hatched).not.toHaveCount(0);

  await battleControl(page, "squads")
    .getByRole("button")
    .nth(action.squad - 1)
    .click();
  await battleTile(page, action.at).hover();
  const told = page.getByRole("status", { name: "Preview" });
  await expect(told).toContainText(`Washes ${counted(changes.washed.length, "tile")}`);
  await expect(told).toContainText(`Holds the creep back from ${counted(changes.held.length, "tile")}`);
  await expectAccessible(page);

  await battleTile(page, action.at).click();
  await expectBoard(page, after);
  await expect(creep).toHaveCount(stained.length - changes.washed.length);
  await expect(hatched).toHaveCount(0);
  const { done, of } = objectiveRule(after.setup).progress(after);
  await expect(battleControl(page, "objective")).toContainText(`Nests destroyed${done}/${of}`);

  await battleControl(page, "auto-resolve").click();
  await expect(page.getByRole("dialog", { name: /Victory|Defeat/ })).toContainText("Nests destroyed");
});

test("by keyboard alone: an attack, a spell, and one reminder of attacks unused", async ({ page }) => {
  const { state, mirror } = await openSiege(page);
  const { keyboard } = page;
  const steer = async ([x, y]: Point) => {
    const from = String(await page.locator(".battle-tile:focus").getAttribute("data-tile")).split(",");
    const [across, down] = [x - Number(from[0]), y - Number(from[1])];
    for (let step = 0; step < Math.abs(across); step++)
      await keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
    for (let step = 0; step < Math.abs(down); step++)
      await keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  };
  await keyboard.press("Space");
  mirror(END_ROUND);
  await expectBoard(page, state);

  const { mob, action, damage } = openingAttack(state);
  await keyboard.press("ArrowUp");
  await steer(mob.tile.point);
  await expect(page.getByRole("status", { name: "Preview" })).toContainText(`${damage} damage`);
  await keyboard.press("Enter");
  await expectBoard(page, preview(battleRules, state, action).after);
  await keyboard.press("z");
  await expectBoard(page, state);

  // The second key of the digit row, on an AZERTY keyboard.
  await page.locator("body").dispatchEvent("keydown", { key: "é", code: "Digit2" });
  await steer(mob.tile.point);
  await keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Shove left" })).toBeVisible();
  await keyboard.press("ArrowLeft");
  await keyboard.press("Enter");
  mirror({ type: "cast", spell: "gust", at: mob.tile.point, direction: [-1, 0] });
  await expectBoard(page, state);
  await expect(page.locator(".battle-tile:focus")).toHaveCount(1);

  await keyboard.press("Space");
  await expect(battleControl(page, "end-round")).toContainText("anyway");
  for (const round of [2, 3]) {
    await keyboard.press("Space");
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`Round ${round}`);
  }
});

test("at normal speed, a press meant for the board as it was gives no order", async ({ page }) => {
  await page.addInitScript(() => {
    const settings = { speed: "normal", reducedMotion: false, sound: false, guided: false };
    localStorage["encroach-settings"] = JSON.stringify(settings);
  });
  const { state, mirror, play } = await openSiege(page);
  const heading = page.getByRole("heading", { level: 1 });
  await battleControl(page, "end-round").dblclick();
  mirror(END_ROUND);
  await battleShown(page);
  await expect(heading).toContainText("Round 1");
  await expect(battleControl(page, "end-round")).toContainText("End round");

  const random = createRandom(SEED, "bot");
  while (!state.inCamp && !state.outcome) {
    await battleShown(page);
    await play(greedyBattleBot(state, random));
  }
  await expect(battleControl(page, "board")).toHaveAttribute("aria-busy", "true");
  await page.keyboard.press("Space");
  await battleShown(page);
  await expect(battleControl(page, "camp")).toBeVisible();

  await battleControl(page, "end-round").dblclick();
  mirror({ type: "break_camp" });
  await battleShown(page);
  await expect(heading).toContainText(`Round ${state.round}`);
  await expectBoard(page, state);
});

test("in a short window, the enemy list holds still under the pointer", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openSiege(page);
  const cards = battleControl(page, "enemy-order").getByRole("button");
  for (let wave = 1; wave < 5 && (await cards.count()) < 3; wave++) {
    await battleControl(page, "auto-resolve").click();
    await page.getByRole("button", { name: "This wave" }).click();
    await page.getByRole("button", { name: "Break camp" }).click();
    await page.getByRole("button", { name: "End round" }).click();
    await expect(cards).not.toHaveCount(0);
  }
  expect(await cards.count()).toBeGreaterThan(2);
  const before = await battleControl(page, "enemy-order").boundingBox();
  await cards.last().hover();
  await expect(page.getByRole("region", { name: "Details" })).toContainText("Tier");
  expect(await battleControl(page, "enemy-order").boundingBox()).toEqual(before);
  await battleControl(page, "squads").getByRole("button").first().hover();
  const details = page.getByRole("region", { name: "Details" });
  await expect(details).toContainText("Experience");
  expect(await overlap(details, page.locator(".battle-controls"))).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first tap shows an order, a second gives it, and a retreat must be confirmed", async ({ page }) => {
    const { state, mirror } = await openSiege(page);
    const squad = firstSquad(state);
    const to = required(movesOf(state, squad)[0], "move").tile.point;
    expect((await battleTile(page, to).boundingBox())?.width).toBeGreaterThanOrEqual(44);

    await battleTile(page, to).tap();
    await expect(page.getByRole("status", { name: "Preview" })).toContainText("Move");
    await expectBoard(page, state);
    await expectAccessible(page);
    await battleTile(page, to).tap();
    mirror({ type: "move", squad: squad.id, to });
    await expectBoard(page, state);

    await battleTile(page, state.banner.tile.point).tap();
    await expect(page.locator(".battle-callout").getByText("The battle is lost if it falls")).toBeVisible();

    await battleControl(page, "end-round").tap();
    mirror(END_ROUND);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 1");

    const other = required(
      state.squads.slice(1).find((one) => strikable(state, one).length > 0),
      "squad in reach",
    );
    const mob = battleTile(page, required(strikable(state, other)[0], "mob").tile.point);
    await mob.tap();
    await battleControl(page, "squads").getByRole("button", { name: other.profile.name }).tap();
    await mob.tap();
    await expect(page.getByRole("status", { name: "Preview" })).toContainText("damage");
    await expectBoard(page, state);

    await battleControl(page, "enemy-order").getByRole("button").first().tap();
    await expect(page.locator(".battle-callout").getByText("Scratch.")).toBeVisible();

    await battleControl(page, "retreat").tap();
    await expect(page.getByRole("dialog")).toContainText("The battle counts as lost.");
    await page.getByRole("dialog").getByRole("button", { name: "Retreat" }).tap();
    await page.getByRole("dialog", { name: "Defeat" }).getByRole("button", { name: "Leave" }).tap();
    await expect(page.getByRole("button", { name: "Puzzle trail" })).toBeVisible();
  });
});
