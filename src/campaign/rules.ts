import { battleRules } from "../battle/rules.ts";
import type { Rules } from "../core/rules.ts";
import { ultimatumsOf } from "../overworld/diplomacy/ultimatums.ts";
import { newWorld } from "../overworld/new-world.ts";
import { reachOf } from "../overworld/systems/movement.ts";
import { puzzleRules } from "../puzzle/rules.ts";
import { type CampaignAction, campaignActionSchema } from "./actions.ts";
import { armyChoices } from "./army/queries.ts";
import type { CampaignEvent } from "./events.ts";
import { campaignPlay, refusalOf } from "./play.ts";
import type { CampaignSetup } from "./setup.ts";
import { restoreCampaign, serializeCampaign } from "./snapshot.ts";
import { type CampaignState, cloneCampaign, reseedCampaign } from "./state.ts";
import { viewCampaign, viewCampaignEvent } from "./view.ts";

export type { CampaignAction, CampaignEvent, CampaignState };

function actions(state: CampaignState): CampaignAction[] {
  const { world, encounter } = state;
  if (world.outcome) return [];
  if (encounter?.kind === "battle") {
    return battleRules.actions(encounter.state).map((action) => ({ type: "battle", action }));
  }
  if (encounter) return puzzleRules.actions(encounter.state).map((action) => ({ type: "purge", action }));
  const listed: CampaignAction[] = armyChoices(world);
  for (const commander of world.commanders) {
    for (const to of reachOf(world, commander)) listed.push({ type: "move", commander: commander.id, to });
    for (const type of ["engage", "claim", "recruit", "explore"] as const) {
      const action = { type, commander: commander.id };
      if (!refusalOf(state, action)) listed.push(action);
    }
  }
  const answers: CampaignAction[] = [
    ...(world.scene?.gifts ?? []).map((_, choice) => ({ type: "answer_scene", choice }) as const),
    ...ultimatumsOf(world).flatMap(({ faction }) =>
      [true, false].map((pay) => ({ type: "answer_ultimatum", faction: faction.id, pay }) as const),
    ),
  ];
  listed.push(...answers.filter((answer) => !refusalOf(state, answer)), { type: "end_turn" });
  return listed;
}

export const campaignRules: Rules<CampaignSetup, CampaignState, CampaignAction, CampaignEvent> = {
  start: (setup, seed) => ({ setup, world: newWorld(setup.world, seed), encounter: undefined }),
  actions,
  ...campaignPlay,
  view: viewCampaign,
  viewEvent: viewCampaignEvent,
  outcome: ({ world }) => world.outcome,
  // The turn under way counts once it has seen a fight, so a win on turn 23 took 23 turns.
  turns: ({ world }) =>
    world.tick + Number(world.extraFights.length > 0 || world.commanders.some(({ hasFought }) => hasFought)),
  clone: cloneCampaign,
  reseed: reseedCampaign,
  serialize: serializeCampaign,
  restore: restoreCampaign,
  parseAction: (json) => campaignActionSchema.parse(json),
};
