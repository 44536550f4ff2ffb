import { expect, test } from "vitest";
import { attackRefusal } from "../../src/campaign/attack.ts";
import { chronicleEvent } from "../../src/campaign/chronicle/events.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { required } from "../../src/core/required.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { addModifiers } from "../../src/overworld/figures.ts";
import { escalationTurns, newPlaceOutlook, stopsOn, turnsToGrowAlone } from "../../src/overworld/outlook.ts";
import { placeTypeOf, threatTypeOf } from "../../src/overworld/setup.ts";
import { routeOf } from "../../src/overworld/systems/movement.ts";
import { announceRaid } from "../../src/overworld/systems/raids.ts";
import { isSeat, threatsOf } from "../../src/overworld/world.ts";
import { historyOf } from "../../src/web/campaign/history.ts";
import {
  describeForecast,
  describeMarch,
  describeRelief,
  describeSurvivors,
  isKeptFromRest,
} from "../../src/web/overworld/words.ts";
import { commander, faction, node, ofType } from "../overworld/lands.ts";
import { basePack } from "../support/packs.ts";
import { campaignFrom, play } from "./campaigns.ts";

test("the turns of escalation that the guide gives are those in which the war escalates", () => {
  const state = campaignRules.start(campaignSetup(basePack, { difficulty: "Hard" }), 1);
  const [first = 0] = escalationTurns(state.world);
  const escalations = Array.from(
    { length: first },
    () => ofType(play(state, { type: "end_turn" }), "war_escalated").length,
  );
  expect(escalations).toEqual([...Array(first - 1).fill(0), 1]);
});

test("what the screens are told of places, threats and marches follows the modifiers", () => {
  const { world } = campaignFrom("H@ , , , , , , , , , , , C1");
  addModifiers(world, PLAYER, [
    { figure: "buildCost", add: 0, times: 2 },
    { figure: "radius", add: 1, times: 1 },
    { figure: "movement", add: 0, times: 0 },
  ]);
  addModifiers(world, faction(world, "Cultists").id, [{ figure: "growth", add: 0, times: 2 }]);
  expect(newPlaceOutlook(world, placeTypeOf(world.setup, "watchtower"))).toMatchObject({
    cost: { wood: 20, stone: 10 },
    radius: 3,
  });
  expect(turnsToGrowAlone(world, threatTypeOf(world.setup, "blight"))).toBe(5);
  const leader = Object.assign(commander(world), { movesLeft: 2 });
  expect(stopsOn(world, leader, required(routeOf(world, leader, [4, 0]), "route"))).toEqual([2, 3, 4]);
});

test("a march that this turn's steps will finish is not said to take 0 turns", () => {
  const { world } = campaignFrom("H@ , , , C1");
  const leader = Object.assign(commander(world), { destination: [2, 0], movesLeft: 2 });
  expect(describeMarch(world, leader)).toBe("Marching, within reach");
  leader.movesLeft = 1;
  expect(describeMarch(world, leader)).toBe("Marching, arrives next turn");
});

test.each([1, 2, 3])(
  "a commander is said to be in time for a raid in %i turns only if they then lead the defence",
  (turns) => {
    const state = campaignFrom("H , , , , , , , ,@ , , , C1");
    const { world } = state;
    const [leader, home] = [commander(world), node(world, [0, 0])];
    leader.movesLeft = 1;
    const host = { target: home, origin: node(world, [12, 0]).position, intensity: 1, turns, boss: false };
    announceRaid(world, faction(world, "Cultists"), host);
    const told = describeRelief(world, leader, required(world.raids[0], "raid"));
    play(state, { type: "move", commander: leader.id, to: home.position });
    for (let turn = 0; turn < turns; turn++) play(state, { type: "end_turn" });
    const led = state.encounter?.commander === leader.id;
    const words = led ? "can get there in time" : "would arrive just after the raid";
    expect([led, told]).toEqual([turns > 1, `${leader.name} ${words}.`]);
  },
);

test("a commander who is too far from a raid is told who could be there", () => {
  const { world } = campaignFrom("H ,@ , , , , , , , , , , , , , , , , , , ,@ C1");
  const [near, far] = [
    required(world.commanders[0], "commander"),
    required(world.commanders[1], "commander"),
  ];
  const host = { target: node(world, [0, 0]), origin: far.position, intensity: 1, turns: 1, boss: false };
  announceRaid(world, faction(world, "Cultists"), host);
  expect(describeRelief(world, far, required(world.raids[0], "raid"))).toBe(
    `${far.name} cannot get there in time. ${near.name} can be there in time.`,
  );
});

function blightedIsland() {
  const { world } = campaignRules.start(campaignSetup(basePack, { fog: false }), 1);
  return {
    world,
    seat: required(
      threatsOf(world).find(({ id }) => isSeat(world, id)),
      "seat",
    ),
  };
}

test("only a commander who cannot rest on blight is warned of it", () => {
  const { world, seat } = blightedIsland();
  const leader = Object.assign(commander(world), { position: seat.position });
  addModifiers(world, leader.id, [{ figure: "blightRecovery", add: 1, times: 1 }]);
  expect(isKeptFromRest(world, leader)).toBe(false);
  addModifiers(world, leader.id, [{ figure: "blightRecovery", add: 0, times: 0 }]);
  expect(isKeptFromRest(world, leader)).toBe(true);
});

test("a seat tells how much faster the others will spread once it falls", () => {
  const { world, seat } = blightedIsland();
  const { blight } = world.setup;
  const setup = { ...world.setup, blight: { ...blight, arc: { ...blight.arc, spreadGain: 1.5 } } };
  expect(describeSurvivors({ ...world, setup }, seat)).toContain("about 2.5 times as fast");
});

test("an attack is refused for the walk before the fight", () => {
  const state = campaignFrom("H@ , , C1");
  const [leader, threat] = [commander(state.world), node(state.world, [3, 0])];
  expect(attackRefusal(state, leader, threat)).toBeUndefined();
  leader.hasFought = true;
  expect(attackRefusal(state, leader, threat)).toContain("already had an encounter");
  leader.movesLeft = 2;
  expect(attackRefusal(state, leader, threat)).toContain("is 1 turn away");
});

test("the end screen's charts give each turn the census with which it ended", () => {
  const state = campaignFrom("C1 , H , , , , @");
  faction(state.world, "Cultists").intent = "raid";
  const chronicle = [1, 2, 3].flatMap(() =>
    play(state, { type: "end_turn" }).flatMap((event) => chronicleEvent(event, state) ?? []),
  );
  const { censuses, raidTurns, lastTurn } = historyOf(chronicle, state.world.setup);
  expect(censuses.map(({ turn, playerNodes }) => `${turn}: ${playerNodes}`)).toEqual([
    "1: 1",
    "2: 1",
    "3: 0",
  ]);
  expect([raidTurns, lastTurn]).toEqual([[3], 3]);
});

test.each([
  [{ winRate: 0, healthLost: 0, squadsLost: 2 }, "Expect defeat, and to lose 2 squads."],
  [{ winRate: 0.1, healthLost: 0, squadsLost: 0 }, "Expect defeat."],
  [{ winRate: 0.9, healthLost: 7, squadsLost: 0.1 }, "Expect to lose 7 health; a defeat costs squads."],
  [{ winRate: 1, healthLost: 0, squadsLost: 0 }, "Expect no wounds."],
])("a forecast of %o reads: %s", (odds, words) => {
  expect(describeForecast({ runs: 40, wins: 40 * odds.winRate, ...odds })).toBe(words);
});
