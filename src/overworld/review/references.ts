import type { Problem } from "../../core/problem.ts";
import { problemsIn } from "../../core/problem.ts";
import type { EncounterDataFile } from "../files/encounter-data.ts";
import type { InfluenceConfigFile } from "../files/influence-config.ts";
import type { NodeDefinitionsFile } from "../files/node-definitions.ts";
import type { OverworldConfigFile } from "../files/overworld-config.ts";

const inNodes = problemsIn("nodeDefinitions.json");
const inEncounters = problemsIn("encounterdata.json");
const inInfluence = problemsIn("influenceconfig.json");

const TAGS = ["common", "elite", "boss"];

export function* reviewNodes(
  { nodes }: NodeDefinitionsFile,
  { factions }: EncounterDataFile,
  influence: InfluenceConfigFile,
): Iterable<Problem> {
  const places = nodes.filter(({ category }) => category !== "threat");
  if (places.length === 0) {
    yield inNodes("error", ["nodes"], "There is no settlement or fortress to be the home town. Add one.");
  }
  let playable = false;
  for (const [index, { id, category, factionId, overworld }] of nodes.entries()) {
    if (category !== "threat") {
      if (overworld.baseGrowthRate > 0 || overworld.canSpawnChildren || factionId !== undefined) {
        yield inNodes(
          "warning",
          ["nodes", index, "category"],
          `"${id}" is a ${category}, and only a threat grows, breeds or has a faction.`,
        );
      }
    } else if (factionId === undefined) {
      yield inNodes("warning", ["nodes", index], `The threat "${id}" has no factionId, so it never appears.`);
    } else if (!Object.hasOwn(factions, factionId)) {
      yield inNodes(
        "warning",
        ["nodes", index, "factionId"],
        `encounterdata.json has no faction "${factionId}", so the threat "${id}" never appears.`,
      );
    } else {
      playable = true;
      if (overworld.canSpawnChildren && overworld.baseGrowthRate === 0) {
        yield inNodes(
          "warning",
          ["nodes", index, "overworld"],
          `"${id}" breeds when it grows, but its baseGrowthRate is 0.`,
        );
      }
    }
  }
  if (!playable) {
    yield inNodes(
      "error",
      ["nodes"],
      "No threat belongs to a faction of encounterdata.json, so there is no enemy.",
    );
  }
  for (const id of Object.keys(influence.suppression.nodeTypeMultipliers)) {
    if (places.some((place) => place.id === id)) continue;
    yield inInfluence(
      "note",
      ["suppression", "nodeTypeMultipliers", id],
      `nodeDefinitions.json has no place "${id}", so this multiplier is not used.`,
    );
  }
}

export function* reviewFactions(
  { nodes }: NodeDefinitionsFile,
  { factions, encounterDefinitions }: EncounterDataFile,
  { strategyBonuses }: OverworldConfigFile,
): Iterable<Problem> {
  for (const [name, { strategy }] of Object.entries(factions)) {
    if (!Object.hasOwn(strategyBonuses, strategy)) {
      yield inEncounters(
        "warning",
        ["factions", name, "strategy"],
        `strategyBonuses in overworldconfig.json has no "${strategy}", so ${name} get no bonuses. It has: ${Object.keys(strategyBonuses).join(", ")}.`,
      );
    }
    if (!nodes.some(({ category, factionId }) => category === "threat" && factionId === name)) {
      yield inEncounters(
        "warning",
        ["factions", name],
        `No threat in nodeDefinitions.json has the factionId "${name}", so this faction never takes part.`,
      );
    }
    const own = encounterDefinitions.filter(({ factionId }) => factionId === name);
    const missing = TAGS.filter((tag) => !own.some(({ tags }) => tags.includes(tag)));
    if (missing.length > 0) {
      yield inEncounters(
        "note",
        ["factions", name],
        `${name} have no encounter tagged ${missing.join(" or ")}. Such fights take the threat's name and lean to no role.`,
      );
    }
  }
  for (const [index, { id, factionId, tags }] of encounterDefinitions.entries()) {
    const path = ["encounterDefinitions", index];
    if (!Object.hasOwn(factions, factionId)) {
      yield inEncounters(
        "warning",
        [...path, "factionId"],
        `There is no faction "${factionId}", so "${id}" is never fought.`,
      );
    } else if (!TAGS.some((tag) => tags.includes(tag))) {
      yield inEncounters(
        "warning",
        [...path, "tags"],
        `"${id}" is never fought. Tag it common, elite or boss.`,
      );
    }
  }
}
