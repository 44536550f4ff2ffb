import { describe, expect, test } from "vitest";
import { NO_RESOURCES } from "../../src/army/resources.ts";
import { unitOf } from "../../src/army/squad.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { sumBy } from "../../src/core/numbers.ts";
import { between, chance, createRandom, fraction, shuffled } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { Ledger, meanEconomy } from "../../src/lab/audit/economy.ts";
import { encountersOf } from "../../src/lab/audit/encounters.ts";
import { playAudit } from "../../src/lab/audit/play.ts";
import { fitWorths, type Pair, type Term } from "../../src/lab/audit/regression.ts";
import { audit, summariseAudit } from "../../src/lab/audit/report.ts";
import { teamOf, teamsOf } from "../../src/lab/audit/teams.ts";
import { withoutBuilding } from "../../src/lab/audit/variations.ts";
import { judge, type Measured } from "../../src/lab/audit/verdicts.ts";
import { placementTiles } from "../../src/overworld/orders/building.ts";
import { basePack, packWith } from "../support/packs.ts";
import { releasedPack } from "../support/released-pack.ts";

const { army, battle } = releasedPack;
const spark = required(army.spells[0], "spell");
const footman = unitOf(army, army.roles.melee.plainUnit);
const archer = unitOf(army, army.roles.ranged.plainUnit);
const plainUnits = Object.values(army.roles).map(({ plainUnit }) => unitOf(army, plainUnit));

/** One faction, and items of known worth among those of 0.1.0. */
const planted = {
  ...releasedPack,
  army: {
    ...army,
    spells: [
      ...army.spells.slice(0, 4),
      { ...spark, id: "doomsday", mana: 3, damage: 500 },
      { ...spark, id: "uncastable", mana: army.maxMana + 1 },
    ],
    units: [
      ...plainUnits,
      { ...archer, id: "veteran", health: 5 * archer.health, damage: 20 * archer.damage },
      { ...archer, id: "scarecrow", health: 1, damage: 0 },
    ],
  },
  battle: {
    ...battle,
    mobs: battle.mobs.filter(({ faction }) => faction === undefined),
    waves: battle.waves.map((wave) => ({ ...wave, in_siege: false })),
  },
};

