import { BATTLE_BOTS, type Bot, CAMPAIGN_BOTS, PUZZLE_BOTS, playOut } from "../../src/bots/index.ts";
import type { Json } from "../../src/core/json.ts";
import { createRandom } from "../../src/core/random.ts";
import { battleMode, campaignMode, type Mode, puzzleMode } from "../../src/history/mode.ts";
import { checkReplay, formatReplay, recordReplay } from "../../src/history/replay.ts";
import { CAMPAIGN, PUZZLE, SIEGE } from "../history/support.ts";
import { basePack } from "./packs.ts";

const SEED = 5;

function playedInNode<State, Action extends Json, Event>(
  mode: Mode<State, Action, Event>,
  bot: Bot<State, Action>,
) {
  const actions: Action[] = [];
  playOut(mode.rules, mode.start(SEED), bot, createRandom(SEED, "bot"), {
    played: (action) => actions.push(action),
  });
  const replay = recordReplay(basePack, mode.scenario, SEED, actions);
  const { outcome } = checkReplay(replay);
  const ending = `${outcome?.won ? "Victory" : "Defeat"}: ${outcome?.reason}`;
  return { kind: mode.scenario.kind, text: formatReplay(replay), actions: actions.length, ending };
}

/** A whole game of each kind, with what the replay viewer should say at its end. */
export function botReplays() {
  return [
    playedInNode(puzzleMode(basePack, PUZZLE), PUZZLE_BOTS.greedy),
    playedInNode(battleMode(basePack, SIEGE), BATTLE_BOTS.greedy),
    playedInNode(campaignMode(basePack, CAMPAIGN), CAMPAIGN_BOTS.greedy),
  ];
}
