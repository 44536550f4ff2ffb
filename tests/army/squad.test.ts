import { expect, test } from "vitest";
import { experienceFor, levelAt, plainSquad, squadStats } from "../../src/army/squad.ts";
import { army } from "../battle/test-content.ts";

test("health and damage add up, and the first unit gives the role", () => {
  expect(squadStats(army, { units: ["wand", "blade", "blade", "bow"], experience: 0 })).toMatchObject({
    role: "magic",
    piercing: true,
    maxHealth: 34,
    damage: 11,
  });
});

test("a level is reached at its experience, and the last one is the cap", () => {
  expect([0, 9, 10, 24, 25, 999].map((experience) => levelAt(army, experience))).toEqual([1, 1, 2, 2, 3, 3]);
  expect([1, 2, 3, 9].map((level) => experienceFor(army, level))).toEqual([0, 10, 25, 25]);
});

test("each level adds health and damage", () => {
  const squad = plainSquad(army, 1, "melee", 3);
  expect([squad.health, squadStats(army, squad).damage]).toEqual([38, 11]);
});
