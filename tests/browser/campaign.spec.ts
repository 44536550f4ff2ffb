import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { encounterBot } from "../../src/bots/campaign/encounter-bot.ts";
import { forecast } from "../../src/bots/campaign/forecast.ts";
import { greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { offerWaiting, rewardName } from "../../src/campaign/army/queries.ts";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { bossLine } from "../../src/campaign/story.ts";
import { hashJson } from "../../src/core/hash.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { percent } from "../../src/core/words.ts";
import { campaignPosition } from "../../src/history/positions/campaign.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { addPlace } from "../../src/overworld/entities.ts";
import { mutationsOf } from "../../src/overworld/mutations.ts";
import { placementTiles } from "../../src/overworld/orders/building.ts";
import { get, put } from "../../src/overworld/store.ts";
import { newEntity, nodeAt, squadsOf } from "../../src/overworld/world.ts";
import { playBattleAction } from "./drivers/battle.ts";
import {
  beginCampaign,
  button,
  cardsOf,
  clickTile,
  engage,
  expectTurn,
  giveOrder,
  openCampaign,
  putOffSpoils,
  Twin,
} from "./drivers/campaign.ts";
import { playPuzzleAction } from "./drivers/puzzle.ts";
import { expectAccessible, test } from "./support.ts";

// Without a GPU, most of a click's cost is in drawing the page again.
test.use({ viewport: { width: 1120, height: 640 } });

const SEEDS_TO_TRY = 40;
const LONGEST = 30;

/** One thing that a player does. `auto` has the bot play the encounter that `action` opens, or else the open one. */
interface Deed {
  readonly before: CampaignState;
  readonly action?: CampaignAction;
  readonly auto: boolean;
  readonly after: CampaignState;
}

/** The greedy bot's campaign, in which the first battle and the first purge are played out and the rest auto-resolved. */
function scriptOf(seed: number): Deed[] {
  const twin = new Twin(seed, { fog: true });
  const { state } = twin;
  const [bot, random] = [greedyCampaignBot(), createRandom(seed, "bot")];
  const playedOut = new Set<string>();
  const deeds: Deed[] = [];
  while (!state.world.outcome && state.world.tick < LONGEST) {
    const before = campaignRules.clone(state);
    const raided = state.encounter?.briefing.defence ?? false;
    const action = raided
      ? undefined
      : (state.encounter ? encounterBot : bot)(campaignRules.view(state), random);
    let auto = raided;
    if (action?.type === "engage") {
      const threat = nodeAt(state.world, get(state.world.commanders, action.commander).position);
      const { kind } = briefAttack(state, required(threat, "threat"));
      auto = playedOut.has(kind);
      playedOut.add(kind);
    }
    if (auto || !action) twin.autoResolve(action);
    else twin.play(action);
    deeds.push({ before, action, auto, after: campaignRules.clone(state) });
  }
  return deeds;
}

/** Found afresh on each run, so that rebalancing the pack cannot break the test. */
function findVictory(): { seed: number; deeds: Deed[] } {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const deeds = scriptOf(seed);
    const has = (type: string | undefined) => deeds.some(({ action }) => action?.type === type);
    if (
      deeds.at(-1)?.after.world.outcome?.won &&
      has("battle") &&
      ["purge", undefined, "take_reward", "pick_perk"].every(has)
    )
      return { seed, deeds };
  }
  throw new Error(
    `No seed up to ${SEEDS_TO_TRY} gives a victory with a battle, a purge, a raid, a reward and a perk`,
  );
}

/** A seat's fall is one dialog, with the boss's last words and what each survivor has become. */
async function expectFall(page: Page, before: CampaignState, after: CampaignState): Promise<void> {
  const fallen = before.world.factions.find(({ id, alive }) => alive && !get(after.world.factions, id).alive);
  if (!fallen) return;
  const dialog = page.getByRole("dialog", { name: `The ${fallen.name} fall` });
  await expect(dialog).toContainText(required(bossLine(after, fallen.name, "fall"), "last words").line);
  for (const { id } of after.world.factions.filter(({ alive }) => alive))
    await expect(dialog).toContainText(required(mutationsOf(after.world, id).at(-1), "mutation").description);
}

async function perform(page: Page, { before, action, auto, after }: Deed): Promise<void> {
  const { world, encounter } = before;
  if (action?.type !== "take_reward" && action?.type !== "pick_perk") await putOffSpoils(page, world);
  if (!action) {
    await page
      .getByRole("dialog", { name: /^(Raid|The last march) on/ })
      .getByRole("button", { name: "Auto-resolve" })
      .click();
  } else if (action.type === "engage")
    await engage(page, world, action.commander, auto ? "Auto-resolve" : "Engage");
  else if (action.type === "purge") await playPuzzleAction(page, action.action);
  else if (action.type === "battle" && encounter?.kind === "battle")
    await playBattleAction(page, action.action, encounter.state);
  else await giveOrder(page, world, action);
  await expectFall(page, before, after);
  if (auto || (encounter && !after.encounter)) await button(page, "Continue").click();
  if (action?.type === "end_turn") await expectTurn(page, after.world);
}

/** No stray Enter takes a reward, and neither putting it off nor a reload changes the offer. */
async function expectOfferToWait(page: Page, { world }: CampaignState): Promise<void> {
  const names = required(offerWaiting(world), "offer").rewards.map((reward) => rewardName(world, reward));
  await expect(cardsOf(page)).toContainText(names);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("Choose a reward first");
  await page.keyboard.press("Escape");
  await expect(button(page, /^End turn/)).toContainText("waiting");
  await page.reload();
  await expect(cardsOf(page)).toContainText(names);
  await page.keyboard.press("2");
  await expect(cardsOf(page).nth(1)).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
}

