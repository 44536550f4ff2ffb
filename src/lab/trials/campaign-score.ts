import { type ChronicleEvent, chronicleEvent } from "../../campaign/chronicle/events.ts";
import { featsOf } from "../../campaign/deeds/feats.ts";
import type { CampaignEvent, CampaignState } from "../../campaign/rules.ts";
import { scoreOf } from "../../campaign/score/score.ts";
import { addToSeries, type Tally } from "../tally.ts";
import type { Observer } from "./trial.ts";

/** Keeps the chronicle that the game would, to score the campaign by the same rule. */
export function observeScore(
  state: CampaignState,
  tally: Tally,
): Required<Omit<Observer<CampaignEvent>, "played">> {
  const chronicle: ChronicleEvent[] = [];
  return {
    emit(event) {
      const kept = chronicleEvent(event, state);
      if (kept) chronicle.push(kept);
    },
    ended(won) {
      const { total } = scoreOf(state.setup, featsOf(state, chronicle));
      addToSeries(tally, "score", total);
      if (won) addToSeries(tally, "winScore", total);
    },
  };
}
