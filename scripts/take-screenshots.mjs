// Plays the built game for a moment in each mode, and writes the README's pictures to docs/images/.
// Name some scenes to take only those.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { createRandom, greedyCampaignBot } from "../dist/bots.js";
import { campaignRules, campaignSetup } from "../dist/campaign.js";
import { openPack } from "../dist/node.js";
import { blightOf, blightOutlook } from "../dist/overworld.js";
import { launchOptions } from "./find-browser.mjs";

/** Time for terrain to be painted and bots to report. */
const SETTLE_MS = 4000;

const press = (page, name) => page.getByRole("button", { name }).first().click();
const landmark = (page, name) => page.locator(`[data-landmark="${name}"]`);

const SEEDS = 30;
const LAST_TURN = 20;
/** Events that a chronicle stores as they are. */
const TOLD = /^(blight|threat|raid|faction|place|turn)_/;

/** How much of blight, hatching and held tiles a campaign that opens on this world shows between its panels. */
function dramaOf(world) {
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

/** A save of the most dramatic turn in some campaigns of the greedy bot. */
function dramaticSave() {
  const pack = openPack();
  const setup = campaignSetup(pack);
  let best = { drama: -1 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [state, bot, random] = [
      campaignRules.start(setup, seed),
      greedyCampaignBot(),
      createRandom(seed, "bot"),
    ];
    const chronicle = [];
    const record = (event) =>
      TOLD.test(event.type) && chronicle.push(structuredClone({ ...event, tick: state.world.tick }));
    for (let judged = 0; !state.world.outcome && judged < LAST_TURN; ) {
      campaignRules.play(state, bot(campaignRules.view(state), random), record);
      if (state.encounter || state.world.tick === judged) continue;
      judged = state.world.tick;
      const drama = dramaOf(state.world);
      if (drama > best.drama)
        best = {
          drama,
          seed,
          turns: judged,
          chronicle: [...chronicle],
          state: campaignRules.serialize(state),
        };
    }
  }
  const [{ seed, turns, state, chronicle }, now] = [best, new Date().toISOString()];
  return JSON.stringify({
    ...{ encroach: "save", version: 2, madeBy: "", openingHash: "", startedAt: now, savedAt: now },
    ...{ seed, turns, state, steps: [], chronicle, undoPoints: [], undosUsed: 0 },
    ...{ scenario: { kind: "campaign", options: setup.options }, content: pack.hash, sources: pack.sources },
  });
}

const SCENES = {
  async campaign(page) {
    const buffer = Buffer.from(dramaticSave());
    await press(page, "Saved games");
    await page
      .getByLabel("Open a save")
      .setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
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
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
