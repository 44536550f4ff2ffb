import "../../app/without-eval.ts";
import { expose } from "comlink";
import { forecast } from "../../../bots/campaign/forecast.ts";
import type { CampaignContent } from "../../../campaign/content.ts";
import { campaignRules } from "../../../campaign/rules.ts";
import { type CampaignOptions, type CampaignSetup, campaignSetup } from "../../../campaign/setup.ts";
import type { Matchup } from "../../../campaign/state.ts";
import type { Json } from "../../../core/json.ts";

/** A worker serves one campaign. What the rules and the bot remember hangs on its setup. */
let setup: CampaignSetup | undefined;

const api = {
  /** Without a matchup, of the encounter that is open. */
  forecast: (content: CampaignContent, options: CampaignOptions, state: Json, matchup?: Matchup) => {
    setup ??= campaignSetup(content, options);
    return forecast(campaignRules.restore(state, setup), { matchup });
  },
};

export type ForecastApi = typeof api;

expose(api);
