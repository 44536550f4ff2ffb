import { chronicleEvent } from "../../campaign/chronicle/events.ts";
import { scoutingReach } from "../../campaign/finality.ts";
import { type CampaignEvent, campaignRules } from "../../campaign/rules.ts";
import type { CampaignSetup } from "../../campaign/setup.ts";
import { hashJson } from "../../core/hash.ts";
import { prepareSounds } from "../app/sounds.ts";
import { hunchOf } from "../overworld/fog/scouting.tsx";
import { describeNews, headlinesOf } from "../overworld/news.ts";
import { sceneOf } from "../overworld/scene-of.ts";

const FIRST_MS = 600;
const BETWEEN_MS = 50;
const MOST_TURNS = 8;

/** Does the work of End Turn, and drops the results. It pauses where that would make too long a wait. */
function* rehearse(setup: CampaignSetup, seed: number): Generator<void> {
  // The view has nothing hidden in it, so a turn on that would leave out the work of the fog.
  const state = campaignRules.start(setup, seed);
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    yield;
    const events: CampaignEvent[] = [];
    if (campaignRules.play(state, { type: "end_turn" }, (event) => events.push(event))) return;
    hashJson(campaignRules.serialize(state));
    yield;
    const seen = events.flatMap((event) => campaignRules.viewEvent(state, event) ?? []);
    headlinesOf(seen.flatMap((event) => chronicleEvent(event, state) ?? [])).map(describeNews);
    const { world } = campaignRules.clone(campaignRules.view(state));
    sceneOf(world);
    for (const commander of world.commanders) {
      hunchOf(world, commander);
      scoutingReach(world, commander);
    }
  }
}

/**
 * Ends turns in a game of its own while the player looks at the map, up to the first defence: code that runs for the first
 * time is several times slower. Returns a function that stops it.
 */
export function warmUp(setup: CampaignSetup, seed: number): () => void {
  const rehearsal = rehearse(setup, seed);
  let timer = setTimeout(goOn, FIRST_MS);
  function goOn(): void {
    if (rehearsal.next().done) void prepareSounds(["turn", "alarm"]);
    else timer = setTimeout(goOn, BETWEEN_MS);
  }
  return () => clearTimeout(timer);
}
