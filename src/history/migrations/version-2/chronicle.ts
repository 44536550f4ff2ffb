import * as z from "zod";
import type { JsonObject } from "../../../core/json.ts";
import { jsonObjectSchema } from "../../json-schemas.ts";

const entrySchema = z.object({
  tick: z.int(),
  type: z.string(),
  entityId: z.int(),
  description: z.string(),
  data: jsonObjectSchema,
});

type Entry = z.infer<typeof entrySchema>;

/** Version 1 kept some facts only in its wording. They are cut out by what surrounds them, so any name is safe. */
function inWording({ type, entityId: id, description, data }: Entry): JsonObject {
  const between = (before: string, after = ".") => description.slice(before.length, -after.length);
  // Both sides are unknown here, but the first is a pack's name and only the second can be a player's.
  const around = (phrase: string) => {
    const first = description.slice(0, description.indexOf(phrase));
    return [first, between(first + phrase)];
  };
  const { commander, node, faction, intensity } = data;
  switch (type) {
    case "spell_learned":
      return { spell: between(`${commander} learns `) };
    case "squad_mustered": {
      const [holder, squad] = around(" musters the ");
      return { holder: { id, name: holder }, squad: { name: squad } };
    }
    case "squad_changed":
      return { squad: { name: between(`${commander} reorders the `) } };
    case "unit_hired": {
      const [unit, squad] = around(" joins the ");
      return { unit, squad: { name: squad } };
    }
    case "garrison_assigned":
      return { squad: { name: between(`${commander} sends the `, ` to guard ${node}.`) } };
    case "garrison_removed":
      return { squad: { name: between(`${commander} takes the `, ` from ${node}.`) } };
    case "place_captured":
      return { defended: description === `${node} falls to the ${faction}.` };
    case "raid_announced": {
      const turns = between(`The ${faction} will raid ${node} in `, `, at intensity ${intensity}.`);
      return { turns: Number.parseInt(turns, 10) };
    }
    default:
      return {};
  }
}

/** Gives flat data the shape of the event that it came from. */
function inData({ type, entityId: id, data }: Entry): JsonObject {
  const { faction, commander, node: name, nodeType, x, y, ...rest } = data;
  const tile = [x ?? 0, y ?? 0];
  const site = { id, name, type: nodeType, position: tile };
  // The id was the node's, wherever there was one.
  const subject = name === undefined ? { id } : {};
  const leader = commander === undefined ? {} : { commander: { ...subject, name: commander } };
  if (type === "encounter_started" || type === "encounter_ended") {
    const { won, retreated, reason, rewards, squadsLost, ...fight } = rest;
    return {
      ...leader,
      briefing: { ...fight, faction, node: site },
      won,
      retreated,
      reason,
      rewards,
      squadsLost,
    };
  }
  if (type === "turn_ended" || type === "game_ended") {
    const { income, won, reason, ...census } = rest;
    return type === "turn_ended" ? { census, income } : { census, outcome: { won, reason } };
  }
  const sides = { ...leader, ...(faction !== undefined && { faction: { ...subject, name: faction } }) };
  if (name === undefined) return { ...rest, ...sides, ...(x !== undefined && { tile }) };
  // A raid's intensity took the place of its target's.
  if (type === "raid_announced" || type === "raid_arrived") return { ...rest, ...sides, node: site };
  const { intensity, ...own } = rest;
  return { ...own, ...sides, node: { ...site, intensity } };
}

/** An entry in English and flat data becomes a typed event. */
export function upgradeChronicleEntry(stored: JsonObject): JsonObject {
  const entry = entrySchema.parse(stored);
  return { ...inData(entry), ...inWording(entry), type: entry.type, tick: entry.tick };
}
