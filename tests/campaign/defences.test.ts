import { describe, expect, test } from "vitest";
import { briefDefence } from "../../src/campaign/briefing.ts";
import { type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { setSquads, squadsOf } from "../../src/overworld/world.ts";
import { commander, faction, node, ofType } from "../overworld/lands.ts";
import { autoResolve, battleOf, campaignFrom, changeSquads, giants, play, standIdle } from "./campaigns.ts";

/** Every faction raids the place at [2, 0], which has a garrison of one squad. */
function raided(drawing: string, prepare?: (state: CampaignState, place: number) => void): CampaignState {
  const state = campaignFrom(drawing);
  const place = node(state.world, [2, 0]).id;
  addSquad(state.world, place, "melee");
  prepare?.(state, place);
  for (const raider of state.world.factions) raider.intent = "raid";
  play(state, { type: "end_turn" }, { type: "end_turn" }, { type: "end_turn" });
  return state;
}

describe("defences", () => {
  test("faction raids trigger garrison defence encounters, without spells unless a commander is there", () => {
    const state = raided("G1 , +t , , H@");
    expect(state.encounter).toMatchObject({
      commander: undefined,
      briefing: { defence: true, intensity: 3 },
    });
    expect(battleOf(state).setup).toMatchObject({
      defence: true,
      spells: [],
      squads: [{ name: "Guards 2" }],
    });
  });

  test("a commander who is there joins in, the healthiest three squads fight, and it is their encounter", () => {
    const state = raided("G1 , +w@ , , H", (before) => {
      changeSquads(before, commander(before.world).id, ({ name }) => (name === "Bows" ? { health: 1 } : {}));
    });
    expect(battleOf(state).setup.squads.map(({ name }) => name)).toEqual(["Guards", "Seers", "Guards 2"]);
    expect(battleOf(state).setup.spells).toHaveLength(1);
    expect(commander(state.world).hasFought).toBe(true);
  });

  test("a garrison on the walls takes levels off the raid, in step with its size", () => {
    const state = campaignFrom("G1 , H", ({ rules }) => Object.assign(rules.places[0] ?? {}, { walls: 2 }));
    faction(state.world).intent = "raid";
    play(state, { type: "end_turn" });
    const fought = [1, 2, 3].flatMap(() => {
      addSquad(state.world, state.world.home, "melee");
      return state.world.raids.map((raid) => briefDefence(state, raid).intensity);
    });
    expect(fought).toEqual([3, 2, 1]);
  });

  test("a repelled raid costs 3 more strength, and the garrison keeps its experience", () => {
    const state = raided("G1 , +t , , H@", giants);
    const { result } = autoResolve(state);
    expect(result.briefing.rewards.gold).toBe(163);
    expect([faction(state.world).strength, state.world.raids]).toEqual([4, []]);
    expect(squadsOf(state.world, node(state.world, [2, 0]).id)[0]?.experience).toBeGreaterThan(6);
  });

  test("node ownership transfers on garrison defeat, and the garrison is lost", () => {
    const state = raided("G1 , +t , , H@", giants);
    const { events, result } = standIdle(state);
    const place = node(state.world, [2, 0]);
    expect(ofType(events, "place_captured")).toMatchObject([{ defended: true }]);
    expect([place.owner, squadsOf(state.world, place.id)]).toEqual([faction(state.world).id, []]);
    expect(result.squads).toMatchObject([{ lost: true, health: 0 }]);
  });

  test("squads of a fallen garrison that had no room in the battle are reported lost too", () => {
    const state = raided("G1 , +t@ , , H", (before) => giants(before));
    const { result } = standIdle(state);
    expect(result.squads.filter(({ lost }) => lost)).toMatchObject([{ name: "Guards 2", downed: false }]);
  });

  test("a recruit defends the place at which an unarmed commander recruited them", () => {
    const state = campaignFrom("G1 , H@");
    const { id } = commander(state.world);
    setSquads(state.world, id, []);
    faction(state.world).intent = "raid";
    play(state, { type: "recruit", commander: id });
    play(state, { type: "end_turn" }, { type: "end_turn" }, { type: "end_turn" });
    expect(state.encounter?.commander).toBe(commander(state.world, 1).id);
  });

  test("giving up the home town loses the game", () => {
    const state = raided("G1 , H , , @");
    play(state, { type: "battle", action: { type: "retreat" } });
    expect(campaignRules.outcome(state)).toEqual({ won: false, reason: "the home town fell" });
  });

  test("simultaneous raids queue, and are saved with the game", () => {
    const before = raided("G1 N1 +t , , H@", giants);
    const state = campaignRules.restore(
      JSON.parse(JSON.stringify(campaignRules.serialize(before))),
      before.setup,
    );
    const raiders = [autoResolve(state), autoResolve(state)].map(({ result }) => result.briefing.faction);
    expect([raiders, state.encounter]).toEqual([["Gremlins", "Necromancers"], undefined]);
  });
});
