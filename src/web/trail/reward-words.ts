import { counted } from "../../core/words.ts";
import { nextReward, type Trail } from "../../history/progress.ts";

export function nextRewardText(trail: Trail): string {
  const { booster, starsToGo } = nextReward(trail);
  return `${counted(starsToGo, "more star earns", "more stars earn")} a ${booster}.`;
}
