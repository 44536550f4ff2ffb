import "../../app/without-eval.ts";
import { expose } from "comlink";
import { forecastInRuns } from "../../../bots/campaign/forecast.ts";
import type { CampaignContent } from "../../../campaign/content.ts";
import { campaignRules } from "../../../campaign/rules.ts";
import { type CampaignOptions, type CampaignSetup, campaignSetup } from "../../../campaign/setup.ts";
import type { Matchup } from "../../../campaign/state.ts";
import type { Json } from "../../../core/json.ts";
import { required } from "../../../core/required.ts";

/** A worker serves one campaign. What the rules and the bot remember hangs on its setup. */
let setup: CampaignSetup | undefined;
let work: ReturnType<typeof forecastInRuns> | undefined;

const api = {
  /** Without a matchup, of the encounter that is open. */
  begin(content: CampaignContent, options: CampaignOptions, state: Json, matchup?: Matchup) {
    setup ??= campaignSetup(content, options);
    work = forecastInRuns(campaignRules.restore(state, setup), { matchup });
  },
  /** Plays at most one run. It gives the forecast once all are played. */
  goOn: () => required(work, "forecast").next().value,
};

export type ForecastApi = typeof api;

expose(api);
