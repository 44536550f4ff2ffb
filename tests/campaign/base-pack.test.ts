import { expect, test } from "vitest";
import { type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { recruitArmy } from "../../src/overworld/orders/services.ts";
import { turnOf } from "../../src/overworld/world.ts";
import { ofType } from "../overworld/lands.ts";
import { basePack } from "../support/packs.ts";
import { play } from "./campaigns.ts";

/** Blight can overrun an idle player before any raid lands, which would hide the raids' pace. */
const withoutOverrun = {
  ...basePack,
  overworld: { ...basePack.overworld, blight: { ...basePack.overworld.blight, fatalShare: 1 } },
};

/** Its intensity, if one lands on an idle player by turn 12. */
function firstRaid(state: CampaignState): number | undefined {
  while (!state.world.outcome && turnOf(state.world) < 12) {
    const [raid] = ofType(play(state, { type: "end_turn" }), "raid_arrived");
    if (raid) return raid.intensity;
  }
  return undefined;
}

test.each(["Easy", "Medium"])("on %s the first raid lands by turn 12, at intensity 2 or 3", (difficulty) => {
  const { lowest, highest } = basePack.campaign.factions.startStrength;
  for (const [seed, strength] of [lowest, highest].entries()) {
    const state = campaignRules.start(
      campaignSetup(withoutOverrun, { difficulty, factions: ["Gremlins"] }),
      seed,
    );
    for (const faction of state.world.factions) faction.strength = strength;
    expect([2, 3]).toContain(firstRaid(state));
  }
});

test("whichever factions are drawn, nine islands in ten see a raid by turn 12", () => {
  const setup = campaignSetup(withoutOverrun);
  const raids = Array.from({ length: 40 }, (_, seed) => firstRaid(campaignRules.start(setup, seed)));
  expect(raids.filter((intensity) => intensity !== undefined).length).toBeGreaterThanOrEqual(36);
});

test("a short campaign has three of the six factions; a standard one four, on 100×80", () => {
  const short = campaignRules.start(campaignSetup(basePack), 1).world;
  const standard = campaignRules.start(campaignSetup(basePack, { size: "standard" }), 1).world;
  expect(short.factions).toHaveLength(3);
  expect([standard.factions.length, standard.setup.factionTypes.length]).toEqual([4, 6]);
  expect(standard.map).toMatchObject({ width: 100, height: 80 });
});

test("every commander brings their own kind of leader when recruited", () => {
  const { world } = campaignRules.start(campaignSetup(basePack), 1);
  const plain = Object.values(basePack.army.roles).map(({ plainUnit }) => plainUnit);
  const leaders = world.setup.commanders.map((entry) =>
    recruitArmy(world, entry)
      .flat()
      .filter((unit) => !plain.includes(unit)),
  );
  expect(leaders.flat()).toEqual(["knight", "trapper", "priest", "pikeman", "sorcerer", "bombardier"]);
});
