import { RESOURCES } from "../../army/resources.ts";
import { sumBy } from "../../core/numbers.ts";
import type { Problem } from "../../core/problem.ts";
import { problemsIn } from "../../core/problem.ts";
import type { OverworldContent } from "../content.ts";
import type { WorldRules } from "../files/world-rules.ts";
import { placeTypesOf } from "../node-types.ts";
import { factionTypesOf } from "../setup.ts";
import { doomLimits } from "../systems/doom.ts";

const inCampaign = problemsIn("campaign.json");

function* reviewStart(rules: WorldRules): Iterable<Problem> {
  for (const field of ["startStrength", "newThreatIntensity"] as const) {
    const { lowest, highest } = rules.factions[field];
    if (lowest <= highest) continue;
    yield inCampaign("error", ["factions", field], `lowest (${lowest}) is above highest (${highest}).`);
  }
  if (rules.start.commanders > rules.commanders.maxCommanders) {
    yield inCampaign(
      "warning",
      ["start", "commanders"],
      "The player starts with more commanders than maxCommanders.",
    );
  }
}

function* reviewRoles(content: OverworldContent, rules: WorldRules): Iterable<Problem> {
  const definitionOf = (id: string) => content.nodes.nodes.find((node) => node.id === id);
  for (const list of ["threats", "places"] as const) {
    const ids = rules[list].map(({ nodeType }) => nodeType);
    for (const [index, id] of ids.entries()) {
      const category = definitionOf(id)?.category;
      if (category !== undefined && (category === "threat") === (list === "threats")) continue;
      const kind = list === "threats" ? "threat" : "place";
      yield inCampaign(
        "note",
        [list, index, "nodeType"],
        `nodeDefinitions.json has no ${kind} "${id}", so this entry is not used.`,
      );
    }
  }
  for (const [index, { nodeType, spreads }] of rules.threats.entries()) {
    if (!spreads || definitionOf(nodeType)?.overworld.canSpawnChildren !== false) continue;
    yield inCampaign(
      "warning",
      ["threats", index, "spreads"],
      `"${nodeType}" never spreads, because its canSpawnChildren in nodeDefinitions.json is false.`,
    );
  }
  const places = placeTypesOf(content, rules);
  if (!places.some(({ id }) => id === rules.start.homeType)) {
    yield inCampaign(
      "note",
      ["start", "homeType"],
      `nodeDefinitions.json has no place "${rules.start.homeType}", so the home town is its first settlement.`,
    );
  }
  if (!places.some(({ hires }) => hires)) {
    yield inCampaign("warning", ["places"], "No place hires units. Give one of the pack's places `hires`.");
  }
  if (!places.some(({ teaches }) => teaches)) {
    yield inCampaign(
      "warning",
      ["places"],
      "No place teaches spells. Give one of the pack's places `teaches`.",
    );
  }
}

function* reviewFactionMeans(content: OverworldContent, rules: WorldRules): Iterable<Problem> {
  const { stockpile, stockpileGrowth } = rules.factions;
  const factions = factionTypesOf(content, rules);
  for (const { id, cost } of factions.flatMap(({ threatTypes }) => threatTypes)) {
    const lacking = RESOURCES.find(
      (resource) => cost[resource] > stockpile[resource] && stockpileGrowth[resource] === 0,
    );
    if (!lacking) continue;
    yield inCampaign(
      "warning",
      ["factions", "stockpileGrowth"],
      `No faction can ever pay the ${cost[lacking]} ${lacking} that a "${id}" costs: stockpiles gain no ${lacking}.`,
    );
  }

  const { threatGrowth, victoryConditions } = content.config;
  const highest = threatGrowth.maxThreatIntensity;
  for (const name of ["short", "standard"] as const) {
    const size = rules.sizes[name];
    const count = Math.min(size.factionCount, factions.length);
    const intensities = [highest, ...size.outposts.map((intensity) => Math.min(intensity, highest))];
    const total = count * sumBy(intensities, (intensity) => intensity);
    const high =
      count * intensities.filter((intensity) => intensity >= victoryConditions.highIntensityThreshold).length;
    const fatal = doomLimits(content.config, size);
    if (total < fatal.intensity && high < fatal.highThreats) continue;
    yield inCampaign(
      "warning",
      ["sizes", name],
      `A ${name} campaign is lost in its first turn: its seats and outposts sum to intensity ${total}, with ${high} high, ` +
        `and a sum of ${fatal.intensity} or ${fatal.highThreats} high loses. Raise its doomScale, or victoryConditions in overworldconfig.json.`,
    );
  }
}

export function reviewWorldRules(content: OverworldContent, rules: WorldRules): Problem[] {
  return [...reviewStart(rules), ...reviewRoles(content, rules), ...reviewFactionMeans(content, rules)];
}
