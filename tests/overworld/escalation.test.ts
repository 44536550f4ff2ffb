import { expect, test } from "vitest";
import { escalationOf, turnsToEscalation } from "../../src/overworld/systems/escalation.ts";
import { raidIntensity } from "../../src/overworld/systems/raids.ts";
import { type Change, endTurns, faction, ofType, worldFrom } from "./lands.ts";

const everyFour: Change = ({ rules, config }) => {
  rules.sizes.short.escalationTurns = 4;
  rules.factions.newThreatIntensity = { lowest: 1, highest: 1 };
  rules.factions.stockpileGrowth.iron = 1;
  config.spawnProbabilities.expansionThreatSpawnChance = 100;
};

test("each escalation raises new threats and raids by a level, and swells stockpiles", () => {
  const world = worldFrom(`G1 ${", ".repeat(20)}H`, everyFour);
  faction(world).intent = "expand";
  const spawned = ofType(endTurns(world, 8), "threat_spawned");
  expect(spawned.map(({ node }) => node.intensity)).toEqual([1, 1, 1, 2, 2, 2, 2, 3]);
  expect(faction(world).stockpile.iron).toBe(1 + 1 + 1 + 2 + 2 + 2 + 2 + 3);
  expect(raidIntensity(world, { ...faction(world), strength: 0 })).toBe(3);
});

test("it is foretold and announced, comes oftener under pressure but never opens sooner, and stops at the cap", () => {
  const world = worldFrom("G1 H", everyFour, { difficulty: "Cruel" });
  expect(turnsToEscalation(world)).toBe(4);
  expect(ofType(endTurns(world, 20), "war_escalated").map(({ level }) => level)).toEqual([2, 3, 4]);
  expect([escalationOf(world), turnsToEscalation(world)]).toEqual([4, undefined]);
});

test("a pack can turn it off", () => {
  const world = worldFrom("G1 H");
  endTurns(world, 20);
  expect([escalationOf(world), turnsToEscalation(world)]).toEqual([0, undefined]);
});
