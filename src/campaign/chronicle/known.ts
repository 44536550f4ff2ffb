import type { CampaignEvent } from "../events.ts";
import type { CampaignState } from "../state.ts";
import { viewCampaignEvent } from "../view.ts";
import { type Chronicle, type ChronicleEvent, chronicleEvent } from "./events.ts";

/** The chronicle keeps the truth, for the score and the charts, and notes what the fog hid of it. */
export function recordedEvent(event: CampaignEvent, state: CampaignState): ChronicleEvent | undefined {
  const kept = chronicleEvent(event, state);
  const seen = kept && viewCampaignEvent(state, event);
  if (!kept || seen === event) return kept;
  if (!seen) return { ...kept, unseen: true };
  return kept.type === "turn_ended" && seen.type === "turn_ended" ? { ...kept, known: seen.census } : kept;
}

/** As the player has seen it. Once the campaign has ended, that is all of it. */
export function knownChronicle(chronicle: Chronicle): Chronicle {
  if (chronicle.some(({ type }) => type === "game_ended")) return chronicle;
  return chronicle
    .filter(({ unseen }) => !unseen)
    .map((event) => (event.type === "turn_ended" && event.known ? { ...event, census: event.known } : event));
}
