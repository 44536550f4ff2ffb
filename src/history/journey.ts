import { sumBy } from "../core/numbers.ts";
import type { ChronicleEntry } from "./chronicle.ts";
import type { Save } from "./save.ts";

type Chronicle = readonly ChronicleEntry[];

const ofType = (chronicle: Chronicle, type: string) => chronicle.filter((entry) => entry.type === type);

/** Splits entries by one of their `data` fields, in order of first appearance. */
function groupedBy<Summary>(chronicle: Chronicle, field: string, summarise: (group: Chronicle) => Summary) {
  const names = new Set(
    chronicle.flatMap(({ data }) => (typeof data[field] === "string" ? [data[field]] : [])),
  );
  return Object.fromEntries(
    [...names].map((name) => [name, summarise(chronicle.filter(({ data }) => data[field] === name))]),
  );
}

function threatSummary(chronicle: Chronicle) {
  return {
    spawned: ofType(chronicle, "threat_spawned").length,
    evolved: ofType(chronicle, "threat_evolved").length,
    destroyed: ofType(chronicle, "threat_destroyed").length,
  };
}

function factionSummary(chronicle: Chronicle) {
  return {
    tiles_taken: ofType(chronicle, "faction_expanded").length,
    tiles_given_up: ofType(chronicle, "faction_retreated").length,
    raids: ofType(chronicle, "raid_announced").length,
    raids_repelled: ofType(chronicle, "raid_repelled").length,
    places_captured: ofType(chronicle, "place_captured").length,
    defeated_at_tick: ofType(chronicle, "faction_defeated")[0]?.tick ?? null,
  };
}

function combatSummary(encounters: Chronicle) {
  const won = encounters.filter(({ data }) => data.won).length;
  const retreated = encounters.filter(({ data }) => data.retreated).length;
  return {
    encounters: encounters.length,
    won,
    lost: encounters.length - won - retreated,
    retreated,
    squads_lost: sumBy(encounters, ({ data }) => Number(data.squadsLost ?? 0)),
  };
}

/** A campaign so far, for tools that analyse play. */
export function formatJourney({ chronicle, startedAt, savedAt, seed, turns, outcome }: Save): string {
  const threats = chronicle.filter(({ type }) => type.startsWith("threat_"));
  const encounters = ofType(chronicle, "encounter_ended");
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
    events: chronicle.map(({ tick, type, entityId, description, data }, index) => {
      return { index, tick, type, entity_id: entityId, description, data };
    }),
    threat_summary: { ...threatSummary(threats), by_type: groupedBy(threats, "nodeType", threatSummary) },
    faction_summary: groupedBy(chronicle, "faction", factionSummary),
    combat_summary: { ...combatSummary(encounters), by_kind: groupedBy(encounters, "kind", combatSummary) },
  };
  return `${JSON.stringify(journey, null, 2)}\n`;
}

/** By the player's own clock. */
export function journeyFileName(now: Date): string {
  const digits = (...parts: number[]) => parts.map((part) => String(part).padStart(2, "0")).join("");
  const day = digits(now.getFullYear(), now.getMonth() + 1, now.getDate());
  return `journey_${day}_${digits(now.getHours(), now.getMinutes(), now.getSeconds())}.json`;
}
