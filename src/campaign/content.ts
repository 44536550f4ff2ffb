import type { Army } from "../army/squad.ts";
import type { BattleContent } from "../battle/content.ts";
import type { Problem } from "../core/problem.ts";
import type { OverworldContent } from "../overworld/content.ts";
import { reviewBlight } from "../overworld/review/blight.ts";
import { reviewWorldRules } from "../overworld/review/world-rules.ts";
import { findKind, type SpreadersFile } from "../puzzle/spreader-kinds.ts";
import { type CampaignFile, campaignFileSchema } from "./campaign-file.ts";
import type { StoryFile } from "./story-file.ts";

export { campaignFileSchema };

export interface CampaignContent {
  readonly army: Army;
  readonly spreaders: SpreadersFile;
  readonly battle: BattleContent;
  readonly overworld: OverworldContent;
  readonly campaign: CampaignFile;
  readonly story: StoryFile;
}

function* reviewPurges({ campaign, spreaders, overworld }: CampaignContent): Iterable<Problem> {
  for (const [index, { spreader }] of overworld.blight.factions.entries()) {
    if (spreader === undefined || findKind(spreaders, spreader)) continue;
    const message = `spreaders.json has no kind "${spreader}", so it spreads like a plain one.`;
    yield { severity: "warning", file: "blight.json", path: ["factions", index, "spreader"], message };
  }
  for (const [index, recipe] of campaign.purge.recipes.entries()) {
    const warning = (field: string, message: string): Problem => ({
      severity: "warning",
      file: "campaign.json",
      path: ["purge", "recipes", index, field],
      message,
    });
    if (recipe.goal === "spreaders" && recipe.spreaders === 0) {
      yield warning("spreaders", "This purge has no spreaders to clear, so it is won by its target score.");
    }
    for (const type of recipe.spreaderTypes.filter((id) => !findKind(spreaders, id))) {
      yield warning("spreaderTypes", `spreaders.json has no kind "${type}", so it spreads like a plain one.`);
    }
  }
}

/** Finds what cannot work in `campaign.json` and the files of blight. The other files have reviews of their own. */
export function reviewCampaignContent(content: CampaignContent): Problem[] {
  return [
    ...reviewWorldRules(content.overworld, content.campaign),
    ...reviewBlight(content.overworld, content.campaign),
    ...reviewPurges(content),
  ];
}
