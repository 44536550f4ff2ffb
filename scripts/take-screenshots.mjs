// Plays the built game for a moment in each mode, and writes the README's pictures to docs/images/.
// Name some scenes to take only those. The moving one, `blight`, needs ffmpeg.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { createRandom, greedyCampaignBot } from "../dist/bots.js";
import { campaignRules, campaignSetup } from "../dist/campaign.js";
import { openPack } from "../dist/node.js";
import { blightOf, blightOutlook, ultimatumsOf } from "../dist/overworld.js";
import { launchOptions } from "./find-browser.mjs";

/** Time for terrain to be painted and bots to report. */
const SETTLE_MS = 4000;
const FRAME_SETTLE_MS = 500;

const press = (page, name) => page.getByRole("button", { name }).first().click();
const landmark = (page, name) => page.locator(`[data-landmark="${name}"]`);

const SEEDS = 20;
const LAST_TURN = 20;
/** Events that a chronicle stores as they are. */
const TOLD = /^(blight|trail|threat|raid|factions?|place|turn|game)_/;

/** How much of blight, hatching and held tiles a campaign that opens on this world shows between its panels. */
function dramaOf(world) {
  if (world.outcome || world.scene || world.offers.length > 0 || ultimatumsOf(world).length > 0) return -1;
  const [x, y] = world.commanders[0].position;
  const inView = (tiles) =>
    tiles.filter((tile) => Math.abs(tile[0] - x) < 15 && Math.abs(tile[1] - y - 1) < 13);
  const { tiles, next } = blightOf(world);
  const held = blightOutlook(world).flatMap((threat) => threat.held);
  const near = world.nodes.filter(({ position }) => inView([position]).length > 0);
  const sides = new Set(near.map(({ owner }) => owner)).size;
  return (
    sides ** 2 *
    Math.min(inView(tiles).length, 280) *
    Math.min(inView(next).length, 25) *
    Math.min(inView(held).length, 6)
  );
}

/** A save of the turn, in some campaigns of the greedy bot, that `judge` rates highest. */
function bestSave(judge) {
  const pack = openPack();
  const setup = campaignSetup(pack);
  let best = { rating: -1 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [state, bot, random] = [
      campaignRules.start(setup, seed),
      greedyCampaignBot(),
      createRandom(seed, "bot"),
    ];
    const chronicle = [];
    const record = (event) =>
      TOLD.test(event.type) && chronicle.push(structuredClone({ ...event, tick: state.world.tick }));
    for (let turns = 0; !state.world.outcome && turns < LAST_TURN; ) {
      campaignRules.play(state, bot(campaignRules.view(state), random), record);
      if (state.encounter || (state.world.tick === turns && !state.world.outcome)) continue;
      turns = state.world.tick;
      const rating = judge(campaignRules.view(state).world, chronicle);
      if (rating > best.rating)
        best = { rating, seed, turns, chronicle: [...chronicle], state: campaignRules.serialize(state) };
    }
  }
  const [{ seed, turns, state, chronicle }, now] = [best, new Date().toISOString()];
  return JSON.stringify({
    ...{ encroach: "save", version: 2, madeBy: "", openingHash: "", startedAt: now, savedAt: now },
    ...{ seed, turns, state, steps: [], chronicle, undoPoints: [], undosUsed: 0 },
    ...{ scenario: { kind: "campaign", options: setup.options }, content: pack.hash, sources: pack.sources },
  });
}

async function openBestSave(page, judge) {
  const buffer = Buffer.from(bestSave(judge));
  await press(page, "Saved games");
  await page
    .getByLabel("Open a save")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
}

/** A win is the closer, the more land was lost on the way. */
function closenessOf({ outcome }, chronicle) {
  return outcome?.won ? Math.max(...chronicle.map(({ census }) => census?.blight ?? 0)) : -1;
}

/** The end screen's time-lapse, a turn to a frame. */
async function filmBlight(page) {
  // The time-lapse takes the room that the rest of the end screen leaves.
  await page.setViewportSize({ width: 1360, height: 1100 });
  await openBestSave(page, closenessOf);
  const lapse = page.getByRole("region", { name: "Time-lapse" });
  const scrubber = lapse.getByRole("slider");
  await page.waitForTimeout(SETTLE_MS);
  const frames = [];
  for (let turn = 0; turn <= Number(await scrubber.getAttribute("max")); turn++) {
    await scrubber.fill(String(turn));
    await page.waitForTimeout(FRAME_SETTLE_MS);
    frames.push(await lapse.screenshot());
  }
  const palette = "split[all][each];[all]palettegen[colours];[each][colours]paletteuse=dither=none";
  const options = `-y -v error -f image2pipe -framerate 2.5 -i - -vf ${palette} docs/images/blight.gif`;
  execFileSync("ffmpeg", options.split(" "), { input: Buffer.concat(frames) });
}

const SCENES = {
  blight: filmBlight,
  async campaign(page) {
    await openBestSave(page, dramaOf);
    await landmark(page, "map").waitFor();
    await page.keyboard.press("T");
    await page.keyboard.press("C");
  },
  async battle(page) {
    for (const name of ["Workshop", "Battle maps", "The Causeway", "Fight on this map"])
      await press(page, name);
    await landmark(page, "end-round").click();
  },
  async puzzle(page) {
    await press(page, "Saved games");
    await page.getByLabel("Open a save").setInputFiles("packs/base/levels/level_44.json");
    await landmark(page, "hint").click();
  },
  async workshop(page) {
    await press(page, "Workshop");
    await press(page, "Hold the Line");
  },
};

const server = spawn(process.execPath, ["dist/cli.js", "play", "--no-open", "--port", "0"]);
const browser = await chromium.launch(launchOptions());
try {
  const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  for (const [name, stage] of Object.entries(SCENES)) {
    if (process.argv.length > 2 && !process.argv.includes(name)) continue;
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(() => {
      localStorage["encroach-settings"] = JSON.stringify({ speed: "instant", sound: false, guided: false });
    });
    await page.goto(`${address}?seed=8`);
    await stage(page);
    if (stage !== filmBlight) {
      await page.waitForTimeout(SETTLE_MS);
      await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
    }
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
