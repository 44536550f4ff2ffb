import { expect, test } from "vitest";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { turnOf } from "../../src/overworld/world.ts";
import { ofType } from "../overworld/lands.ts";
import { basePack } from "../support/packs.ts";
import { play } from "./campaigns.ts";

test.each(["Easy", "Medium"])("on %s the first raid lands by turn 12, at intensity 2 or 3", (difficulty) => {
  const { lowest, highest } = basePack.campaign.factions.startStrength;
  for (const [seed, strength] of [lowest, highest].entries()) {
    const state = campaignRules.start(campaignSetup(basePack, { difficulty }), seed);
    for (const faction of state.world.factions) faction.strength = strength;
    const intensities: number[] = [];
    while (intensities.length === 0 && turnOf(state.world) < 12) {
      intensities.push(
        ...ofType(play(state, { type: "end_turn" }), "raid_arrived").map((raid) => raid.intensity),
      );
    }
    expect([2, 3]).toContain(intensities[0]);
  }
});

test("a short campaign has three of the six factions; a standard one four, on 100×80", () => {
  const short = campaignRules.start(campaignSetup(basePack), 1).world;
  const standard = campaignRules.start(campaignSetup(basePack, { size: "standard" }), 1).world;
  expect(short.factions).toHaveLength(3);
  expect([standard.factions.length, standard.setup.factionTypes.length]).toEqual([4, 6]);
  expect(standard.map).toMatchObject({ width: 100, height: 80 });
});
