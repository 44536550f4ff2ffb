import { expect, type Page } from "@playwright/test";
import { spellOf, unitOf } from "../../../src/army/squad.ts";
import { encounterBot } from "../../../src/bots/campaign/encounter-bot.ts";
import { perkChoices, recruitsOf } from "../../../src/campaign/army/queries.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../../src/campaign/rules.ts";
import { campaignOptionsSchema, campaignSetup } from "../../../src/campaign/setup.ts";
import type { Point } from "../../../src/core/grid.ts";
import { createRandom, deriveSeed } from "../../../src/core/random.ts";
import { required } from "../../../src/core/required.ts";
import { EMPTY_BOOK } from "../../../src/history/record/book.ts";
import { withLocks } from "../../../src/history/record/unlocks.ts";
import { SAVE_FORMAT } from "../../../src/history/save.ts";
import { formatStored } from "../../../src/history/stored-format.ts";
import type { OrderOf } from "../../../src/overworld/orders/order.ts";
import { placeTypeOf } from "../../../src/overworld/setup.ts";
import { find, get } from "../../../src/overworld/store.ts";
import { nodeAt, squadsOf, traitOf, turnOf, type World } from "../../../src/overworld/world.ts";
import { overview } from "../../../src/web/overworld/controls/view.ts";
import { Lens } from "../../../src/web/overworld/map/camera.ts";
import { basePack } from "../../support/packs.ts";

const DIFFICULTY = "Easy";

/** The game that the page is playing, played alongside it in Node, so that a test knows what to click. */
export class Twin {
  readonly seed: number;
  readonly state: CampaignState;
  #actions = 0;

  /** Without fog, a test can count on seeing the threats of any island, and without `affairs` on no dialog of theirs. */
  constructor(seed: number, { fog = false, affairs = false } = {}) {
    this.seed = seed;
    const chosen = campaignOptionsSchema.parse({
      difficulty: DIFFICULTY,
      ...(!fog && { fog }),
      ...(!affairs && { quests: false, diplomacy: false }),
    });
    const options = withLocks(chosen, EMPTY_BOOK, basePack);
    this.state = campaignRules.start(campaignSetup(basePack, options), seed);
  }

  play(action: CampaignAction): void {
    const rejection = campaignRules.play(this.state, action);
    if (rejection) throw new Error(rejection.message);
    this.#actions++;
  }

