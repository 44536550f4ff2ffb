import { expect } from "@playwright/test";
import { BATTLE_BOTS, type Bot, CAMPAIGN_BOTS, PUZZLE_BOTS, playOut } from "../../src/bots/index.ts";
import type { Json } from "../../src/core/json.ts";
import { createRandom } from "../../src/core/random.ts";
import { battleMode, campaignMode, type Mode, puzzleMode } from "../../src/history/mode.ts";
import { checkReplay, formatReplay, type Replay, recordReplay } from "../../src/history/replay.ts";
import { CAMPAIGN, PUZZLE, SIEGE } from "../history/support.ts";
import { basePack } from "../support/packs.ts";
import { test } from "./support.ts";

const SEED = 5;

function playedInNode<State, Action extends Json, Event>(
  mode: Mode<State, Action, Event>,
  bot: Bot<State, Action>,
): Replay {
  const actions: Action[] = [];
  playOut(mode.rules, mode.start(SEED), bot, createRandom(SEED, "bot"), {
    played: (action) => actions.push(action),
  });
  return recordReplay(basePack, mode.scenario, SEED, actions);
}

test("whole games of all three kinds hash the same in Chromium as in Node, after every action", async ({
  page,
}) => {
  await page.goto("./");
  for (const replay of [
    playedInNode(puzzleMode(basePack, PUZZLE), PUZZLE_BOTS.greedy),
    playedInNode(battleMode(basePack, SIEGE), BATTLE_BOTS.greedy),
    playedInNode(campaignMode(basePack, CAMPAIGN), CAMPAIGN_BOTS.greedy),
  ]) {
    await page.getByRole("button", { name: "Saved games" }).click();
    const buffer = Buffer.from(formatReplay(replay));
    await page
      .getByLabel("Open a save")
      .setInputFiles({ name: "replay.json", mimeType: "application/json", buffer });
    // The viewer offers only the actions whose hashes it has reproduced.
    await expect(page.getByRole("slider")).toHaveAttribute("max", String(replay.steps.length));
    await page.getByRole("slider").press("End");
    const { outcome } = checkReplay(replay);
    await expect(page.getByRole("region", { name: "Replay" })).toContainText(
      `${outcome?.won ? "Victory" : "Defeat"}: ${outcome?.reason}`,
    );
    await page.getByRole("button", { name: "Leave replay" }).click();
  }
});
