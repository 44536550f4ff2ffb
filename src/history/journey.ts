import { entryOf } from "../campaign/chronicle/entry.ts";
import {
  type Chronicle,
  type ChronicleEvent,
  eventsOfType,
  factionOf,
} from "../campaign/chronicle/events.ts";
import { knownChronicle } from "../campaign/chronicle/known.ts";
import { sumBy } from "../core/numbers.ts";
import type { Save } from "./save.ts";

/** Summarises events by a name that they bear, in order of first appearance. */
function groupedBy<Event, Summary>(
  events: readonly Event[],
  nameOf: (event: Event) => string | undefined,
  summarise: (group: Event[]) => Summary,
) {
  const names = new Set(events.flatMap((event) => nameOf(event) ?? []));
  return Object.fromEntries(
    [...names].map((name) => [name, summarise(events.filter((event) => nameOf(event) === name))]),
  );
}

function threatSummary(chronicle: Chronicle) {
  return {
    spawned: eventsOfType(chronicle, "threat_spawned").length,
    evolved: eventsOfType(chronicle, "threat_evolved").length,
    destroyed: eventsOfType(chronicle, "threat_destroyed").length,
  };
}

function factionSummary(chronicle: Chronicle) {
  return {
    tiles_taken: eventsOfType(chronicle, "faction_expanded").length,
    tiles_given_up: eventsOfType(chronicle, "faction_retreated").length,
    raids: eventsOfType(chronicle, "raid_announced").length,
    raids_repelled: eventsOfType(chronicle, "raid_repelled").length,
    places_captured: eventsOfType(chronicle, "place_captured").length,
    defeated_at_tick: eventsOfType(chronicle, "faction_defeated")[0]?.tick ?? null,
  };
}

function combatSummary(encounters: readonly ChronicleEvent<"encounter_ended">[]) {
  const won = encounters.filter((encounter) => encounter.won).length;
  const retreated = encounters.filter((encounter) => encounter.retreated).length;
  return {
    encounters: encounters.length,
    won,
    lost: encounters.length - won - retreated,
    retreated,
    squads_lost: sumBy(encounters, ({ squadsLost }) => squadsLost),
  };
}

/** A campaign so far, for tools that analyse play. */
export function formatJourney(save: Save): string {
  const { startedAt, savedAt, seed, turns, outcome } = save;
  const chronicle = knownChronicle(save.chronicle);
  const threats = eventsOfType(chronicle, "threat_spawned", "threat_evolved", "threat_destroyed");
  const encounters = eventsOfType(chronicle, "encounter_ended");
  const finalTick = chronicle.at(-1)?.tick ?? turns;
  const journey = {
    session_id: `${Date.parse(startedAt)}-${seed}`,
    start_time: startedAt,
    end_time: savedAt,
    start_tick: 0,
    final_tick: finalTick,
    total_ticks: finalTick,
    outcome: outcome ? (outcome.won ? "victory" : "defeat") : "in_progress",
    outcome_reason: outcome?.reason ?? "",
    events: chronicle.map(entryOf).map(({ tick, type, entityId, description, data }, index) => {
      return { index, tick, type, entity_id: entityId, description, data };
    }),
    threat_summary: {
      ...threatSummary(threats),
      by_type: groupedBy(threats, ({ node }) => node.type, threatSummary),
    },
    faction_summary: groupedBy(chronicle, factionOf, factionSummary),
    combat_summary: {
      ...combatSummary(encounters),
      by_kind: groupedBy(encounters, ({ briefing }) => briefing.kind, combatSummary),
    },
  };
  return `${JSON.stringify(journey, null, 2)}\n`;
}

/** By the player's own clock. */
export function journeyFileName(now: Date): string {
  const digits = (...parts: number[]) => parts.map((part) => String(part).padStart(2, "0")).join("");
  const day = digits(now.getFullYear(), now.getMonth() + 1, now.getDate());
  return `journey_${day}_${digits(now.getHours(), now.getMinutes(), now.getSeconds())}.json`;
}
