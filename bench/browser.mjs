// Plays the standard campaign and edits a level in headless Chromium, without a GPU, at 1440 by 900 and the
// default settings.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/find-browser.mjs";
import { endTurnMilliseconds, latency, openPage, SITE, serve } from "./page.mjs";

const PAN_SECONDS = 6;
const TURNS = 12;
const CREEPS = 4;
const CREEP_MS = 700;
/** Long enough for the creep, and for any dialog that follows it. */
const WATCH_MS = 1000;
/** About half of the standard map is lost from the start, and more does not end the game. */
const OVERRUN = { startTiles: 125, tilesPerLevel: 5, fatalShare: 1 };
/** Blight wins before any raid can. */
const SOON_LOST = { fatalShare: 0.08 };
/** A display of 60 Hz is measured at a hair under 60. */
const FULL_RATE = 59;

async function beginStandard(page) {
  await page.goto(`${SITE}?seed=1`);
  for (const name of [/^New campaign/, "Standard", "Begin"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("application").waitFor();
  // About as long as it takes to look at the map.
  await page.waitForTimeout(3000);
}

/** Drags the map in a wide circle, a step each frame, onto ground that has not been painted yet. */
async function panningRate(page) {
  await page.mouse.move(720, 450);
  await page.mouse.down();
  const rate = await page.getByRole("application").evaluate(async (map, seconds) => {
    const started = await new Promise(requestAnimationFrame);
    let [now, frames] = [started, 0];
    for (; now - started < seconds * 1000; frames++) {
      const angle = ((now - started) / (seconds * 1000)) * 2 * Math.PI;
      const at = { clientX: 720 + 600 * Math.sin(angle), clientY: 450 + 300 * Math.sin(2 * angle) };
      map.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, buttons: 1, ...at }));
      now = await new Promise(requestAnimationFrame);
    }
    return (frames * 1000) / (now - started);
  }, PAN_SECONDS);
  await page.mouse.up();
  return rate;
}

async function endTurns(page) {
  const times = [];
  while (times.length < TURNS && (await page.getByRole("application").isVisible())) {
    if (await page.getByRole("dialog").isVisible())
      await page
        .getByRole("dialog")
        .getByRole("button", { name: /^(Auto-resolve|Continue|Decide later|Pass)$/ })
        .click();
    else times.push(await endTurnMilliseconds(page));
    await page.waitForTimeout(WATCH_MS);
  }
  return times;
}

/** From the frame that shows the new turn until its blight has stopped. */
async function creepFrames(page) {
  const counting = await page.evaluateHandle(
    (lasts) => ({
      done: (async () => {
        const title = () => document.querySelector("h1").textContent;
        for (const turn = title(); title() === turn; ) await new Promise(requestAnimationFrame);
        const started = await new Promise(requestAnimationFrame);
        let [now, frames] = [started, 0];
        for (; now - started < lasts; frames++) now = await new Promise(requestAnimationFrame);
        return { frames, milliseconds: now - started };
      })(),
    }),
    CREEP_MS,
  );
  const latency = await endTurnMilliseconds(page);
  return { latency, ...(await counting.evaluate(({ done }) => done)) };
}

/** Begins the standard campaign under other rules of blight, and gives what `play` does. */
async function withBlight(browser, changes, play) {
  const pack = mkdtempSync(join(tmpdir(), "encroach-bench-"));
  const blight = JSON.parse(readFileSync(new URL("../packs/base/blight.json", import.meta.url), "utf8"));
  writeFileSync(join(pack, "blight.json"), JSON.stringify({ ...blight, ...changes }));
  const server = await serve(pack);
  const page = await openPage(browser);
  try {
    await beginStandard(page);
    return await play(page);
  } finally {
    await page.close();
    server.kill();
    await once(server, "exit");
    rmSync(pack, { recursive: true });
  }
}

async function overrunTurns(page) {
  const [share] = /\d+%/.exec(await page.getByText("of the land lost").first().textContent());
  const creeps = [];
  while (creeps.length < CREEPS && !(await page.getByRole("dialog").isVisible())) {
    creeps.push(await creepFrames(page));
    await page.waitForTimeout(WATCH_MS);
    const later = page.getByRole("button", { name: /^(Decide later|Pass)$/ });
    while (await later.isVisible()) {
      await later.click();
      await page.waitForTimeout(400);
    }
  }
  const total = (figure) => creeps.reduce((sum, creep) => sum + creep[figure], 0);
  const slowest = Math.max(...creeps.map(({ latency }) => latency));
  return { share, slowest, rate: (total("frames") * 1000) / total("milliseconds") };
}

async function losingTurn(page) {
  const times = await endTurns(page);
  await page.getByRole("heading", { name: /^Defeat: .*(blight|land)/ }).waitFor();
  return times.at(-1);
}

/** From a key in the moves of an 8×8 level, among the 60 of the base pack, until its new win rate is drawn. */
async function firstEstimateMilliseconds(page, key) {
  const rate = page.getByRole("region", { name: "Win rate" });
  await rate.and(page.locator('[aria-busy="false"]')).waitFor();
  const timing = await rate.locator("strong").evaluateHandle((figure) => ({
    done: new Promise((resolve) => {
      const untilShown = ({ timeStamp }) => {
        const watcher = new MutationObserver(() => {
          if (!figure.textContent.endsWith("%")) return;
          watcher.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        watcher.observe(figure, { subtree: true, childList: true, characterData: true });
      };
      addEventListener("keydown", untilShown, { once: true, capture: true });
    }),
  }));
  await page.getByLabel("Max moves").press(key);
  return timing.evaluate(({ done }) => done);
}

async function firstEstimates(page) {
  await page.goto(`${SITE}#workshop`);
  await page.getByRole("button", { name: "New level" }).click();
  await page.getByRole("button", { name: /^Row 4, column 4:/ }).click();
  await page.getByLabel("Spreader target").check();
  await page.getByLabel("Max moves").press("End");
  const times = [];
  for (const key of ["Backspace", "1", "Backspace", "5", "Backspace", "9", "Backspace"])
    times.push(await firstEstimateMilliseconds(page, key));
  return times.sort((first, second) => first - second);
}

export default async function measure() {
  const browser = await chromium.launch(launchOptions());
  let server;
  try {
    const overrun = await withBlight(browser, OVERRUN, overrunTurns);
    const losing = await withBlight(browser, SOON_LOST, losingTurn);
    server = await serve();
    const page = await openPage(browser);
    await beginStandard(page);
    const rate = await panningRate(page);
    const times = (await endTurns(page)).sort((first, second) => first - second);
    const estimates = await firstEstimates(page);
    const frames = (name, value) => ({
      name,
      value,
      unit: "frames a second",
      target: "60",
      met: value >= FULL_RATE,
    });
    return [
      frames("panning the standard map", rate),
      frames(`blight creeping, with ${overrun.share} of the standard map lost`, overrun.rate),
      latency(`End Turn, median of ${times.length}`, times[times.length >> 1]),
      latency("End Turn, slowest", times.at(-1)),
      latency(`End Turn with ${overrun.share} lost, slowest`, overrun.slowest),
      latency("End Turn that loses the war", losing),
      latency(`workshop, edit to first estimate, slowest of ${estimates.length}`, estimates.at(-1), 1000),
    ];
  } finally {
    server?.kill();
    await browser.close();
  }
}
