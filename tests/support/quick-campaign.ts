import { recklessCampaignBot } from "../../src/bots/campaign/bots.ts";
import type { CampaignAction } from "../../src/campaign/actions.ts";
import { type CampaignOptions, campaignOptionsSchema } from "../../src/campaign/setup.ts";
import type { Pack } from "../../src/content/pack.ts";
import { createRandom } from "../../src/core/random.ts";
import { Game, newSave } from "../../src/history/game.ts";
import { campaignMode } from "../../src/history/mode.ts";
import type { Save } from "../../src/history/save.ts";
import { basePack, packWith } from "./packs.ts";

const MAX_ACTIONS = 5000;

/** One faction, no pressure and an army of giants: the reckless bot wins in a few turns, however the base is tuned. */
export const QUICK_FILES = {
  "units.json": {
    units: basePack.army.units.map((unit) => ({ ...unit, health: 1000, damage: 500 })),
  },
  "campaign.json": { sizes: { short: { factionCount: 1, outposts: [] } } },
  "island_traits.json": [],
  "difficultyconfig.json": {
    difficulties: [{ name: "Calm", combatIntensity: 0.1, overworldPressure: 0 }],
    defaultDifficulty: "Calm",
  },
  "ladder.json": { steps: [{ name: "Mud", description: "It is muddy." }, { name: "Rain" }] },
  "deeds.json": [
    { id: "free", name: "Set Free" },
    { id: "slow", name: "Slow", conditions: [{ feat: "turns", min: 9000 }] },
  ],
  "commanders.json": [],
  "relics.json": [
    { id: "crown", name: "Old Crown", description: "It shines.", earnedBy: "free" },
    { id: "snail", name: "Snail", description: "It creeps.", earnedBy: "slow" },
  ],
};

export const quickPack = packWith(QUICK_FILES);

export function begun(
  pack: Pack,
  options: Partial<CampaignOptions> = {},
  seed = 1,
  changes: Partial<Save> = {},
) {
  const mode = campaignMode(pack, { kind: "campaign", options: campaignOptionsSchema.parse(options) });
  return new Game(mode, { ...newSave(mode, seed), ...changes });
}

export function finish(game: ReturnType<typeof begun>, ...opening: CampaignAction[]) {
  const random = createRandom(1, "bot");
  for (let count = 0; count < MAX_ACTIONS && !game.state.world.outcome; count++) {
    const { rejection } = game.play(opening[count] ?? recklessCampaignBot(game.state, random));
    if (rejection) throw new Error(rejection.message);
  }
  return game;
}

export function finished(...terms: Parameters<typeof begun>) {
  return finish(begun(...terms));
}
