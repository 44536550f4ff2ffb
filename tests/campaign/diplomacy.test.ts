import { expect, test } from "vitest";
import type * as z from "zod";
import { isUndoable } from "../../src/campaign/actions.ts";
import { featsOf } from "../../src/campaign/deeds/feats.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { scoreOf } from "../../src/campaign/score/score.ts";
import { epilogueOf } from "../../src/campaign/story.ts";
import { blightOfFaction } from "../../src/overworld/blight/front.ts";
import { blightOf } from "../../src/overworld/blight/outlook.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { bordersOf } from "../../src/overworld/diplomacy/clashes.ts";
import { priceOf } from "../../src/overworld/diplomacy/prices.ts";
import { termsOf } from "../../src/overworld/diplomacy/queries.ts";
import { ultimatumsOf } from "../../src/overworld/diplomacy/ultimatums.ts";
import { type Deal, diplomacyFileSchema } from "../../src/overworld/files/diplomacy.ts";
import { winAt } from "../../src/overworld/prospects.ts";
import { get } from "../../src/overworld/store.ts";
import { collapse, conquer } from "../../src/overworld/systems/conquest.ts";
import { doomOf } from "../../src/overworld/systems/doom.ts";
import { raid } from "../../src/overworld/systems/raids.ts";
import { expand, spawnThreat } from "../../src/overworld/systems/territory.ts";
import { checkVictory } from "../../src/overworld/systems/victory.ts";
import { territoryOf, threatsOf } from "../../src/overworld/world.ts";
import { waitingIn } from "../../src/web/overworld/waiting.ts";
import { stainsOf, withBlight } from "../overworld/blighted.ts";
import { type Change, commander, endTurns, faction, node, ofType } from "../overworld/lands.ts";
import { campaignFrom, play } from "./campaigns.ts";

type Written = z.input<typeof diplomacyFileSchema>;

const TERMS: Written = {
  enabled: true,
  truceTurns: 2,
  feudTurns: 2,
  alliesFrom: 0,
  alliancePrice: 2,
  dearer: 0.5,
  ultimatums: { firstTurn: 1000 },
  shifts: { attacked: -10, rivalAttacked: 5, truce: 15, truceKept: 10, truceBroken: -40, defied: -7 },
  factions: [
    {
      faction: "Gremlins",
      deals: ["truce", "feud", "alliance"],
      demands: true,
      price: { gold: 80 },
      unit: "giant",
    },
    { faction: "Necromancers", deals: ["truce"], price: { gold: 80 }, shifts: { rivalAttacked: 1 } },
  ],
};

function campaignWith(drawing: string, terms: Written = {}, tilesPerLevel = 1): CampaignState {
  const arc = { enabled: true, seatIntensity: 1, seatGain: 0, spreadGain: 0, marchTurns: 3 };
  return campaignFrom(
    drawing,
    withBlight({ tilesPerLevel, arc }, (lands) => {
      Object.assign(lands, { diplomacy: diplomacyFileSchema.parse({ ...TERMS, ...terms }) });
    }),
  );
}

const ISLAND = "H@ , +w , , G1! , , , , , , N1! , , , , , C1!";
const END_TURN = { type: "end_turn" } as const;

function deal({ world }: CampaignState, kind: Deal, name = "Gremlins", rival?: string): CampaignAction {
  return {
    type: "deal",
    faction: faction(world, name).id,
    deal: kind,
    ...(rival && { rival: faction(world, rival).id }),
  };
}

const dispositions = ({ world }: CampaignState) => world.relations.map(({ disposition }) => disposition);
const relationOf = ({ world }: CampaignState) => get(world.relations, faction(world).id);
const refusal = (state: CampaignState, action: CampaignAction) =>
  campaignRules.refusal(state, action)?.message;

test("dispositions start at -50, move in character, and keep what moved them", () => {
  const state = campaignWith("H@ , G1 , G1 , G1! , N1! , C1!");
  expect(dispositions(state)).toEqual([-50, -50, -50]);
  conquer(state.world, node(state.world, [2, 0]));
  conquer(state.world, node(state.world, [4, 0]));
  expect(dispositions(state)).toEqual([-70, -48, -40]);
  expect(relationOf(state).shifts).toEqual([{ cause: "attacked", change: -20 }]);
});

test("a truce calls off raids, keeps blight out of your zones, and ends on time", () => {
  const state = campaignWith(ISLAND, {}, 4);
  const { world } = state;
  raid(world, faction(world));
  expect(blightOf(world).next).toContainEqual([3, 0]);
  expect(ofType(play(state, deal(state, "truce")), "raid_disbanded")).toHaveLength(1);
  expect([world.stock.gold, world.raids]).toEqual([900, []]);
  Object.assign(faction(world), { intent: "raid" });
  const first = play(state, END_TURN);
  const second = play(state, END_TURN);
  expect([ofType(first, "truce_ended"), ofType(second, "truce_ended")].map(({ length }) => length)).toEqual([
    0, 1,
  ]);
  expect([stainsOf(world).slice(0, 6), world.raids, relationOf(state).disposition]).toEqual([
    ".....x",
    [],
    -25,
  ]);
  play(state, END_TURN);
  expect([stainsOf(world).slice(0, 6), world.raids.length]).toEqual(["...xxx", 1]);
});

