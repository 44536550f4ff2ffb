/**
 * The whole game: the overworld, and the battles and purges that its threats become.
 *
 * ```ts
 * const state = campaignRules.start(campaignSetup(pack, { difficulty: "Easy" }), 7);
 * campaignRules.play(state, { type: "end_turn" }, (event) => {
 *   console.log(chronicleEntry(event, state)?.description);
 * });
 * ```
 *
 * `state.world` is the overworld: ask about it through `encroach/overworld`.
 */
export { type CampaignAction, type CampaignRejection, isUndoable } from "./actions.ts";
export {
  describeReward,
  keepsakeAt,
  offerWaiting,
  type PerkChoice,
  perkChoices,
  relicsHeld,
  spellsTaught,
  unitsForHire,
  waysToTake,
} from "./army/queries.ts";
export { type Briefing, briefAttack, briefDefence } from "./briefing.ts";
export { type ChronicleEntry, chronicleEntry } from "./chronicle/entry.ts";
export type { CampaignContent } from "./content.ts";
export type { CampaignEvent, EncounterResult, SquadReport } from "./events.ts";
export { wouldScout } from "./finality.ts";
export { refusalOf } from "./play.ts";
export { purgeCost } from "./purge/play.ts";
export { campaignRules } from "./rules.ts";
export { type CampaignOptions, type CampaignSetup, campaignSetup } from "./setup.ts";
export type { CampaignState, Matchup, OpenEncounter } from "./state.ts";
