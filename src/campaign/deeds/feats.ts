import { sumBy } from "../../core/numbers.ts";
import { enemiesOf } from "../../overworld/diplomacy/relations.ts";
import { playerPlaces } from "../../overworld/world.ts";
import { type Chronicle, eventsOfType } from "../chronicle/events.ts";
import { newestFirst } from "../chronicle/turns.ts";
import { stepOf } from "../ladder.ts";
import { campaignRules } from "../rules.ts";
import type { CampaignState } from "../state.ts";
import type { FEATS } from "./deeds-file.ts";

type Chancy = "firstBossTurn" | "ladderStep";

/** What a campaign came to. The score and the deeds read nothing else of its history. */
export type Feats = Readonly<
  Record<Exclude<(typeof FEATS)[number], Chancy>, number> &
    Record<Chancy, number | undefined> & {
      /** Won with every faction defeated or allied. The other victories can be made as easy as one likes. */
      conquest: boolean;
    }
>;

/** Of those that stood when the campaign began. Later ones would pay whoever let them breed. */
function firstThreatsGone(chronicle: Chronicle): number {
  const gone = new Set([
    ...eventsOfType(chronicle, "threat_destroyed").map(({ node }) => node.id),
    ...eventsOfType(chronicle, "faction_collapsed").flatMap(({ threats }) => threats.map(({ id }) => id)),
  ]);
  for (const { node } of eventsOfType(chronicle, "threat_spawned")) gone.delete(node.id);
  return gone.size;
}

export function featsOf(state: CampaignState, chronicle: Chronicle): Feats {
  const { setup, world } = state;
  const encounters = eventsOfType(chronicle, "encounter_ended");
  const firstBoss = [...newestFirst(chronicle, world.setup)].findLast(
    ({ event }) => event.type === "encounter_ended" && event.won && event.briefing.tag === "boss",
  );
  const factionsDefeated = world.factions.filter(({ alive }) => !alive).length;
  const dooms = eventsOfType(chronicle, "turn_ended", "game_ended").map(({ census }) => census.doom);
  return {
    conquest: world.outcome?.won === true && enemiesOf(world).length === 0,
    turns: campaignRules.turns(state),
    firstBossTurn: firstBoss?.turn,
    factionsDefeated,
    factionsAllied: world.relations.filter(({ allied }) => allied).length,
    firstThreatsGone: firstThreatsGone(chronicle),
    encountersLost: encounters.filter(({ won }) => !won).length,
    squadsLost: sumBy(encounters, ({ squadsLost }) => squadsLost),
    placesBuilt: eventsOfType(chronicle, "place_built").length,
    placesLost: eventsOfType(chronicle, "place_captured").length,
    placesHeld: playerPlaces(world).length,
    peakDoom: Math.max(0, ...dooms),
    ladderStep: stepOf(setup.content, world.setup),
  };
}