test("nobody is attacked in a truce, and breaking it costs you with all", () => {
  const state = campaignWith("H , G1!@ , N1! , C1!");
  const engage = { type: "engage", commander: commander(state.world).id } as const;
  play(state, deal(state, "truce"));
  expect(refusal(state, engage)).toBe("The Gremlins have a truce with you. Break it first.");
  play(state, { type: "break_truce", faction: faction(state.world).id });
  expect([dispositions(state), refusal(state, engage)]).toEqual([[-75, -90, -90], undefined]);
  expect(refusal(state, deal(state, "truce", "Necromancers"))).toMatch(/will not hear you/);
});

test("a feud holds the rival's blight back for its turns, besides one in which it was hurt", () => {
  const state = campaignWith("H@ , G1! ~ , , , , , , N1! ~ N1 ~ C1!");
  const { world } = state;
  conquer(world, node(world, [12, 0]));
  play(state, deal(state, "feud", "Gremlins", "Necromancers"));
  expect(refusal(state, deal(state, "feud", "Gremlins", "Cultists"))).toMatch(/in a feud already/);
  const sizes = [1, 2, 3, 4].map(() => {
    play(state, END_TURN);
    return blightOfFaction(world, faction(world, "Necromancers").id).length;
  });
  expect(sizes).toEqual([1, 1, 1, 2]);
});

test("each bargains in its own way, and the last never does", () => {
  const state = campaignWith(ISLAND);
  const { world } = state;
  expect(refusal(state, deal(state, "truce", "Cultists"))).toBe("The Cultists do not bargain.");
  expect(refusal(state, deal(state, "alliance", "Necromancers"))).toMatch(/never be your allies/);
  expect(refusal(state, deal(state, "alliance"))).toMatch(/only at a disposition of 0/);
  play(state, deal(state, "truce", "Necromancers"));
  expect(refusal(state, deal(state, "feud", "Gremlins", "Necromancers"))).toMatch(/at peace/);
  for (const name of ["Cultists", "Gremlins"]) collapse(world, faction(world, name), [0, 0]);
  // The truce that was paid for is kept, and only then does the boss march.
  expect(world.raids).toEqual([]);
  play(state, END_TURN, END_TURN);
  expect(world.raids).toMatchObject([{ boss: true, arrival: 5 }]);
  expect(refusal(state, deal(state, "truce", "Necromancers"))).toMatch(/last enemy/);
});

test("an ally draws back, gives up its captures, lends its unit and need not be destroyed", () => {
  const state = campaignWith("H@ , G2w , , G3! , , , , , , N1!");
  const { world } = state;
  relationOf(state).disposition = 0;
  faction(world).intent = "raid";
  const doomBefore = doomOf(world).intensity.now;
  play(state, deal(state, "alliance"), END_TURN);
  expect([blightOfFaction(world, faction(world).id), node(world, [2, 0]).owner]).toEqual([[], PLAYER]);
  expect([doomOf(world).intensity.now, faction(world).intent]).toEqual([doomBefore - 3, "idle"]);
  expect(winAt(world, node(world, [12, 0])).survivors).toBe(0);
  expect(world.offers).toMatchObject([{ gift: "ally", rewards: [{ kind: "unit", id: "giant" }] }]);
  expect(world.raids).toMatchObject([{ boss: true, faction: faction(world, "Necromancers").id }]);
  collapse(world, faction(world, "Necromancers"), [0, 0]);
  checkVictory(world);
  expect(world.outcome).toEqual({ won: true, reason: "every enemy destroyed or won over" });
  expect(epilogueOf(state, []).at(-1)).toBe(
    `The Gremlins kept faith with ${node(world, [0, 0]).name} to the end.`,
  );
  expect(waitingIn(world)).toEqual([]);
  const feats = featsOf(state, []);
  expect(feats).toMatchObject({ conquest: true, factionsDefeated: 1, factionsAllied: 1 });
  expect(scoreOf(state.setup, feats).parts).toContainEqual(expect.objectContaining({ name: "Allies" }));
});

test("an ultimatum that is paid is a truce, and one left unanswered is the raid that it named", () => {
  const ultimatums = { firstTurn: 2, every: 100, turns: 2, price: 0.5, wrath: 1 };
  const state = campaignWith(ISLAND, { ultimatums }, 0);
  const { world } = state;
  play(state, END_TURN);
  const named = { target: node(world, [2, 0]).id, intensity: 4 };
  expect(ultimatumsOf(world)).toMatchObject([{ ...named, price: { gold: 50 } }]);
  const paid = campaignRules.clone(state);
  play(paid, { type: "answer_ultimatum", faction: faction(world).id, pay: true }, END_TURN, END_TURN);
  expect(paid.world.raids).toEqual([]);
  play(state, END_TURN);
  expect(world.raids).toEqual([]);
  play(state, END_TURN);
  expect([world.raids, ultimatumsOf(world), relationOf(state).disposition]).toMatchObject([[named], [], -57]);
});

