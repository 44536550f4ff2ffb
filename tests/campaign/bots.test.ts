import { describe, expect, test } from "vitest";
import { recklessCampaignBot } from "../../src/bots/campaign/bots.ts";
import { forecast } from "../../src/bots/campaign/forecast.ts";
import { type GreedyOptions, greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { createRandom } from "../../src/core/random.ts";
import { hashState } from "../../src/core/rules.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { setSquads } from "../../src/overworld/world.ts";
import { commander, faction, node } from "../overworld/lands.ts";
import { campaignFrom, changeSquads, engage, giants, idleTurn, play } from "./campaigns.ts";

const hash = (state: CampaignState) => hashState(campaignRules, state);
const random = () => createRandom(1, "bot");

describe("forecasts", () => {
  test("they judge a threat that is not yet reached, and change nothing", () => {
    const state = campaignFrom("G4 , , , H@");
    const matchup = { commander: commander(state.world).id, node: node(state.world, [0, 0]).id };
    changeSquads(state, matchup.commander, () => ({ health: 1 }));
    const before = hash(state);
    const hopeless = forecast(state, { matchup, runs: 4 });
    expect(hopeless).toMatchObject({ runs: 4, winRate: 0 });
    expect(hopeless.squadsLost).toBeGreaterThan(1);
    expect(hash(state)).toBe(before);
    giants(state);
    expect(forecast(state, { matchup, runs: 4 })).toMatchObject({ winRate: 1, squadsLost: 0 });
    setSquads(state.world, matchup.commander, []);
    expect(forecast(state, { matchup })).toMatchObject({ runs: 0, winRate: 0 });
  });

  test("they judge an announced raid", () => {
    const state = campaignFrom("G1 , H , @");
    addSquad(state.world, state.world.home, "melee");
    giants(state, state.world.home);
    faction(state.world).intent = "raid";
    play(state, { type: "end_turn" });
    expect(
      state.world.raids.map(({ id }) => forecast(state, { matchup: { raid: id }, runs: 3 }).wins),
    ).toEqual([3]);
  });

  test("they do not take the captor's garrison for the player's, when a raid's target has already fallen", () => {
    const state = campaignFrom("G1 N1 +t , , H@");
    const place = node(state.world, [2, 0]);
    faction(state.world).intent = "raid";
    play(state, { type: "end_turn" });
    Object.assign(place, { owner: faction(state.world, "Necromancers").id, intensity: 1 });
    addSquad(state.world, place.id, "melee");
    expect(
      state.world.raids.map(({ id }) => forecast(state, { matchup: { raid: id }, runs: 1 }).runs),
    ).toEqual([0]);
  });

  test("they judge the open encounter, and do not depend on its real seed", () => {
    const state = campaignFrom("G5!@ H");
    engage(state);
    const other = campaignRules.clone(state);
    campaignRules.reseed(other, 99);
    expect(forecast(other, { runs: 5 })).toEqual(forecast(state, { runs: 5 }));
    expect(forecast(state, { runs: 5 }).healthLost).toBeGreaterThan(0);
  });
});

describe("campaign bots", () => {
  test("the reckless bot attacks whatever the odds, where the greedy one goes to heal", () => {
    const state = campaignFrom("G5!@ , H");
    const { id } = commander(state.world);
    changeSquads(state, id, () => ({ health: 2 }));
    expect(recklessCampaignBot(state, random())).toEqual({ type: "engage", commander: id });
    expect(greedyCampaignBot()(state, random())).toEqual({ type: "move", commander: id, to: [2, 0] });
  });

  test("the reckless bot marches on the nearest threat, though a farther one is weaker", () => {
    const state = campaignFrom("G1 , , @ , G5! H");
    expect(recklessCampaignBot(state, random())).toMatchObject({ type: "move", to: [5, 0] });
  });

  test("the greedy bot musters against a raid on the home town, unless it plays without garrisons", () => {
    const state = campaignFrom(`G1 , H ${", ".repeat(20)}@`);
    faction(state.world).intent = "raid";
    play(state, { type: "end_turn" });
    const choice = (options: GreedyOptions) => greedyCampaignBot(options)(state, random());
    expect(choice({ without: "build" })).toMatchObject({ type: "muster", holder: state.world.home });
    expect(choice({ without: "garrison" }).type).not.toBe("muster");
  });

  test("it builds a town under a commander hurt far from home, unless it plays without building", () => {
    const state = campaignFrom(`G1 @ ${", ".repeat(20)}H`);
    changeSquads(state, commander(state.world).id, () => ({ health: 2 }));
    const choice = (options: GreedyOptions) => greedyCampaignBot(options)(state, random());
    expect(choice({ without: "garrison" })).toEqual({ type: "build", nodeType: "town", at: [1, 0] });
    expect(choice({ without: "build" }).type).toBe("move");
  });

  test("an idle turn ends with its defences fought, ready for the next", () => {
    const state = campaignFrom("G1 , H@");
    giants(state);
    faction(state.world).intent = "raid";
    for (let turn = 0; turn < 3; turn++) idleTurn(state, random());
    expect([state.world.tick, state.encounter, faction(state.world).strength]).toEqual([3, undefined, 4]);
  });
});
