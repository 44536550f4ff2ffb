import { describe, expect, test } from "vitest";
import { perksOf } from "../../src/army/squad.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { drawWares } from "../../src/battle/siege/wares.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { chooseForArmy } from "../../src/bots/campaign/choosing.ts";
import { type GreedyOptions, greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { islandGifts } from "../../src/bots/campaign/island-worth.ts";
import { oddsOf } from "../../src/bots/campaign/odds.ts";
import { keepsakeAt, perkChoices, spellsTaught, unitsForHire } from "../../src/campaign/army/queries.ts";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import type { Reward } from "../../src/overworld/components.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { worldModifierSchema } from "../../src/overworld/figure-names.ts";
import { settingOf } from "../../src/overworld/figures.ts";
import { newWorld } from "../../src/overworld/new-world.ts";
import { hirePrice } from "../../src/overworld/prices.ts";
import type { WorldOptions } from "../../src/overworld/setup.ts";
import { dealWares, waresOf } from "../../src/overworld/wares.ts";
import { squadsOf } from "../../src/overworld/world.ts";
import { baseJson } from "../content/support.ts";
import { attempt, type Change, commander, give, node, setupWith } from "../overworld/lands.ts";
import { basePack, load, packWith } from "../support/packs.ts";
import { holding, sharper, withArmy } from "./armies.ts";
import { battleOf, campaignFrom, changeSquads, engage, play } from "./campaigns.ts";

const firstSquad = ({ world }: CampaignState) => required(squadsOf(world, commander(world).id)[0], "squad");
const ids = (entries: readonly { id: string }[] = []) => entries.map(({ id }) => id);

/** The first squad, of two guards and a bow, has this much experience. */
function veterans(experience: number): CampaignState {
  const state = campaignFrom("G1 , H@", withArmy());
  const units = ["guard", "guard", "bow"];
  changeSquads(state, commander(state.world).id, ({ name }) =>
    name === "Guards" ? { experience, units } : {},
  );
  return state;
}

describe("perks", () => {
  const offered = ({ world }: CampaignState) => ids(perkChoices(world)[0]?.perks);

  test("a squad picks one of two at each of their levels, the lower first", () => {
    expect(offered(veterans(9))).toEqual([]);
    const state = veterans(45);
    const squad = firstSquad(state).id;
    expect(offered(state)).toEqual(["edge", "polish"]);
    expect(attempt(state.world, { type: "pick_perk", squad, perk: "aim" })).toBe("not_offered");
    give(state.world, { type: "pick_perk", squad, perk: "edge" });
    const pair = offered(state);
    expect(pair).toHaveLength(2);
    play(state, { type: "end_turn" });
    expect(offered(campaignRules.restore(campaignRules.serialize(state), state.setup))).toEqual(pair);
    give(state.world, { type: "pick_perk", squad, perk: required(pair[0], "perk") });
    expect(offered(state)).toEqual([]);
  });

  test("under a leader of another role a perk sleeps and the squad picks again, but never twice for one role", () => {
    const state = veterans(10);
    const [squad, { id }] = [firstSquad(state).id, commander(state.world)];
    const counting = () => ids(perksOf(state.setup.content.army, firstSquad(state)));
    give(state.world, { type: "pick_perk", squad, perk: "edge" });
    give(state.world, { type: "promote", commander: id, squad, slot: 2 });
    expect([counting(), offered(state)]).toEqual([[], ["aim"]]);
    give(state.world, { type: "pick_perk", squad, perk: "aim" });
    give(state.world, { type: "promote", commander: id, squad, slot: 1 });
    expect([counting(), offered(state)]).toEqual([["edge"], []]);
  });

  test("a garrison's squad picks from afar, after those in the field", () => {
    const state = veterans(10);
    const guard = addSquad(state.world, state.world.home, "melee");
    changeSquads(state, state.world.home, () => ({ experience: 10 }));
    expect(perkChoices(state.world).map(({ garrisoned }) => garrisoned)).toEqual([false, true]);
    give(state.world, { type: "pick_perk", squad: guard.id, perk: "polish" });
    expect(squadsOf(state.world, state.world.home)[0]?.perks).toEqual(["polish"]);
  });
});

describe("commanders", () => {
  const started = (options: Partial<WorldOptions>, seed = 1, more?: Change) =>
    newWorld(setupWith(withArmy(more), options), seed);

  test("those chosen start with their own army and spell, and a trait that moves only them", () => {
    const world = started({ commanders: ["swift", "miser"] });
    expect(world.commanders).toMatchObject([
      { name: "swift", movesLeft: 11, spells: ["zap", "blast"] },
      { name: "miser", movesLeft: 8, spells: ["zap"] },
    ]);
    expect(squadsOf(world, commander(world).id).map(({ units }) => units)).toEqual([
      ["giant", "bow"],
      ["seer"],
    ]);
    expect(hirePrice(world, required(world.setup.army.units[0], "unit"))).toBe(50);
  });

  test("the seed draws the others, never one who is locked, and a trait can reach every faction", () => {
    const second = (seed: number) => commander(started({ commanders: ["swift"] }, seed), 1).entry;
    expect(new Set([1, 2, 3, 4, 5, 6].map(second))).toEqual(new Set(["miser", "warden"]));
    const world = started({ locked: ["swift", "a"] });
    expect(new Set(world.commanders.map(({ entry }) => entry))).toEqual(new Set(["miser", "warden"]));
    expect(ids(world.setup.relics)).not.toContain("a");
    expect(world.factions.map(({ id }) => settingOf(world, id, "raidWarning"))).toEqual([3, 3, 3]);
  });

  test.each([
    [{ commanders: ["swift"], locked: ["swift"] }, "Choose one of: miser, warden"],
    [{ commanders: ["swift", "swift"] }, "only once"],
    [{ commanders: ["swift", "miser", "warden"] }, "starts with 2 commanders"],
  ])("%j is refused", (options, words) => expect(() => started(options)).toThrow(words));

  test("a recruit is one of the others, with the first of their squads", () => {
    const world = started({ commanders: ["swift", "miser"] }, 1, ({ rules }) =>
      Object.assign(rules.commanders, { maxCommanders: 3 }),
    );
    const recruit = { type: "recruit", commander: commander(world).id } as const;
    expect(attempt(world, { ...recruit, entry: "miser" })).toBe("unknown");
    give(world, recruit);
    expect(commander(world, 2).entry).toBe("warden");
    expect(squadsOf(world, commander(world, 2).id)).toMatchObject([{ units: ["bow"] }]);
  });

  test("a battle has its commander's trait and the relics", () => {
    const state = holding(campaignFrom("G1@ , H", withArmy()), "b");
    commander(state.world).entry = "miser";
    engage(state);
    expect(ids(battleOf(state).setup.boons)).toEqual(["miser trait", "b"]);
  });
});

describe("places", () => {
  function market(drawing: string): CampaignState {
    const state = campaignFrom(
      drawing,
      withArmy(({ rules }) => {
        for (const place of rules.places)
          Object.assign(place, { stock: place.hires ? 2 : 1, keepsRelic: true });
      }),
    );
    dealWares(state.world, 5);
    return state;
  }

  test("each hall stocks a few units that the one before lacks, and sells no others", () => {
    const { world } = market("G1 ?g@ ?g ?s ?s H");
    const [here, there] = [1, 2].map((x) => ids(unitsForHire(world, node(world, [x, 0]))));
    expect([here?.length, new Set([here, there].flat()).size]).toEqual([2, 4]);
    expect([3, 4].flatMap((x) => ids(spellsTaught(world, node(world, [x, 0])))).sort()).toEqual([
      "blast",
      "zap",
    ]);
    const { id } = commander(world);
    const hire = (unit = "") =>
      attempt(world, { type: "hire", commander: id, squad: squadsOf(world, id)[0]?.id ?? 0, unit });
    expect([hire(there?.[0]), hire(here?.[0])]).toEqual(["not_stocked", undefined]);
  });

  test("claiming a place brings the relic that it is known to keep", () => {
    const { world } = market("G1 ?t@ H");
    const place = node(world, [1, 0]);
    const kept = required(keepsakeAt(world, place), "relic");
    give(world, { type: "claim", commander: commander(world).id });
    expect([world.relics, keepsakeAt(world, place)]).toEqual([[kept.id], undefined]);
  });
});

describe("the bot", () => {
  const relics = [
    { id: "trinket", squads: { modifiers: [{ figure: "experience", add: 1 }] } },
    { id: "sword", squads: sharper(6) },
  ];
  const choices: Reward[] = [
    { kind: "relic", id: "trinket" },
    { kind: "relic", id: "sword" },
    { kind: "purse", gold: 50 },
  ];
  const next = (state: CampaignState, options?: GreedyOptions) =>
    greedyCampaignBot(options)(state, createRandom(1, "bot"));

  function offered(rewards: Reward[]): CampaignState {
    const state = campaignFrom("G3 , H@", withArmy(undefined, relics));
    state.world.offers = [{ from: "the warren", boss: false, rewards }];
    return state;
  }

  test("it takes what fights best, unless it favours or goes without something", () => {
    const options: GreedyOptions[] = [{}, { without: "relics" }];
    expect(options.map((own) => next(offered(choices), own))).toMatchObject([{ choice: 1 }, { choice: 2 }]);
    const rich: Reward[] = [
      { kind: "relic", id: "trinket" },
      { kind: "purse", gold: 500 },
    ];
    expect([next(offered(rich)), next(offered(rich), { favour: ["trinket"] })]).toMatchObject([
      { choice: 1 },
      { choice: 0 },
    ]);
    expect(next(offered(choices.slice(0, 2)), { without: "relics" })).toMatchObject({ choice: null });
    expect(chooseForArmy(offered([...choices, { kind: "unit", id: "giant" }]))).toMatchObject({ choice: 3 });
  });

  test("it picks the stronger perk, and its odds count perks and relics", () => {
    const state = veterans(10);
    const odds = () => {
      const { world } = state;
      return oddsOf(state, [firstSquad(state)], briefAttack(state, node(world, [0, 0])), commander(world));
    };
    expect(next(state, { without: "perks" }).type).not.toBe("pick_perk");
    const plain = odds();
    play(state, required(chooseForArmy(state), "choice"));
    expect(firstSquad(state).perks).toEqual(["edge"]);
    const skilled = odds();
    holding(state, "x");
    expect([plain < skilled, skilled < odds()]).toEqual([true, true]);
  });

  test("it puts the unit with the better attack in front", () => {
    const state = campaignFrom("G1 , H@", ({ army: { units } }) => {
      const leading = {
        name: "Sweep",
        keepsRole: true,
        modifiers: [{ figure: "damage", add: 6, times: 1, reach: "self" }],
      } as const;
      units.push({
        ...required(units[0], "unit"),
        id: "hero",
        leading: { ...leading, modifiers: [...leading.modifiers] },
      });
    });
    changeSquads(state, commander(state.world).id, () => ({ units: ["guard", "guard", "hero"] }));
    expect(next(state)).toMatchObject({ type: "promote", slot: 2 });
  });

  test("on the island it wants more of the player's figures, and less of prices and of the factions'", () => {
    const gifts = (figure: string, times: number) =>
      Math.sign(islandGifts([worldModifierSchema.parse({ figure, times })]));
    const figures = ["movement", "hirePrice", "spread", "raidWarning"];
    expect(figures.map((figure) => gifts(figure, 1.5))).toEqual([1, -1, -1, 1]);
    expect(figures.map((figure) => gifts(figure, 0.5))).toEqual([-1, 1, 1, -1]);
  });
});

describe("packs", () => {
  const plain = Object.values(basePack.army.roles).map(({ plainUnit }) => plainUnit);
  const GOLEM = { id: "golem", name: "Golem", role: "melee", health: 30, damage: 1, price: 500 };
  const ZAP = { id: "zap", name: "Zap", mana: 1, target: "mob", damage: 1 };

  test("a pack's own units and spells are all that is sold, though the base's commanders bring theirs", () => {
    const pack = packWith({ "units.json": { units: [GOLEM] }, "spells.json": { spells: [ZAP] } });
    const wares = waresOf(campaignSetup(pack).world);
    expect(new Set(ids(wares.units))).toEqual(new Set(["golem", ...plain]));
    expect(new Set(ids(wares.spells))).toEqual(new Set(["zap", ...basePack.campaign.start.spells]));
    const brought = pack.overworld.commanders.flatMap(({ squads }) => squads.flat());
    expect(ids(pack.army.units)).toEqual(expect.arrayContaining(brought));
  });

  test("nor do the spells and units that those commanders bring join the pack's siege", () => {
    const { army, battle } = packWith({
      "units.json": { units: [GOLEM] },
      "spells.json": { spells: [ZAP] },
      "perks.json": [],
      "battle.json": { camp: { wares: 6 } },
    });
    const siege = skirmishSetup(army, battle, skirmishSchema.parse({ siege: true }));
    expect(new Set(ids(siege.spells))).toEqual(new Set(["zap", ...basePack.campaign.start.spells]));
    const sold = drawWares(battleRules.start(siege, 1)).flatMap(({ upgrade }) => upgrade.id || []);
    expect(["golem", ...plain]).toEqual(expect.arrayContaining(sold));
  });

  test("a pack starts with its own plain units, which the base's commanders would hide", () => {
    const pack = packWith({ "units.json": { units: [GOLEM], roles: { melee: { plainUnit: "golem" } } } });
    const { world } = campaignRules.start(campaignSetup(pack), 1);
    expect(squadsOf(world, commander(world).id).flatMap(({ units }) => units)).toContain("golem");
  });

  test("one that only copies the base's settings, or has a file of commanders, keeps its commanders", () => {
    const { commanders } = basePack.overworld;
    const packs = [
      { "units.json": baseJson("units.json"), "campaign.json": baseJson("campaign.json") },
      { "campaign.json": { start: { squads: ["magic"] } }, "commanders.json": commanders },
    ];
    for (const files of packs) expect(packWith(files).overworld.commanders).toEqual(commanders);
  });

  test.each([
    ["relics.json", [{ id: "dud", name: "Dud" }], "does nothing"],
    ["relics.json", [{ id: "dud", name: "Dud", island: [{ figure: "wash" }] }], "changes nothing"],
    [
      "relics.json",
      [{ id: "dud", name: "Dud", squads: { reactions: [{ when: "kill", effect: "heal" }] } }],
      "no size",
    ],
    ["perks.json", [{ id: "late", name: "Late", level: 21, ...sharper(1) }], "Squads stop at level"],
    ["commanders.json", basePack.overworld.commanders.slice(0, 1), "only a name"],
  ])("a faulty %s is warned of (%#)", (file, content, words) => {
    const told = load({ [file]: content }).diagnostics.filter(
      (one) => one.file === file && one.severity === "warning",
    );
    expect(told).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});
