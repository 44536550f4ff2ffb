import { expect, test } from "vitest";
import { greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { chronicleEventSchema } from "../../src/campaign/chronicle/events.ts";
import { knownChronicle, recordedEvent } from "../../src/campaign/chronicle/known.ts";
import { scoutingReach, wouldScout } from "../../src/campaign/finality.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { type Point, samePoint } from "../../src/core/grid.ts";
import { createRandom } from "../../src/core/random.ts";
import { Game, newSave } from "../../src/history/game.ts";
import { campaignMode } from "../../src/history/mode.ts";
import { blightOf } from "../../src/overworld/blight/outlook.ts";
import { removeNode } from "../../src/overworld/entities.ts";
import { addModifiers } from "../../src/overworld/figures.ts";
import { inSight, isKnown, reportAge, turnsUnseen } from "../../src/overworld/fog/sight.ts";
import { reveal } from "../../src/overworld/fog/watch.ts";
import { placementTiles } from "../../src/overworld/orders/building.ts";
import { factionSpread, winAt } from "../../src/overworld/prospects.ts";
import { doomOf } from "../../src/overworld/systems/doom.ts";
import { reachOf } from "../../src/overworld/systems/movement.ts";
import { raid } from "../../src/overworld/systems/raids.ts";
import { threatsOf } from "../../src/overworld/world.ts";
import { CAMPAIGN } from "../history/support.ts";
import { withBlight } from "../overworld/blighted.ts";
import { type Change, commander, faction, node, ofType } from "../overworld/lands.ts";
import { basePack } from "../support/packs.ts";
import { campaignFrom, play } from "./campaigns.ts";

const withFog: Change = (lands) => {
  const lookouts = [{ nodeType: "watchtower", sight: 6, earlyWarning: 2 }];
  Object.assign(lands.fog, { enabled: true, campSight: 4, marchSight: 2, placeSight: 1, lookouts });
  Object.assign(lands.rules.commanders, { movement: 6 });
  Object.assign(lands.config.playerNodes, { maxPlacementRange: 20 });
};

const ROAD = "H@ , , , , , , G2 , , , , , , G3! ,";
const NEAR: Point = [7, 0];

const viewOf = (state: CampaignState) => campaignRules.view(state).world;
const known = (state: CampaignState) => threatsOf(viewOf(state)).map(({ intensity }) => intensity);
const END_TURN = { type: "end_turn" } as const;

function moveTo({ world }: CampaignState, x: number): CampaignAction {
  return { type: "move", commander: commander(world).id, to: [x, 0] };
}

test("a threat is unknown, then found, then remembered as it was, and seen anew on a return", () => {
  const state = campaignFrom(ROAD, withFog);
  const threat = node(state.world, NEAR);
  expect([known(state), isKnown(state.world, threat.id)]).toEqual([[], false]);
  expect(reportAge(viewOf(state), threat.owner)).toBeUndefined();
  expect(ofType(play(state, moveTo(state, 5)), "threat_sighted")).toHaveLength(1);
  play(state, moveTo(state, 0), END_TURN, END_TURN);
  Object.assign(threat, { intensity: 4 });
  Object.assign(faction(state.world), { strength: 30 });
  expect([known(state), faction(viewOf(state)).strength]).toEqual([[2], 10]);
  expect([turnsUnseen(viewOf(state), threat), reportAge(viewOf(state), threat.owner)]).toEqual([1, 1]);
  expect(ofType(play(state, moveTo(state, 5)), "threat_sighted")).toEqual([]);
  expect([known(state), faction(viewOf(state)).strength]).toEqual([[4], 30]);
});

test("a remembered threat that has gone stays until its tile is seen", () => {
  const state = campaignFrom(ROAD, withFog);
  const { id } = node(state.world, NEAR);
  reveal(state.world, id);
  play(state, END_TURN);
  removeNode(state.world, id);
  play(state, END_TURN);
  const restored = campaignRules.restore(campaignRules.serialize(campaignRules.view(state)), state.setup);
  expect(briefAttack(restored, node(restored.world, NEAR)).intensity).toBe(2);
  expect(ofType(play(state, moveTo(state, 5)), "threat_missed")).toHaveLength(1);
  expect(known(state)).toEqual([]);
});

test("the view has the true hatching, doom and share of each faction", () => {
  const state = campaignFrom(ROAD, withBlight({ tilesPerLevel: 0.5 }, withFog));
  const { id } = faction(state.world);
  for (const x of [1, 5]) {
    play(state, moveTo(state, x));
    const [seen, real] = [viewOf(state), state.world];
    expect(blightOf(real).next).not.toEqual([]);
    expect(blightOf(seen).next.toSorted()).toEqual(blightOf(real).next.toSorted());
    expect(doomOf(seen)).toEqual(doomOf(real));
    expect(factionSpread(seen, id)).toEqual(factionSpread(real, id));
  }
  expect(winAt(viewOf(state), node(state.world, NEAR))).toEqual(winAt(state.world, node(state.world, NEAR)));
});

test("nothing is built out of sight, and the refusal is the same with a threat there", () => {
  const state = campaignFrom(ROAD, withFog);
  const refusalAt = (at: Point) => campaignRules.refusal(state, { type: "build", nodeType: "town", at });
  expect(refusalAt(NEAR)?.reason).toBe("out_of_sight");
  expect(refusalAt([8, 0])).toEqual(refusalAt(NEAR));
  expect(placementTiles(state.world).map(([x]) => x)).toEqual([1, 2, 3, 4]);
});

test("a watchtower sees far and warns sooner, and modifiers widen sight", () => {
  const warningOn = (drawing: string) => {
    const { world } = campaignFrom(drawing, withFog);
    raid(world, faction(world));
    return world.raids[0]?.arrival;
  };
  expect([warningOn("H@ +t , , G2"), warningOn("H@ +w , , G2")]).toEqual([2, 4]);
  const state = campaignFrom(ROAD, withFog);
  addModifiers(state.world, commander(state.world).id, [{ figure: "sight", add: 3, times: 1 }]);
  play(state, END_TURN);
  expect([inSight(state.world, NEAR), inSight(state.world, [8, 0])]).toEqual([true, false]);
});

test("the chronicle hides what was not seen until the campaign ends, also after a save", () => {
  const state = campaignFrom(ROAD, withFog);
  faction(state.world).intent = "fortify";
  const record = () =>
    play(state, END_TURN).flatMap((event) => {
      const kept = recordedEvent(event, state);
      return kept ? chronicleEventSchema.parse(JSON.parse(JSON.stringify(kept))) : [];
    });
  const chronicle = record();
  expect(ofType(chronicle, "faction_fortified")).toHaveLength(1);
  expect(knownChronicle(chronicle)).toMatchObject([{ type: "turn_ended", census: { threats: 0 } }]);
  Object.assign(state.world.setup.config.victoryConditions, { maxThreatInfluence: 1 });
  chronicle.push(...record());
  expect(knownChronicle(chronicle)).toEqual(chronicle);
  expect(known(state)).toEqual([2, 3]);
});

test("the bot goes to look at a stain that no known threat explains", () => {
  const state = campaignFrom(
    "G1! , , , , , , , , H@ , , , , , , , , ,",
    withBlight({ startTiles: 3 }, withFog),
  );
  Object.assign(state.world, { stock: { gold: 0, iron: 0, wood: 0, stone: 0 } });
  const action = greedyCampaignBot()(campaignRules.view(state), createRandom(1));
  expect(action).toEqual(moveTo(state, 3));
});

test("the view tells beforehand exactly which moves cannot be undone", () => {
  const fog = { ...basePack.overworld.fog, enabled: true, campSight: 8, marchSight: 4, lookouts: [] };
  const mode = campaignMode({ ...basePack, overworld: { ...basePack.overworld, fog } }, CAMPAIGN);
  const save = newSave(mode, 1);
  const view = campaignRules.view(new Game(mode, save).state);
  const scout = commander(view.world);
  const marked = scoutingReach(view.world, scout);
  const finals = reachOf(view.world, scout).map((to) => {
    const [game, action] = [new Game(mode, save), { type: "move", commander: scout.id, to } as const];
    game.play(action);
    const isFinal = game.undoRefusal !== undefined;
    expect([wouldScout(view, action), marked.some((tile) => samePoint(tile, to))]).toEqual([
      isFinal,
      isFinal,
    ]);
    return isFinal;
  });
  expect(new Set(finals).size).toBe(2);
});

test("the option turns fog off", () => {
  expect(known(campaignFrom(ROAD, withFog, { fog: false }))).toEqual([2, 3]);
});
