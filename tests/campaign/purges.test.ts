import { describe, expect, test } from "vitest";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { chronicleEntry } from "../../src/campaign/chronicle/entry.ts";
import { reviewCampaignContent } from "../../src/campaign/content.ts";
import { refusalOf } from "../../src/campaign/play.ts";
import { type PurgeRules, purgeRulesSchema } from "../../src/campaign/purge/purge-file.ts";
import { quickWash } from "../../src/campaign/purge/wash.ts";
import { describePurge } from "../../src/campaign/purge/words.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { hashJson } from "../../src/core/hash.ts";
import { required } from "../../src/core/required.ts";
import { campaignPosition } from "../../src/history/positions/campaign.ts";
import { type FigureName, worldModifierSchema } from "../../src/overworld/figure-names.ts";
import { addModifiers } from "../../src/overworld/figures.ts";
import { squadsOf } from "../../src/overworld/world.ts";
import { alliesOf } from "../../src/puzzle/party/queries.ts";
import { spreaderCells } from "../../src/puzzle/queries.ts";
import { resultOf } from "../../src/web/campaign/result.ts";
import { stainsOf, withBlight } from "../overworld/blighted.ts";
import { commander, node, ofType } from "../overworld/lands.ts";
import { holding, withCharm } from "./armies.ts";
import { campaignFrom, changeSquads, engage, play, purgeOf } from "./campaigns.ts";

const BLOW = { name: "Blow", color: 1, charge: 6, effect: "cleanse", area: "square", reach: 0 } as const;
const POWERS = { melee: BLOW, ranged: { ...BLOW, color: 2 } };

/** One spreader and ten moves. */
function campaignWith(
  rules: Partial<PurgeRules>,
  drawing = "C1@ C1 H",
  startTiles = 1,
  charm?: Record<string, number>,
): CampaignState {
  const recipes = [{ spreaders: 1, moves: 10, colors: 6 }];
  return campaignFrom(
    drawing,
    withBlight({ startTiles }, (lands) => {
      lands.rules.purge = purgeRulesSchema.parse({ ...lands.rules.purge, recipes, ...rules });
      if (charm) withCharm(charm)(lands);
    }),
  );
}

function bend({ world }: CampaignState, added: Partial<Record<FigureName, number>>): void {
  const modifiers = Object.entries(added).map(([figure, add]) => ({ figure, add }));
  addModifiers(world, commander(world).id, worldModifierSchema.array().parse(modifiers));
}

function atSpreader(
  state: CampaignState,
  action: { type: "hammer" } | { type: "power"; ally: number },
): CampaignAction {
  return { type: "purge", action: { ...action, at: required(spreaderCells(purgeOf(state))[0], "spreader") } };
}

const healthsOf = ({ world }: CampaignState) =>
  squadsOf(world, commander(world).id).map(({ health }) => health);

/** Plays the first listed move until a spread has wounded the squads. */
function sufferASpread(state: CampaignState): void {
  const before = purgeOf(state).party?.allies[0]?.health;
  while (purgeOf(state).party?.allies[0]?.health === before)
    play(state, required(campaignRules.actions(state)[0], "move"));
}

const SPREADING = purgeRulesSchema.shape.recipes.parse([{ spreaders: 5, moves: 30, colors: 6 }]);

test("with no such rules, the squads have no part in a purge", () => {
  const state = campaignWith({});
  engage(state);
  expect(purgeOf(state).party).toBeUndefined();
});

test("each squad has its role's power, and a veteran starts partly charged", () => {
  const state = campaignWith({ powers: POWERS, startingCharge: 1, chargePerLevel: 2 });
  const [first] = squadsOf(state.world, commander(state.world).id);
  const [secondLevel] = state.world.setup.army.levels.experience;
  changeSquads(state, commander(state.world).id, ({ id }) => ({
    experience: id === first?.id ? secondLevel : 0,
  }));
  engage(state);
  expect(alliesOf(purgeOf(state)).map(({ role, power, charge }) => [role, power?.color, charge])).toEqual([
    ["melee", 1, 3],
    ["ranged", 2, 1],
    ["magic", undefined, 0],
  ]);
});

test("wounds go back to the map, even from a purge that is given up", () => {
  const state = campaignWith({ awake: true, spreadWound: 2, recipes: SPREADING });
  const before = healthsOf(state);
  engage(state);
  sufferASpread(state);
  const [ending] = ofType(play(state, { type: "purge", action: { type: "give_up" } }), "encounter_ended");
  expect(ending?.squads.map(({ healthLost }) => healthLost)).toEqual([2, 2, 2]);
  expect(healthsOf(state)).toEqual(before.map((health) => health - 2));
});

test("a save keeps the squads' health and charge, and a replay's position counts them", () => {
  const state = campaignWith({ awake: true, spreadWound: 2, powers: POWERS, recipes: SPREADING });
  engage(state);
  const opening = purgeOf(state).party;
  sufferASpread(state);
  const restored = campaignRules.restore(
    JSON.parse(JSON.stringify(campaignRules.serialize(state))),
    state.setup,
  );
  expect(alliesOf(purgeOf(restored))).toEqual(alliesOf(purgeOf(state)));
  purgeOf(restored).party = opening;
  expect(hashJson(campaignPosition(restored))).not.toBe(hashJson(campaignPosition(state)));
});