test("no round of deals makes a profit: each is paid for, and the next is dearer", () => {
  const state = campaignWith(ISLAND, { shifts: {} });
  const { world } = state;
  const rounds = [1, 2, 3].map(() => {
    const [before, price] = [world.stock.gold, priceOf(world, faction(world), "truce").gold];
    play(state, deal(state, "truce"), { type: "break_truce", faction: faction(world).id });
    return [price, before - world.stock.gold];
  });
  expect(rounds).toEqual([
    [100, 100],
    [150, 150],
    [200, 200],
  ]);
});

test("where blights meet, the stronger takes tiles from the weaker, unless that one has been set on it", () => {
  const state = campaignWith("G3! , , , , N3! ~ ~ ~ H@ ~ C1!", { clashTiles: 1 }, 0);
  const { world } = state;
  const held = () =>
    ["Gremlins", "Necromancers"].map((name) => blightOfFaction(world, faction(world, name).id).length);
  expect([held(), bordersOf(world).map(({ tiles }) => tiles)]).toEqual([[3, 3], [[[2, 0]]]]);
  expect(ofType(endTurns(world), "factions_clashed")).toEqual([]);
  Object.assign(faction(world, "Necromancers"), { strength: 20 });
  endTurns(world, 3);
  expect(held()).toEqual([1, 5]);
  play(state, deal(state, "feud", "Gremlins", "Necromancers"), END_TURN);
  expect(held()).toEqual([2, 4]);
});

test("a campaign can turn diplomacy off", () => {
  const change = withBlight({}, (lands) =>
    Object.assign(lands, { diplomacy: diplomacyFileSchema.parse(TERMS) }),
  );
  const state = campaignFrom(ISLAND, change, { diplomacy: false });
  expect(refusal(state, deal(state, "truce"))).toBe("Nobody bargains in this campaign.");
});

const unstained: Change = (lands) => {
  Object.assign(lands, { diplomacy: diplomacyFileSchema.parse(TERMS) });
  for (const { overworld } of lands.nodes.nodes)
    Object.assign(overworld, { baseGrowthRate: 1, canSpawnChildren: true });
  Object.assign(lands.config.threatGrowth, { childNodeSpawnThreshold: 1 });
  Object.assign(lands.influence.suppression, { growthPenalty: 0 });
  Object.assign(lands.influence.competition, { growthPenalty: 0 });
};

test.each([
  ["claims no land", ({ world }: CampaignState) => expand(world, faction(world))],
  ["breeds no threat", ({ world }: CampaignState) => endTurns(world)],
  [
    "raises no threat",
    ({ world }: CampaignState) =>
      spawnThreat(world, faction(world), { tiles: [[5, 0]], intensity: 1, cause: "fortification" }),
  ],
])("in a truce a faction %s in your zones", (_, act) => {
  const war = campaignFrom("H@ ~ ~ ~ +w , G1 ~ ~ ~ ~ N5", (lands) => {
    unstained(lands);
    Object.assign(lands.rules, { threats: [{ ...lands.rules.threats[0], nodeType: "warren" }] });
  });
  const truce = campaignRules.clone(war);
  play(truce, deal(truce, "truce"));
  const holdings = [war, truce].map((state) => {
    act(state);
    return threatsOf(state.world).length + territoryOf(state.world, faction(state.world).id).length;
  });
  expect(holdings).toEqual([4, 3]);
});

test("in a truce a faction wins no tile in your zones from a rival", () => {
  const war = campaignWith("H@ ~ C1! ~ G3! , , , , N3!\n~ ~ ~ ~ ~ ~ ~ +w ~ ~", { clashTiles: 1 }, 0);
  faction(war.world).strength = 20;
  const truce = campaignRules.clone(war);
  play(truce, deal(truce, "truce"));
  expect([war, truce].map((state) => ofType(play(state, END_TURN), "factions_clashed").length)).toEqual([
    1, 0,
  ]);
});

test("no feud is sold where there is no blight to hold back", () => {
  const state = campaignFrom(ISLAND, unstained);
  expect(termsOf(state.world, faction(state.world)).map(({ name }) => name)).toEqual(["Truce", "Alliance"]);
  expect(refusal(state, deal(state, "feud", "Gremlins", "Necromancers"))).toMatch(/nobody's wars/);
});

test("what can announce a raid or lower doom is final, since it tells of the unseen", () => {
  const orders: CampaignAction[] = [
    { type: "deal", faction: 1, deal: "truce" },
    { type: "answer_ultimatum", faction: 1, pay: true },
    { type: "deal", faction: 1, deal: "alliance" },
    { type: "answer_ultimatum", faction: 1, pay: false },
    { type: "break_truce", faction: 1 },
  ];
  expect(orders.map(isUndoable)).toEqual([true, true, false, false, false]);
});
