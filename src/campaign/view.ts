import { battleRules } from "../battle/rules.ts";
import { unknownLuck } from "../core/random.ts";
import { knownParts } from "../overworld/fog/view.ts";
import { viewWorldEvent } from "../overworld/fog/view-event.ts";
import { type World, worldWith } from "../overworld/world.ts";
import { puzzleRules } from "../puzzle/rules.ts";
import type { CampaignEvent } from "./events.ts";
import type { CampaignState, OpenEncounter } from "./state.ts";

function viewEncounter(encounter: OpenEncounter): OpenEncounter {
  return encounter.kind === "battle"
    ? { ...encounter, state: battleRules.view(encounter.state) }
    : { ...encounter, state: puzzleRules.view(encounter.state) };
}

/** The world stands still during an encounter, and most actions are taken in one. */
const knownDuring = new WeakMap<OpenEncounter, { world: World; known: World }>();

function viewWorld({ world, encounter }: CampaignState): World {
  const kept = encounter && knownDuring.get(encounter);
  if (kept?.world === world) return kept.known;
  const known = worldWith(world, knownParts(world));
  known.random = unknownLuck();
  known.mutationSeed = 0;
  known.offerSeed = 0;
  known.storySeed = 0;
  if (encounter) knownDuring.set(encounter, { world, known });
  return known;
}

export function viewCampaign(state: CampaignState): CampaignState {
  const { setup, encounter } = state;
  return { setup, world: viewWorld(state), encounter: encounter && viewEncounter(encounter) };
}

export function viewCampaignEvent({ world }: CampaignState, event: CampaignEvent): CampaignEvent | undefined {
  switch (event.type) {
    case "battle":
    case "purge":
    case "encounter_started":
    case "encounter_ended":
    case "encounter_closed":
      return event;
    default:
      return viewWorldEvent(world, event);
  }
}
