import { skirmishSchema } from "../../src/battle/skirmish.ts";
import { campaignOptionsSchema } from "../../src/campaign/setup.ts";
import type { Json } from "../../src/core/json.ts";
import { createRandom, pick } from "../../src/core/random.ts";
import { Game, newSave } from "../../src/history/game.ts";
import { type Mode, withMode } from "../../src/history/mode.ts";
import type { Save } from "../../src/history/save.ts";
import { basePack } from "../support/packs.ts";

export const PUZZLE = { kind: "puzzle", level: basePack.levels.at(-1)?.name ?? "" } as const;
export const SIEGE = { kind: "battle", skirmish: skirmishSchema.parse({ siege: true }) } as const;
export const CAMPAIGN = { kind: "campaign", options: campaignOptionsSchema.parse({}) } as const;
/** Any march in it can be undone. */
export const WITHOUT_FOG = { ...CAMPAIGN, options: { ...CAMPAIGN.options, fog: false } };
export const SCENARIOS = [PUZZLE, SIEGE, CAMPAIGN];

export function newGame<State, Action extends Json, Event>(mode: Mode<State, Action, Event>, seed = 1) {
  return new Game(mode, newSave(mode, seed));
}

export function playAtRandom<State, Action extends Json, Event>(
  game: Game<State, Action, Event>,
  actions: number,
) {
  const random = createRandom(game.save.steps.length, "bot");
  for (let played = 0; played < actions && !game.save.outcome; played++) {
    game.play(pick(random, game.mode.rules.actions(game.state)));
  }
  return game;
}

export function saveAfter(scenario: (typeof SCENARIOS)[number], actions: number): Save {
  return withMode(basePack, scenario, (mode) => playAtRandom(newGame(mode), actions).save);
}