describe("an audit", () => {
  test("finds a planted overpowered spell and a planted useless unit, and no worth in what does nothing", () => {
    const job = { content: planted, only: "spell", arena: "battles", seed: 1 } as const;
    const spells = audit(job, 8);
    expect(spells.arenas.battles.winRate).toBeGreaterThan(0.35);
    expect(spells.arenas.battles.winRate).toBeLessThan(0.65);
    expect(spells.results[0]).toMatchObject({ id: "doomsday", verdict: "dominant", measuredIn: "battles" });
    const nothing = required(
      spells.results.find(({ id }) => id === "uncastable"),
      "result",
    );
    expect(nothing).toMatchObject({ uses: 0, verdict: "unused" });
    // One interval in twenty misses, so this allows twice the reach.
    expect(Math.abs(nothing.worth)).toBeLessThan(nothing.interval[1] - nothing.interval[0]);

    // Without the spell that decides every battle. A job for mobs deals units too, and plays no campaign.
    const ofMobs = { content: { ...planted, army: { ...planted.army, spells: [] } }, only: "mob", seed: 1 };
    const { encounters } = audit(ofMobs, 0);
    const played = playAudit(ofMobs, encounters, { from: 0, to: 20 });
    const { results } = summariseAudit({ ...ofMobs, only: "unit" }, encounters, played);
    expect(results.find(({ id }) => id === "scarecrow")).toMatchObject({
      verdict: "dominated",
      dominatedBy: "veteran",
    });
    const [strongest] = summariseAudit(ofMobs, encounters, played).results;
    expect(strongest?.interval[0]).toBeGreaterThan(0);
  }, 60_000);

  test("measures a relic in both arenas, a perk, a unit that only follows well, and every team", () => {
    const mighty = { modifiers: [{ figure: "damage", add: 100 }] };
    const squire = { ...footman, id: "squire", following: { name: "Might", ...mighty } };
    const written = packWith({
      "relics.json": [{ id: "crown", name: "Crown", squads: mighty }],
      "perks.json": [{ id: "might", name: "Might", level: 2, ...mighty }],
      "units.json": { units: [squire] },
    });
    // One at a time: beside another that kills at a blow, each would add little.
    const of = (id: string) => {
      const isPlanted = (item: { id: string }) => item.id === id;
      const content = {
        ...planted,
        army: {
          ...army,
          spells: [],
          perks: written.army.perks?.filter(isPlanted),
          units: [...plainUnits, ...written.army.units.filter(isPlanted)],
        },
        overworld: { ...planted.overworld, relics: written.overworld.relics.filter(isPlanted) },
      };
      return required(audit({ content, arena: "battles", seed: 1 }, 6).results.find(isPlanted), id);
    };
    const crown = of("crown");
    for (const estimate of [crown, of("might"), of("squire").following])
      expect(estimate?.worth).toBeGreaterThan(0.1);
    expect(crown.inCampaigns).toBeNull();

    const short = packWith({ "campaign.json": { sizes: { short: { factionCount: 1 } } } });
    const job = { content: short, arena: "campaigns", seed: 1 } as const;
    const report = summariseAudit(job, [], playAudit(job, [], { from: 0, to: 1 }));
    expect(report.teams).toMatchObject([{ campaigns: 1, worth: 0 }]);
    const kinds = new Set(report.results.filter(({ inCampaigns }) => inCampaigns).map(({ kind }) => kind));
    expect([...kinds]).toEqual(["spell", "unit", "perk", "relic", "commander", "building"]);
  }, 60_000);

  test("gives the same report however its runs are shared out", () => {
    const job = { content: planted, only: "mob", seed: 2 };
    const encounters = encountersOf(job);
    const play = (from: number, to: number) => playAudit(job, encounters, { from, to });
    expect(summariseAudit(job, encounters, [...play(1, 2), ...play(0, 1)])).toEqual(
      summariseAudit(job, encounters, play(0, 2)),
    );
  });

  test("withholds a building and leaves the home town standing", () => {
    const { homeType } = campaignSetup(basePack).world;
    const build = (withheld: string[]) => {
      const { content } = withoutBuilding({ content: basePack, options: {} }, withheld);
      const state = campaignRules.start(campaignSetup(content), 1);
      state.world.stock = { gold: 9999, iron: 9999, wood: 9999, stone: 9999 };
      expect(state.world.nodes.find(({ id }) => id === state.world.home)?.type).toBe(homeType.id);
      const at = required(placementTiles(state.world)[0], "tile");
      return campaignRules.refusal(state, { type: "build", nodeType: homeType.id, at })?.reason;
    };
    expect([build([]), build([homeType.id])]).toEqual([undefined, "cannot_afford"]);
  });
});

describe("the fit", () => {
  const WORTHS = [0.2, 0.1, 0, 0, -0.1, 0.05];

  function madeUpPairs(seed: number, length: number): Pair[] {
    const random = createRandom(seed);
    return Array.from({ length }, () => {
      const deck = shuffled(random, WORTHS.entries());
      const [luck, terms]: [number, Term[]] = [fraction(random), []];
      const wins = (sign: 1 | -1) => {
        let rate = 0.45;
        for (const [index, worth] of deck.splice(0, between(random, 0, 2))) {
          terms.push([index, sign]);
          rate += worth;
        }
        return (chance(random, 0.7) ? luck : fraction(random)) < rate;
      };
      return { won: [wins(1), wins(-1)], terms };
    });
  }

  test.each([20, 400])("has intervals that hold the truth about 95 times in 100, over %i pairs", (pairs) => {
    const held = Array.from({ length: 150 }, (_, seed) => fitWorths(madeUpPairs(seed, pairs), WORTHS.length))
      .flat()
      .filter(({ interval: [low, high] }, place) => {
        const truth = required(WORTHS[place % WORTHS.length], "worth");
        return low <= truth && truth <= high;
      });
    expect(held.length / 900).toBeGreaterThan(0.93);
    if (pairs > 100) expect(held.length / 900).toBeLessThan(0.98);
  });

  test("knows nothing of an item that was never dealt", () => {
    expect(fitWorths(madeUpPairs(1, 50), WORTHS.length + 1).at(-1)?.interval[1]).toBeCloseTo(1, 2);
  });
});

