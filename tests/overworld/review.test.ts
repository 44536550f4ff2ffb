import { expect, test } from "vitest";
import { required } from "../../src/core/required.ts";
import { reviewOverworldContent } from "../../src/overworld/content.ts";
import { reviewWorldRules } from "../../src/overworld/review/world-rules.ts";
import { type Change, type Lands, landsWith } from "./lands.ts";

function review(change?: Change): string[] {
  const lands = landsWith(change);
  return [...reviewOverworldContent(lands), ...reviewWorldRules(lands, lands.rules)].map(
    ({ severity, file, path }) => `${severity} ${file} ${path.join(".")}`,
  );
}

const definition = ({ nodes }: Lands, index: number) => required(nodes.nodes[index], "node type");

test("sound content has no problem", () => {
  expect(review()).toEqual([]);
});

test.each<[string, Change, string]>([
  [
    "an intent that no faction can ever pick",
    ({ config }) => Object.assign(config.factionScoring.retreat, { criticalWeakBonus: 8 }),
    "warning overworldconfig.json factionScoring.retreat",
  ],
  [
    "a defeat threshold above the intensity cap",
    ({ config }) => Object.assign(config.victoryConditions, { highIntensityThreshold: 6 }),
    "warning overworldconfig.json victoryConditions.highIntensityThreshold",
  ],
  [
    "a child threshold above the intensity cap",
    ({ config }) => Object.assign(config.threatGrowth, { childNodeSpawnThreshold: 6 }),
    "warning overworldconfig.json threatGrowth.childNodeSpawnThreshold",
  ],
  [
    "a campaign that is lost in its first turn",
    ({ config }) => Object.assign(config.victoryConditions, { maxHighIntensityThreats: 3 }),
    "warning campaign.json sizes.short",
  ],
  [
    "a default difficulty that is not there",
    ({ difficulty }) => Object.assign(difficulty, { defaultDifficulty: "Mild" }),
    "error difficultyconfig.json defaultDifficulty",
  ],
  ["no place for the home town", ({ nodes }) => nodes.nodes.splice(3), "error nodeDefinitions.json nodes"],
  ["no enemy", ({ nodes }) => nodes.nodes.splice(0, 3), "error nodeDefinitions.json nodes"],
  [
    "a faction without a threat",
    ({ nodes }) => nodes.nodes.shift(),
    "warning encounterdata.json factions.Gremlins",
  ],
  [
    "a threat of an unknown faction",
    (lands) => Object.assign(definition(lands, 0), { factionId: "constructor" }),
    "warning nodeDefinitions.json nodes.0.factionId",
  ],
  [
    "an unknown archetype",
    ({ encounters }) => Object.assign(encounters.factions, { Gremlins: { strategy: "toString" } }),
    "warning encounterdata.json factions.Gremlins.strategy",
  ],
  [
    "a threat that no faction can pay for",
    (lands) => Object.assign(definition(lands, 0).cost, { iron: 1 }),
    "warning campaign.json factions.stockpileGrowth",
  ],
  [
    "corruption that cannot spread",
    (lands) => Object.assign(definition(lands, 2).overworld, { canSpawnChildren: false }),
    "warning campaign.json threats.0.spreads",
  ],
  [
    "a range that is upside down",
    ({ rules }) => Object.assign(rules.factions.startStrength, { lowest: 11 }),
    "error campaign.json factions.startStrength",
  ],
])("the review finds %s", (_, change, problem) => {
  expect(review(change)).toContain(problem);
});

test("an intent that only one archetype picks, in one corner, is not reported", () => {
  const problems = review(({ config, encounters }) => {
    config.factionScoring.retreat.criticalWeakBonus = 8;
    config.strategyBonuses.Timid = {
      expansionBonus: 0,
      fortificationBonus: 0,
      raidingBonus: 0,
      retreatPenalty: -0.5,
    };
    encounters.factions.Gremlins = { strategy: "Timid" };
  });
  expect(problems).toEqual([]);
});
