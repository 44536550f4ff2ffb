import type { Army } from "../army/squad.ts";
import type { BattleContent } from "../battle/content.ts";
import type { Problem } from "../core/problem.ts";
import type { OverworldContent } from "../overworld/content.ts";
import { reviewBlight } from "../overworld/review/blight.ts";
import { reviewWorldRules } from "../overworld/review/world-rules.ts";
import type { SpreadersFile } from "../puzzle/spreader-kinds.ts";
import { reviewRewards } from "./army/review.ts";
import { type CampaignFile, campaignFileSchema } from "./campaign-file.ts";
import type { Deed } from "./deeds/deeds-file.ts";
import { reviewDeeds } from "./deeds/review.ts";
import type { LadderFile } from "./ladder-file.ts";
import { reviewPurges } from "./purge/review.ts";
import type { ScoreFile } from "./score/score-file.ts";
import type { StoryFile } from "./story-file.ts";

export { campaignFileSchema };

export interface CampaignContent {
  readonly army: Army;
  readonly spreaders: SpreadersFile;
  readonly battle: BattleContent;
  readonly overworld: OverworldContent;
  readonly campaign: CampaignFile;
  readonly story: StoryFile;
  readonly ladder: LadderFile;
  readonly score: ScoreFile;
  readonly deeds: readonly Deed[];
}

/** Finds what cannot work in `campaign.json` and the files of blight. The other files have reviews of their own. */
export function reviewCampaignContent(content: CampaignContent): Problem[] {
  return [
    ...reviewWorldRules(content.overworld, content.campaign),
    ...reviewBlight(content.overworld, content.campaign),
    ...reviewPurges(content),
    ...reviewRewards(content),
    ...reviewDeeds(content),
  ];
}
