import { preview } from "../core/rules.ts";
import { type CampaignState, campaignRules } from "./rules.ts";

/** What a retreat from the open battle would lead to, in words for the player. It is played on a clone. */
export function retreatWarning(state: CampaignState): string {
  const { after, events } = preview(campaignRules, state, { type: "battle", action: { type: "retreat" } });
  const fallen = events.find((event) => event.type === "place_captured");
  if (fallen && after.world.outcome?.won === false)
    return `${fallen.node.name} falls, and the campaign is lost.`;
  if (fallen) return `${fallen.node.name} falls to the ${fallen.faction.name}, and its garrison is lost.`;
  return "The enemy stays as it is. Your squads keep their wounds and forfeit this battle's experience, and the commander's turn is over.";
}
