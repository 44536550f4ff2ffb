// Ends every turn of a whole standard campaign in headless Chromium. The bot has given each turn's orders.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { openPack } from "../dist/node.js";
import { launchOptions } from "../scripts/find-browser.mjs";
import { endTurnMilliseconds, latency, openPage, SITE, serve } from "./page.mjs";

/** Opening a save paints the land afresh, which a game in progress has behind it. */
const OPENING_MS = 2500;

const CREEP_MS = 1000;

/** From the last order to End Turn: for a player who thinks, and for one who has a finger on each key. */
const PAUSES_MS = [1000, 100];

/** The page is not loaded again between turns, as it is not in play. */
async function endTurnOf(page, save, pause) {
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "save.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, save);
  await page.getByRole("application").waitFor();
  await page.waitForTimeout(OPENING_MS);
  await page.keyboard.press("z");
  await page.waitForTimeout(pause);
  const milliseconds = await endTurnMilliseconds(page);
  await page.waitForTimeout(CREEP_MS);
  return milliseconds;
}

/** Each pause has a fresh page, so that its first End Turn runs code that is not yet compiled. */
async function measureAfter(pause, browser, saves) {
  const page = await openPage(browser);
  await page.goto(SITE);
  await page.getByRole("button", { name: "Saved games" }).waitFor();
  const times = [];
  for (const save of saves) times.push(await endTurnOf(page, save, pause));
  await page.close();
  times.sort((first, second) => first - second);
  const name = `End Turn ${pause} ms after an order`;
  return [
    latency(`${name}, median of ${times.length}`, times[times.length >> 1]),
    latency(`${name}, slowest`, times.at(-1)),
  ];
}

export default async function measure() {
  const { module } = await runnerImport(fileURLToPath(new URL("turn-saves.ts", import.meta.url)));
  const saves = module.savesBeforeEndTurn(openPack());
  const browser = await chromium.launch(launchOptions());
  let server;
  try {
    server = await serve();
    const results = [];
    for (const pause of PAUSES_MS) results.push(...(await measureAfter(pause, browser, saves)));
    return results;
  } finally {
    server?.kill();
    await browser.close();
  }
}