async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

test("a short campaign is won through the real controls, and resumes after a reload in mid-battle or before a reward", async ({
  page,
}) => {
  test.slow();
  const { seed, deeds } = findVictory();
  const midBattle = deeds.filter(({ action }) => action?.type === "battle")[3];
  const firstReward = deeds.find(({ action }) => action?.type === "take_reward");
  await beginCampaign(page, seed, "", { fog: true });
  for (const deed of deeds) {
    if (deed === midBattle) await page.reload();
    if (deed === firstReward) await expectOfferToWait(page, deed.before);
    await perform(page, deed);
  }

  const ending = required(deeds.at(-1), "last deed").after;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Victory");
  await expect(page.getByRole("region", { name: "The outcome" })).toContainText("every faction has fallen");
  await expect(page.getByRole("img", { name: / by turn\./ }).locator("svg")).toHaveCount(3);
  await expect(page.getByRole("img", { name: /^Land lost by turn/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "Time-lapse" })).toContainText("of the land lost");
  await expect(page.locator(".campaign-epilogue")).toContainText(
    ending.setup.content.story.victory.split("{home}").join(get(ending.world.nodes, ending.world.home).name),
  );
  await expect(page.getByRole("region", { name: "Your army" }).locator(".boon")).toHaveCount(
    ending.world.relics.length,
  );
  await expectAccessible(page);
  const journey = JSON.parse(await downloaded(page, "Save the journey"));
  expect(journey.final_tick).toBe(ending.world.tick);
  // The page has played the very game that Node did.
  expect(await downloaded(page, "Save the replay")).toContain(hashJson(campaignPosition(ending)));
});

/** An island where an early raid on an idle player meets defenders. */
function findDefence(): number {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const twin = new Twin(seed);
    const { state } = twin;
    while (!state.world.outcome && !state.encounter && state.world.tick < LONGEST / 2)
      twin.play({ type: "end_turn" });
    if (state.encounter) return seed;
  }
  throw new Error(`No seed up to ${SEEDS_TO_TRY} brings an idle player a defence`);
}

test("a raid selects its target when announced, offers its forecast on arrival, and can be fought", async ({
  page,
}) => {
  const twin = await beginCampaign(page, findDefence());
  const { state } = twin;
  const endTurn = async () => {
    await giveOrder(page, state.world, { type: "end_turn" });
    twin.play({ type: "end_turn" });
  };
  while (state.world.raids.length === 0) await endTurn();
  await expect(page.getByRole("region", { name: "Selection" })).toContainText(/raid .+ in \d+ turns?/);
  while (!state.encounter) await endTurn();
  const { node } = state.encounter.briefing;
  const offer = page.getByRole("dialog", { name: `Raid on ${node.name}` });
  await expect(offer).toContainText(`wins${Math.round(forecast(state).winRate * 100)}%`);
  await expectAccessible(page);

  await button(page, "Fight").click();
  await expect(page.getByText(`Defence of ${node.name}`).first()).toBeVisible();
  await button(page, /^Auto-resolve/).click();
  await expect(page.getByRole("dialog", { name: /^Defence (won|lost)$/ })).toContainText(node.name);
});

test("each of several raids in one turn shows its own odds, and a lost home is dated as the top bar had it", async ({
  page,
}) => {
  const twin = new Twin(1);
  const { state } = twin;
  const { world } = state;
  const outpost = addPlace(
    world,
    PLAYER,
    world.setup.homeType,
    required(placementTiles(world).at(-1), "site"),
  );
  const commander = required(world.commanders[1], "second commander").id;
  const squad = required(squadsOf(world, commander)[0], "squad").id;
  campaignRules.play(state, { type: "garrison", commander, squad, node: outpost.id });
  const faction = required(world.factions[0], "faction").id;
  const strongest = world.setup.config.threatGrowth.maxThreatIntensity;
  const raids = [
    { target: world.home, intensity: 1 },
    { target: outpost.id, intensity: strongest },
    { target: world.home, intensity: strongest, boss: true },
  ];
  for (const raid of raids)
    put(world.raids, { boss: false, ...raid, id: newEntity(world), faction, origin: [0, 0], arrival: 1 });

  await openCampaign(page, twin);
  await expect(button(page, /^The last march/)).toContainText("1 turn");
  // Its panel asks for the second raid's odds while the first raid is at the gates.
  await clickTile(page, world, outpost.position);
  await giveOrder(page, world, { type: "end_turn" });
  twin.play({ type: "end_turn" });
  const odds: number[] = [];
  while (state.encounter) {
    const { tag, node } = state.encounter.briefing;
    const offer = page.getByRole("dialog", {
      name: `${tag === "boss" ? "The last march" : "Raid"} on ${node.name}`,
    });
    const { winRate } = forecast(state);
    odds.push(winRate);
    await expectTurn(page, world);
    await expect(offer).toContainText(`wins${percent(winRate)}${winRate === 0 ? "Expect defeat" : ""}`);
    await offer.getByRole("button", { name: "Auto-resolve" }).click();
    await button(page, "Continue").click();
    twin.autoResolve();
  }
  expect(odds.map(Math.round)).toEqual([1, 0, 0]);
  await expect(page.getByRole("region", { name: "The outcome" })).toContainText(
    "Defeat: the home town fellOn turn 2,",
  );
});
