import "../../app/without-eval.ts";
import { forecast } from "../../../bots/campaign/forecast.ts";
import type { CampaignContent } from "../../../campaign/content.ts";
import { campaignRules } from "../../../campaign/rules.ts";
import { type CampaignOptions, campaignSetup } from "../../../campaign/setup.ts";
import type { Matchup } from "../../../campaign/state.ts";
import type { Json } from "../../../core/json.ts";

export interface Question {
  readonly content: CampaignContent;
  readonly options: CampaignOptions;
  readonly state: Json;
  readonly matchup: Matchup;
}

addEventListener("message", ({ data: { content, options, state, matchup } }: MessageEvent<Question>) => {
  const campaign = campaignRules.restore(state, campaignSetup(content, options));
  postMessage(forecast(campaign, campaign.encounter ? {} : { matchup }));
});
