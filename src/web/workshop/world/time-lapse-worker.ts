import { CAMPAIGN_BOTS, type CampaignBotName } from "../../../bots/by-name.ts";
import type { CampaignContent } from "../../../campaign/content.ts";
import { campaignRules } from "../../../campaign/rules.ts";
import { type CampaignOptions, campaignSetup } from "../../../campaign/setup.ts";
import { createRandom } from "../../../core/random.ts";
import { takeCensus } from "../../../overworld/census.ts";
import type { Census } from "../../../overworld/events.ts";
import type { World } from "../../../overworld/world.ts";

const MOST_TURNS = 100;

export interface TimeLapseOrder {
  readonly content: CampaignContent;
  readonly options: CampaignOptions;
  readonly seed: number;
  readonly bot: CampaignBotName;
}

/** The world as a turn begins, or as the campaign ends. What is left out cannot be posted. */
export interface Frame {
  readonly world: Omit<World, "setup" | "random">;
  readonly census: Census;
  readonly last: boolean;
}

function film({ content, options, seed, bot }: TimeLapseOrder): void {
  const state = campaignRules.start(campaignSetup(content, options), seed);
  const random = createRandom(seed, "bot");
  for (;;) {
    const { setup: _setup, random: _random, ...world } = state.world;
    const last = world.outcome !== undefined || world.tick >= MOST_TURNS;
    postMessage({ world, census: takeCensus(state.world), last } satisfies Frame);
    if (last) return;
    while (!state.world.outcome && (state.world.tick === world.tick || state.encounter)) {
      const rejection = campaignRules.play(state, CAMPAIGN_BOTS[bot](state, random));
      if (rejection) throw new Error(rejection.message);
    }
  }
}

addEventListener("message", ({ data }: MessageEvent<TimeLapseOrder>) => film(data));
