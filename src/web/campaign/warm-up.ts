import { chronicleEvent } from "../../campaign/chronicle/events.ts";
import { type CampaignState, campaignRules } from "../../campaign/rules.ts";

const FIRST_MS = 600;
const BETWEEN_MS = 50;
const MOST_TURNS = 8;

/**
 * Ends turns on a copy while the player looks at the map, up to the first defence: code that runs for the first time is
 * several times slower. Returns a function that stops it.
 */
export function warmUp(view: CampaignState): () => void {
  const copy = campaignRules.clone(view);
  let timer = setTimeout(endTurn, FIRST_MS, MOST_TURNS);
  function endTurn(turnsLeft: number): void {
    const refused = campaignRules.play(copy, { type: "end_turn" }, (event) => chronicleEvent(event, copy));
    campaignRules.serialize(copy);
    if (!refused && turnsLeft > 1) timer = setTimeout(endTurn, BETWEEN_MS, turnsLeft - 1);
  }
  return () => clearTimeout(timer);
}
