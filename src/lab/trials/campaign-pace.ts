import { type CampaignEvent, type CampaignState, campaignRules } from "../../campaign/rules.ts";
import { addToSeries, type Tally } from "../tally.ts";
import type { Observer } from "./trial.ts";

/** Counts the turns in which the player fights, takes a reward, or settles a quest, a scene or a deal. */
export function observePace(state: CampaignState, tally: Tally): Required<Observer<CampaignEvent>> {
  const busy = new Set<number>();
  let tick = 0;
  return {
    emit(event) {
      // What End Turn answers for want of an answer is no deed of the player's.
      const isChosen =
        state.world.tick === tick &&
        ["scene_answered", "deal_made", "ultimatum_refused"].includes(event.type);
      const isTaken = event.type === "reward_taken" && event.reward !== undefined;
      if (isChosen || isTaken || event.type === "encounter_started" || event.type === "quest_done")
        busy.add(state.world.tick);
    },
    played() {
      tick = state.world.tick;
    },
    ended() {
      const turns = Math.max(1, campaignRules.turns(state), ...[...busy].map((own) => own + 1));
      addToSeries(tally, "busyPercent", Math.round((100 * busy.size) / turns));
    },
  };
}