test("verdicts follow worth, price and use", () => {
  const item = (id: string, worth: number, price: number, more?: Partial<Measured>): Measured => ({
    ...{ id, name: id, worth, price, uses: 1, games: 50, interval: [worth - 0.02, worth + 0.02] },
    ...more,
  });
  const all = [
    item("bargain", 0.4, 200),
    item("luxury", 0.5, 5000),
    item("cheap", 0.08, 100),
    item("dear", 0.08, 300),
    item("dear elsewhere", 0.08, 300, { group: "other" }),
    item("ignored", 0.08, 50, { uses: 0 }),
    item("seldom seen", 0.08, 50, { uses: 0, games: 3 }),
    item("trinket", 0.01, 10),
    item("unclear", 0.05, 20, { interval: [-0.05, 0.15] }),
  ];
  expect(all.map((one) => Object.values(judge(one, all)))).toEqual([
    ["dominant", null],
    ["fair", null],
    ["fair", null],
    ["dominated", "bargain"],
    ["fair", null],
    ["unused", null],
    ["fair", null],
    ["weak", null],
    ["noisy", null],
  ]);
});

test("a unit that leads worse is not dominated while it follows better", () => {
  const unit = (id: string, worth: number, follows: number): Measured => ({
    ...{ id, name: id, worth, price: 100, uses: 1, games: 50, interval: [worth - 0.01, worth + 0.01] },
    following: { worth: follows, interval: [follows - 0.01, follows + 0.01] },
  });
  const all = [unit("knight", 0.09, 0.05), unit("squire", 0.03, 0.08), unit("page", 0.03, 0.02)];
  expect(all.map((one) => judge(one, all).dominatedBy)).toEqual([null, null, "knight"]);
});

test("among many equal relics luck seldom makes one look dominated, and a truly poor one still does", () => {
  const random = createRandom(1);
  const error = 0.06;
  const relic = (id: number, truth = 0.1): Measured => {
    const worth = truth + error * (sumBy([...Array(12)], () => fraction(random)) - 6);
    const interval = [worth - 1.96 * error, worth + 1.96 * error] as const;
    return { id: `${id}`, name: `${id}`, worth, interval, price: null, uses: 1, games: 50 };
  };
  const audits = Array.from({ length: 200 }, () => Array.from({ length: 26 }, (_, id) => relic(id)));
  const alarms = audits.filter((all) => all.some((one) => judge(one, all).dominatedBy));
  expect(alarms.length).toBeLessThanOrEqual(10);
  const poor = relic(26, -0.3);
  expect(judge(poor, [poor, ...(audits[0] ?? [])]).verdict).toBe("dominated");
});

test("teams are measured from the mean, whoever is named first", () => {
  const games = ["ab+", "ba+", "ac+", "ca-", "bc-", "cb-"].map((game) => ({
    ids: [...game.slice(0, 2)],
    won: game.endsWith("+"),
  }));
  expect(teamsOf(games).map(({ ids, worth }) => [ids.join(""), worth])).toEqual([
    ["ab", 0.5],
    ["ac", 0],
    ["bc", -0.5],
  ]);
  expect(teamOf(games, ["a"])).toMatchObject({ campaigns: 4, worth: 0.25 });
});

test("the economy tells earning from spending, and averages the campaigns that reach a turn", () => {
  const start = { ...NO_RESOURCES, gold: 100, wood: 5 };
  const long = new Ledger(start);
  long.note({ ...start, gold: 40, wood: 0, iron: 2 });
  long.note({ ...start, gold: 90, wood: 0, iron: 2 });
  long.closeTurn();
  expect(meanEconomy([long.turns, new Ledger(NO_RESOURCES).turns])).toMatchObject([
    { turn: 0, campaigns: 2, gold: { earned: 0, spent: 0, held: 50 } },
    { campaigns: 1, gold: { earned: 50, spent: 60, held: 90 }, materials: { earned: 2, spent: 5, held: 2 } },
  ]);
});