  /** As the page does it: the bot's draws follow from the seed and the actions played so far. */
  autoResolve(engage?: CampaignAction): void {
    const random = createRandom(deriveSeed(this.seed, this.#actions), "bot");
    if (engage) this.play(engage);
    const { encounter } = this.state;
    while (encounter && this.state.encounter === encounter) this.play(encounterBot(this.state, random));
  }
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const mapOf = (page: Page) => page.getByRole("application", { name: /^Map/ });

export const selectionOf = (page: Page) => page.getByRole("region", { name: "Selection" });

const premiseOf = (page: Page) => page.getByRole("region", { name: "The island" });

export async function expectTurn(page: Page, world: World): Promise<void> {
  await expect(page.getByRole("heading", { level: 1, name: /^Turn/, includeHidden: true })).toHaveText(
    `Turn ${turnOf(world)}`,
  );
}

/** In New campaign: so that no scene or ultimatum interrupts a test that is about something else. */
export async function switchOffAffairs(page: Page): Promise<void> {
  for (const system of ["Quests and events", "Diplomacy"]) await page.getByLabel(system).uncheck();
}

export async function beginCampaign(
  page: Page,
  seed: number,
  query = "",
  { fog = false } = {},
): Promise<Twin> {
  await page.goto(`./?seed=${seed}${query}`);
  await button(page, /^New campaign/).click();
  await button(page, DIFFICULTY).click();
  await page.getByLabel("Fog of war").setChecked(fog);
  await switchOffAffairs(page);
  await button(page, "Begin").click();
  await expect(mapOf(page)).toBeFocused();
  const twin = new Twin(seed, { fog });
  await expect(premiseOf(page)).toContainText(required(traitOf(twin.state.world), "trait").name);
  await page.keyboard.press("Escape");
  return twin;
}

/** Opens a position that a test has arranged, as a save with no history. */
export async function openCampaign(page: Page, { state, seed }: Twin): Promise<void> {
  const time = new Date().toISOString();
  const save = formatStored(SAVE_FORMAT, {
    ...{ madeBy: "", openingHash: "", startedAt: time, savedAt: time, seed, turns: 0 },
    ...{ steps: [], chronicle: [], undoPoints: [], undosUsed: 0 },
    scenario: { kind: "campaign", options: state.setup.options },
    state: campaignRules.serialize(state),
    content: basePack.hash,
    sources: basePack.sources,
  });
  await page.goto("./");
  await button(page, "Saved games").click();
  await page
    .getByLabel("Open a save")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(save) });
  await button(page, "To arms").click();
}

/** Zooms out to the whole map, and says where on the page a tile then is. */
export async function locateTile(page: Page, { map }: World, tile: Point): Promise<Point> {
  await page.keyboard.press("0");
  const { box, density } = await page.evaluate(() => {
    const { x, y, width, height } =
      document.querySelector(".map-surface")?.getBoundingClientRect() ?? new DOMRect();
    return { box: { x, y, width, height }, density: devicePixelRatio };
  });
  const [x, y] = new Lens(overview(map, box), box, density).show(tile);
  return [box.x + x, box.y + y];
}

export async function clickTile(page: Page, world: World, tile: Point): Promise<void> {
  const point = await locateTile(page, world, tile);
  const dismiss = button(page, "Dismiss the summary");
  if (tile[1] < world.map.height / 3 && (await dismiss.isVisible())) await dismiss.click();
  await page.mouse.click(...point);
}

async function chooseCommander(page: Page, world: World, id: number): Promise<void> {
  const index = world.commanders.indexOf(get(world.commanders, id));
  const entry = page.locator(".map-commander > button").nth(index);
  if ((await entry.getAttribute("aria-pressed")) === "false") await entry.click();
}

/** Opens a dialog by its key, does something in it, and closes it. */
async function inDialog(page: Page, key: string, use: () => Promise<unknown>): Promise<void> {
  await page.keyboard.press(key);
  await use();
  await page.keyboard.press("Escape");
}

function inGarrison(page: Page, place: number, press: string | RegExp): Promise<void> {
  return inDialog(page, "G", async () => {
    await page.getByRole("combobox", { name: /^Place/ }).selectOption(String(place));
    await page.getByRole("dialog").getByRole("button", { name: press, exact: true }).click();
  });
}

async function recruit(page: Page, world: World, entry: string | undefined): Promise<void> {
  await page.keyboard.press("R");
  const recruits = recruitsOf(world);
  if (recruits.length === 0) return;
  await cardsOf(page)
    .nth(recruits.findIndex(({ id }) => id === (entry ?? id)))
    .click();
  await button(page, /^Recruit for/).click();
}

export const spoilsOf = (page: Page) =>
  page.getByRole("dialog", { name: /^(Choose a reward|The boss's hoard|Pick a perk|Pick perks)$/ });

export const cardsOf = (page: Page) => page.locator(".hand-card");

async function openSpoils(page: Page): Promise<void> {
  await expect(page.locator(".map-spoils")).toBeAttached();
  if (!(await spoilsOf(page).isVisible())) await page.keyboard.press("P");
}

export async function putOffSpoils(page: Page, world: World): Promise<void> {
  const waiting = world.offers.length + perkChoices(world).length > 0;
  if (waiting && (await spoilsOf(page).isVisible())) await page.keyboard.press("Escape");
}

async function takeReward(page: Page, world: World, order: OrderOf<"take_reward">): Promise<void> {
  const { army } = world.setup;
  const press = (name: string) => spoilsOf(page).getByRole("button", { name, exact: true }).first().click();
  await openSpoils(page);
  if (order.choice === null) return press("Pass");
  await cardsOf(page).nth(order.choice).click();
  if (order.commander !== undefined) {
    const { name } = get(world.commanders, order.commander);
    const squad = squadsOf(world, order.commander).find(({ id }) => id === order.squad);
    await press(squad ? `${name}'s ${squad.name}` : name);
    const trades = page.locator(".spoils-trades").getByRole("button");
    if (order.slot !== undefined) await trades.nth(order.slot).click();
    if (order.forget) await press(spellOf(army, order.forget).name);
  }
  await press("Take");
}

async function pickPerk(page: Page, world: World, { perk }: OrderOf<"pick_perk">): Promise<void> {
  const { perks } = required(perkChoices(world)[0], "perk to pick");
  await openSpoils(page);
  await cardsOf(page)
    .nth(perks.findIndex(({ id }) => id === perk))
    .click();
  await button(page, "Pick").click();
}

async function commanderOrder(
  page: Page,
  world: World,
  action: Extract<CampaignAction, { commander: number }>,
) {
  const { army } = world.setup;
  const { position, name } = get(world.commanders, action.commander);
  const squads = squadsOf(world, action.commander);
  const pressHere = async (label: RegExp) => {
    await clickTile(page, world, position);
    await selectionOf(page).getByRole("button", { name: label }).click();
  };
  await chooseCommander(page, world, action.commander);
  switch (action.type) {
    case "move":
      await page.keyboard.press("M");
      return clickTile(page, world, action.to);
    case "halt":
      return button(page, `Halt ${name}`).click();
    case "recruit":
      return recruit(page, world, action.entry);
    case "claim":
      return pressHere(/^Claim/);
    case "learn":
      await pressHere(new RegExp(`^Learn ${spellOf(army, action.spell).name} for`));
      if (action.forget) await button(page, `Forget ${spellOf(army, action.forget).name}`).click();
      return;
    case "garrison":
      return inGarrison(page, action.node, `Send ${squads.find(({ id }) => id === action.squad)?.name}`);
    case "withdraw": {
      const place = required(nodeAt(world, position), "place").id;
      return inGarrison(
        page,
        place,
        `Fetch ${squadsOf(world, place).find(({ id }) => id === action.squad)?.name}`,
      );
    }
    case "hire":
    case "promote": {
      const column = squads.findIndex(({ id }) => id === action.squad);
      const deed = action.type === "hire" ? `Hire ${unitOf(army, action.unit).name} for` : "Make leader";
      return inDialog(page, "S", async () => {
        const slots = page.getByRole("dialog").locator(".well").nth(column).locator(".map-option");
        await (action.slot === undefined ? slots.last() : slots.nth(action.slot)).click();
        await button(page, new RegExp(`^${deed}`)).click();
      });
    }
    default:
      throw new Error(`No control is known for ${action.type}`);
  }
}

/** Gives an order on the overworld. `world` is as it stands before the order. */
export async function giveOrder(page: Page, world: World, action: CampaignAction): Promise<void> {
  if (action.type === "take_reward") return takeReward(page, world, action);
  if (action.type === "pick_perk") return pickPerk(page, world, action);
  if ("commander" in action) return commanderOrder(page, world, action);
  if (action.type === "end_turn") {
    await mapOf(page).press("Space");
  } else if (action.type === "build") {
    await page.keyboard.press("N");
    await selectionOf(page)
      .getByRole("button", { name: new RegExp(`^${placeTypeOf(world.setup, action.nodeType).name}`) })
      .click();
    await clickTile(page, world, action.at);
  } else if (action.type === "muster") {
    const label = new RegExp(`^${world.setup.army.roles[action.role].squadName}`);
    if (!find(world.commanders, action.holder)) return inGarrison(page, action.holder, label);
    await chooseCommander(page, world, action.holder);
    await inDialog(page, "S", () => page.getByRole("dialog").getByRole("button", { name: label }).click());
  }
}

/** Attacks the threat under a commander, by either of the selection's two buttons. */
export async function engage(
  page: Page,
  world: World,
  commander: number,
  how: "Engage" | "Auto-resolve",
): Promise<void> {
  await chooseCommander(page, world, commander);
  await clickTile(page, world, get(world.commanders, commander).position);
  await selectionOf(page).getByRole("button", { name: how }).click();
}
