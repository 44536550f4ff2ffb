import "../../app/without-eval.ts";
import { expose } from "comlink";
import { forecast } from "../../../bots/campaign/forecast.ts";
import type { CampaignContent } from "../../../campaign/content.ts";
import { campaignRules } from "../../../campaign/rules.ts";
import { type CampaignOptions, campaignSetup } from "../../../campaign/setup.ts";
import type { Matchup } from "../../../campaign/state.ts";
import type { Json } from "../../../core/json.ts";

const api = {
  /** Without a matchup, of the encounter that is open. */
  forecast: (content: CampaignContent, options: CampaignOptions, state: Json, matchup?: Matchup) =>
    forecast(campaignRules.restore(state, campaignSetup(content, options)), { matchup }),
};

export type ForecastApi = typeof api;

expose(api);
