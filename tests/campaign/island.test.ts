import fc from "fast-check";
import { expect, test } from "vitest";
import { playOut } from "../../src/bots/bot.ts";
import { greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { createRandom } from "../../src/core/random.ts";
import { blightOf } from "../../src/overworld/blight/outlook.ts";
import { stainAt } from "../../src/overworld/blight/stains.ts";
import { doomOf } from "../../src/overworld/systems/doom.ts";
import { basePack } from "../support/packs.ts";

const setup = campaignSetup(basePack);

test("End Turn takes exactly the hatched tiles, no other action takes any, and a win ends in a boss fight", () => {
  let wins = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const state = campaignRules.start(setup, seed);
    let before = blightOf(state.world);
    let lastFight = "";
    playOut(campaignRules, state, greedyCampaignBot(), createRandom(seed, "bot"), {
      emit(event) {
        if (event.type === "encounter_ended") lastFight = event.briefing.tag;
      },
      played({ type }) {
        if (type !== "end_turn" && state.encounter) return;
        const after = blightOf(state.world);
        const held = new Set(before.tiles.map(String));
        const taken = after.tiles.map(String).filter((tile) => !held.has(tile));
        expect(taken.sort()).toEqual(type === "end_turn" ? before.next.map(String).sort() : []);
        before = after;
      },
    });
    if (!state.world.outcome?.won) return;
    wins++;
    expect(lastFight).toBe("boss");
  });
  fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
  expect(wins).toBeGreaterThan(0);
});

test("starts differ in their factions and their trait, and doom is at most 30 in each", () => {
  const worlds = Array.from({ length: 120 }, (_, seed) => campaignRules.start(setup, seed).world);
  expect(new Set(worlds.map(({ factions }) => String(factions.map(({ name }) => name).sort()))).size).toBe(
    20,
  );
  expect(new Set(worlds.map(({ trait }) => trait)).size).toBe(basePack.overworld.traits.length);
  expect(worlds.filter((world) => world.commanders.some(({ position }) => stainAt(world, position)))).toEqual(
    [],
  );
  expect(Math.max(...worlds.map((world) => doomOf(world).value))).toBeLessThanOrEqual(30);
});

test("every faction raises threats that are purged and threats that are fought, under a blight of its own", () => {
  const { factionTypes } = setup.world;
  for (const { threatTypes } of factionTypes)
    expect(new Set(threatTypes.map(({ purged }) => purged)).size).toBe(2);
  for (const part of ["look", "shape", "spreader"] as const)
    expect(new Set(factionTypes.map(({ blight }) => blight[part])).size).toBe(factionTypes.length);
});

test("a campaign can be asked for a faction and a trait", () => {
  const { world } = campaignRules.start(
    campaignSetup(basePack, { factions: ["gremlins"], trait: "kings_roads" }),
    5,
  );
  expect(world.factions[0]?.name).toBe("Gremlins");
  expect(world.commanders[0]?.movesLeft).toBe(basePack.campaign.commanders.movement + 2);
  expect(() => campaignSetup(basePack, { trait: "nowhere" })).toThrow(/Choose one of: old_forest/);
});

test.each(basePack.overworld.traits.map(({ id }) => id))("%s fits on the smallest map", (trait) => {
  const small = structuredClone(basePack);
  Object.assign(small.campaign.sizes.short, { width: 32, height: 24 });
  const smallSetup = campaignSetup(small, { trait });
  for (let seed = 0; seed < 10; seed++)
    expect(campaignRules.start(smallSetup, seed).world.map.width).toBe(32);
});