test("a booster too many is refused as that, with mana or without", () => {
  const state = campaignWith({ boosters: 1 });
  const shuffle = { type: "purge", action: { type: "shuffle" } } as const;
  engage(state);
  play(state, shuffle);
  expect(refusalOf(state, shuffle)?.reason).toBe("no_boosters");
  commander(state.world).mana = 0;
  expect(refusalOf(state, shuffle)?.reason).toBe("no_boosters");
});

describe("a quick win", () => {
  const ISLAND = "C1@ , , , , , C1! , , , ^ N1! , , H";
  const winAtOnce = (state: CampaignState) => {
    engage(state);
    return play(state, atSpreader(state, { type: "hammer" }));
  };

  test("washes the faction's nearest other blight, for each move left", () => {
    const [plain, quick] = [campaignWith({}, ISLAND, 5), campaignWith({ washPerMove: 0.15 }, ISLAND, 5)];
    winAtOnce(plain);
    const told = winAtOnce(quick).map((event) => chronicleEntry(event, quick)?.description);
    expect(stainsOf(plain.world)).toMatch(/^\.+xx/);
    expect(stainsOf(quick.world)).toBe(stainsOf(plain.world).replace("x", "."));
    expect(told.join()).toContain("soon enough to wash 1 more tile,");
  });

  test("never washes a threat's own tile or another faction's, and is foretold exactly", () => {
    const state = campaignWith({ washPerMove: 100 }, ISLAND, 5);
    const { id } = commander(state.world);
    const threat = node(state.world, [0, 0]);
    const foretold = quickWash(state, threat, id)(10).length;
    const others = stainsOf(state.world).slice(10);
    expect(describePurge(state, briefAttack(state, threat), id)).toContain("in 10 moves. A quick win");
    expect(ofType(winAtOnce(state), "encounter_ended")[0]?.washed).toBe(foretold);
    expect(stainsOf(state.world)).toBe(`......x...${others}`);
  });
});

describe("the commander's modifiers", () => {
  test("bend every figure of a purge", () => {
    const state = campaignWith(
      { powers: POWERS, boosters: 2, spreadWound: 2 },
      "C1@ , , , , , C1! , , , , , H",
      5,
    );
    bend(state, { purgeMoves: 3, purgeBoosters: 1, powerCharge: -2, startingCharge: 3 });
    bend(state, { spreadWound: -1, matchHealing: 2, washPerMove: 1 });
    engage(state);
    const { level, party } = purgeOf(state).setup;
    expect(level.maxMoves).toBe(13);
    expect(party).toMatchObject({ boosters: 3, wound: 1, healing: 2 });
    expect(party?.allies[0]).toMatchObject({ charge: 3, power: { charge: 4 } });
    expect(quickWash(state, node(state.world, [0, 0]), commander(state.world).id)(2)).toHaveLength(2);
  });

  test("leave at least one move, and a power that needs a charge", () => {
    const state = campaignWith({ powers: POWERS });
    bend(state, { purgeMoves: -99, powerCharge: -99 });
    engage(state);
    expect([purgeOf(state).setup.level.maxMoves, alliesOf(purgeOf(state))[0]?.power?.charge]).toEqual([1, 1]);
  });

  test.each([
    [0, 3],
    [1000, 0],
  ])("give mana for each spreader destroyed, up to the most: from %i, %i more", (mana, gained) => {
    const state = campaignWith({ powers: POWERS, startingCharge: 6 });
    const before = Math.min(mana, state.world.setup.army.maxMana);
    commander(state.world).mana = before;
    bend(state, { killMana: 3 });
    engage(state);
    play(state, atSpreader(state, { type: "power", ally: 0 }));
    expect(commander(state.world).mana).toBe(before + gained);
  });

  test.each([
    [{ killMana: 3 }, 0, ["killMana"]],
    [{ killMana: 3 }, 1000, []],
    [{ powerCharge: -1 }, 0, ["powerCharge"]],
    [{ matchHealing: 3 }, 0, []],
  ])("name their relic when a power's kill sets them off: %o at %i mana", (figures, mana, acted) => {
    const state = holding(
      campaignWith({ powers: POWERS, startingCharge: 6 }, "C1@ C1 H", 1, figures),
      "charm",
    );
    commander(state.world).mana = Math.min(mana, state.world.setup.army.maxMana);
    engage(state);
    const events = play(state, atSpreader(state, { type: "power", ally: 0 }));
    expect(ofType(events, "boon_acted").map(({ figure }) => figure)).toEqual(acted);
    // The kill won the purge, but these are none of its spoils.
    expect(resultOf(events, state)?.boons).toEqual([]);
  });
});

test("the review finds a power whose colour a purge lacks", () => {
  const recipes = purgeRulesSchema.shape.recipes.parse([{ colors: 4 }]);
  const { content } = campaignWith({ recipes, powers: { magic: { ...BLOW, color: 5 } } }).setup;
  expect(reviewCampaignContent(content).map(({ message }) => message)).toContain(
    "This purge has no gems of colour 5 to charge Blow.",
  );
});
