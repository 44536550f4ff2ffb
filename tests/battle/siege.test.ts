import { expect, test } from "vitest";
import { perksFileSchema } from "../../src/army/perks.ts";
import { campOffers } from "../../src/battle/camp.ts";
import { factionOf, mobOf } from "../../src/battle/content.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { isOutlasted, siegeScore } from "../../src/battle/siege/score.ts";
import { drawWares } from "../../src/battle/siege/wares.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { basePack } from "../support/packs.ts";
import { attack, battleFrom, play, refusal } from "./drawn-battle.ts";
import { army, contentOf } from "./test-content.ts";

const camp = { ...contentOf([]).settings.camp, wages: 20, wares: 6, warePrice: 6, warePriceRise: 3 };

/** The first wave has just been killed. */
function inCamp(options: { waves?: object[]; endless?: boolean; perks?: object[] } = {}) {
  const { waves = [{}, {}], endless = false, perks = [] } = options;
  const battle = battleFrom(
    "2 3 B 1 m",
    { m: { max_health: 1 } },
    {
      waves,
      skirmish: { siege: true, endless },
      settings: { camp },
      setup: { army: { ...army, perks: perksFileSchema.parse(perks) } },
    },
  );
  play(battle, attack(1, 4));
  return battle;
}

test("a camp pays wages, and sells a squad a fourth unit but no fifth", () => {
  const battle = inCamp();
  expect(battle.loot.gold).toBe(20);
  expect(
    battle.wares
      .filter(({ squad }) => squad === 1)
      .map(({ upgrade }) => upgrade.id)
      .sort(),
  ).toEqual(["bow", "wand"]);

  play(battle, { type: "buy_ware", ware: 0 });
  expect([battle.loot.gold, battle.squads[0]?.health]).toEqual([14, 37]);
  expect([0, 3, 9].map((ware) => refusal(battle, { type: "buy_ware", ware }))).toEqual([
    "not_needed",
    "not_needed",
    "not_needed",
  ]);
  expect(campOffers(battle).at(-1)?.price).toBe(9);
  expect(battleRules.restore(battleRules.serialize(battle), battle.setup).squads[0]?.profile.maxHealth).toBe(
    37,
  );
});

test("a camp restores mana up to the commander's own limit", () => {
  const battle = inCamp();
  const offered = (maxMana: number) =>
    campOffers({ ...battle, setup: { ...battle.setup, maxMana } }).find(
      ({ purchase }) => purchase.type === "restore_mana",
    )?.gain;
  expect([offered(battle.mana), offered(battle.mana + 1)]).toEqual([0, 1]);
});

test("a camp sells no second perk of one level, which would not count", () => {
  const battle = inCamp({ perks: [2, 2, 4].map((level, nth) => ({ id: `p${nth}`, name: "P", level })) });
  const perksOnSale = () =>
    drawWares({ ...battle, squads: battle.squads.slice(0, 1) }).filter(
      ({ upgrade }) => upgrade.kind === "perk",
    );
  battle.wares = perksOnSale();
  const ware = (id: string) => battle.wares.findIndex(({ upgrade }) => upgrade.id === id);

  play(battle, { type: "buy_ware", ware: ware("p0") });
  expect(refusal(battle, { type: "buy_ware", ware: ware("p1") })).toBe("not_needed");
  expect(perksOnSale().map(({ upgrade }) => upgrade.id)).toEqual(["p2"]);
});

test("a squad that has all there is can still drill, for a level's worth", () => {
  const battle = inCamp();
  play(battle, { type: "buy_ware", ware: 0 });
  battle.wares = drawWares(battle);
  expect(battle.wares[0]?.upgrade.kind).toBe("drill");

  play(battle, { type: "buy_ware", ware: 0 });
  expect(battle.squads[0]?.profile.maxHealth).toBe(41);
});

test("an endless siege goes on after its last wave, ever stronger, and is a win however it then ends", () => {
  const battle = inCamp({ waves: [{}], endless: true });
  expect([battle.inCamp, isOutlasted(battle), siegeScore(battle)]).toEqual([true, true, 120]);
  const modifiers = battle.setup.waves.map(({ modifier }) => modifier);
  expect(modifiers.every((modifier, index) => modifier > (modifiers[index - 1] ?? 0))).toBe(true);

  play(battle, { type: "retreat" });
  expect(battle.outcome).toEqual({ won: true, reason: "siege outlasted" });
});

test("one that is given up before its last wave is lost", () => {
  const battle = inCamp({ endless: true });
  play(battle, { type: "retreat" });
  expect(battle.outcome?.won).toBe(false);
});

test.each(basePack.battle.settings.factions.map(({ id }) => id))(
  "a siege of %s sends only their mobs",
  (faction) => {
    const { waves } = skirmishSetup(
      basePack.army,
      basePack.battle,
      skirmishSchema.parse({ siege: true, faction }),
    );
    const sent = waves.flatMap(({ wave, candidates }) => [
      ...wave.specific_mobs,
      ...candidates.map(({ mob }) => mob.mob_id),
    ]);
    expect(new Set(sent.map((id) => factionOf(basePack.battle, mobOf(basePack.battle, id))))).toEqual(
      new Set([faction]),
    );
  },
);
