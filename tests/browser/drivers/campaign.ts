import { expect, type Page } from "@playwright/test";
import { unitOf } from "../../../src/army/squad.ts";
import { encounterBot } from "../../../src/bots/campaign/encounter-bot.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../../src/campaign/rules.ts";
import { campaignSetup } from "../../../src/campaign/setup.ts";
import type { Point } from "../../../src/core/grid.ts";
import { createRandom, deriveSeed } from "../../../src/core/random.ts";
import { required } from "../../../src/core/required.ts";
import { SAVE_FORMAT } from "../../../src/history/save.ts";
import { formatStored } from "../../../src/history/stored-format.ts";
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

  constructor(seed: number) {
    this.seed = seed;
    this.state = campaignRules.start(campaignSetup(basePack, { difficulty: DIFFICULTY }), seed);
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
  await expect(page.getByRole("heading", { level: 1, includeHidden: true })).toHaveText(
    `Turn ${turnOf(world)}`,
  );
}

export async function beginCampaign(page: Page, seed: number, query = ""): Promise<Twin> {
  await page.goto(`./?seed=${seed}${query}`);
  await button(page, /^New campaign/).click();
  await button(page, DIFFICULTY).click();
  await button(page, "Begin").click();
  await expect(mapOf(page)).toBeFocused();
  const twin = new Twin(seed);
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
      return page.keyboard.press("R");
    case "claim":
      return pressHere(/^Claim/);
    case "learn":
      return pressHere(new RegExp(`^Learn ${army.spells.find(({ id }) => id === action.spell)?.name} for`));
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
    case "hire": {
      const column = squads.findIndex(({ id }) => id === action.squad);
      const unit = unitOf(army, action.unit);
      return inDialog(page, "S", async () => {
        const slots = page.getByRole("dialog").locator(".well").nth(column).getByRole("button");
        await (action.slot === undefined ? slots.last() : slots.nth(action.slot)).click();
        await button(page, `Hire ${unit.name} for ${unit.price} gold`).click();
      });
    }
    default:
      throw new Error(`No control is known for ${action.type}`);
  }
}

/** Gives an order on the overworld. `world` is as it stands before the order. */
export async function giveOrder(page: Page, world: World, action: CampaignAction): Promise<void> {
  if ("commander" in action && action.type !== "take_reward") return commanderOrder(page, world, action);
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
