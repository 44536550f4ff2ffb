import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import { required } from "../../core/required.ts";
import { greedyBattleBot } from "../battle/greedy-bot.ts";
import type { Bot } from "../bot.ts";
import { greedyPuzzleBot } from "../puzzle/greedy-bot.ts";

/** Plays the open encounter greedily. Feeding in its actions until the encounter ends is auto-resolve. */
export const encounterBot: Bot<CampaignState, CampaignAction> = (state, random) => {
  const encounter = required(state.encounter, "open encounter");
  return encounter.kind === "battle"
    ? { type: "battle", action: greedyBattleBot(encounter.state, random) }
    : { type: "purge", action: greedyPuzzleBot(encounter.state, random) };
};

/** A bot that follows `strategy` on the overworld, and plays every encounter greedily. */
export function campaignBot(
  strategy: (state: CampaignState) => CampaignAction | undefined,
): Bot<CampaignState, CampaignAction> {
  return (state, random) =>
    state.encounter ? encounterBot(state, random) : (strategy(state) ?? { type: "end_turn" });
}
