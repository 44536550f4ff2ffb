import { type CampaignState, campaignRules } from "../../../campaign/rules.ts";
import { preview } from "../../../core/rules.ts";
import type { Raid } from "../../../overworld/components.ts";
import type { DiplomacyOrder } from "../../../overworld/diplomacy/outlook.ts";
import type { Consequence } from "../../../overworld/scenes/queries.ts";
import { find } from "../../../overworld/store.ts";
import { dueToMarch } from "../../../overworld/systems/arc.ts";

/** What an order of a parley brings about besides its own terms. */
export interface Sequel {
  readonly after: CampaignState;
  /** The raid that would set out, in `after`. */
  readonly raid: Raid | undefined;
  readonly consequences: readonly Consequence[];
}

export function sequelOf(state: CampaignState, order: DiplomacyOrder): Sequel {
  const { after, events } = preview(campaignRules, state, order);
  const consequences = events.flatMap((event): Consequence[] => {
    if (event.type === "quest_ended") return [{ words: `Ends the quest “${event.name}”`, good: false }];
    if (event.type !== "raid_disbanded") return [];
    return [{ words: `Calls off the raid on ${event.node.name}`, good: true }];
  });
  // The view has no seat to march from where that has never been seen.
  const marcher = dueToMarch(state.world) ? undefined : dueToMarch(after.world);
  if (marcher) consequences.push({ words: `The ${marcher.name} and their boss march on home`, good: false });
  return {
    after,
    raid: after.world.raids.find(({ id }) => !find(state.world.raids, id)),
    consequences: [...new Map(consequences.map((own) => [own.words, own])).values()],
  };
}
