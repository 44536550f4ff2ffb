import { expect, test } from "vitest";
import type { Boon } from "../../src/army/boon.ts";
import { type Army, plainSquad, squadOf } from "../../src/army/squad.ts";
import { ROLES, type Unit } from "../../src/army/units.ts";
import { type BattleEvent, type BattleSetup, battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import { createRandom } from "../../src/core/random.ts";
import { basePack } from "../support/packs.ts";
import { at, attack, battleFrom, play } from "./drawn-battle.ts";

const { army, battle, overworld } = basePack;
const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);
const MOST_ACTIONS = 300;

/** What happens in a hard fight that the bot plays, the flashes aside. */
function fight(seed: number, more: Partial<BattleSetup>): BattleEvent[] {
  const { factions } = battle.settings;
  const skirmish = skirmishSchema.parse({
    faction: factions[seed % factions.length]?.id,
    objective: seed % 4 < 2 ? "nests" : "hold",
    intensity: 3,
    blight: 1,
  });
  const state = battleRules.start({ ...skirmishSetup(army, battle, skirmish), ...more }, seed);
  const random = createRandom(seed, "bot");
  const events: BattleEvent[] = [];
  for (let count = 0; count < MOST_ACTIONS && !state.outcome; count++) {
    const action = greedyBattleBot(battleRules.view(state), random);
    expect(battleRules.play(state, action, (event) => events.push(event))).toBeUndefined();
  }
  expect(state.outcome).toBeDefined();
  return events.filter(({ type }) => type !== "trait_acted");
}

function matters(given: Partial<BattleSetup>, without: Partial<BattleSetup>): boolean {
  return SEEDS.some((seed) => JSON.stringify(fight(seed, given)) !== JSON.stringify(fight(seed, without)));
}

function lacking(unit: Unit, part: "leading" | "following"): Army {
  return {
    ...army,
    units: army.units.map((each) => (each === unit ? { ...unit, [part]: undefined } : each)),
  };
}

const plainUnits = ROLES.map((role) => army.roles[role].plainUnit);

test.each(army.units.filter(({ id }) => !plainUnits.includes(id)))(
  "$id leads in a way of its own",
  (unit) => {
    const squads = plainUnits.map((id, index) => squadOf(army, index + 1, [unit.id, id, id]));
    expect(matters({ squads }, { squads, army: lacking(unit, "leading") })).toBe(true);
  },
);

test.each(army.units)("$id does something as a follower", (unit) => {
  const squads = plainUnits.map((id, index) => squadOf(army, index + 1, [id, id, unit.id]));
  expect(matters({ squads }, { squads, army: lacking(unit, "following") })).toBe(true);
});

test("the followers of a plain squad add no passive", () => {
  const units = army.units.map(({ following: _following, ...unit }) => unit);
  for (const seed of SEEDS.slice(0, 3))
    expect(fight(seed, {})).toEqual(fight(seed, { army: { ...army, units } }));
});

test.each(army.spells)("the bot finds a use for $id", (spell) => {
  expect(SEEDS.some((seed) => fight(seed, { spells: [spell] }).some(({ type }) => type === "cast"))).toBe(
    true,
  );
});

test.each(army.perks ?? [])("the perk $id does something", ({ id, level }) => {
  const squads = ROLES.map((role, index) => plainSquad(army, index + 1, role, level));
  expect(matters({ squads: squads.map((squad) => ({ ...squad, perks: [id] })) }, { squads })).toBe(true);
});

const boons: Boon[] = [...overworld.relics, ...overworld.commanders.map(({ trait }) => trait)];

test.each(boons.filter(({ squads, banner }) => squads ?? banner))("$id does something in battle", (boon) => {
  expect(matters({ boons: [boon] }, {})).toBe(true);
});

test("battles end with every relic at once", () => {
  for (const seed of SEEDS.slice(0, 6))
    expect(fight(seed, { boons, spells: army.spells }).at(-1)?.type).toBe("ended");
});

test("the Sexton's Spade digs behind a kill, and hurts and shoves the mob beside it", () => {
  const boons = overworld.relics.filter(({ id }) => id === "sextons_spade");
  const mobs = { f: { max_health: 1, defense: 0 }, m: { max_health: 20, defense: 0 } };
  const drawn = battleFrom("B 2 . f .\n. . . m .\n. . . . .", mobs, { setup: { boons } });
  play(drawn, attack(2, 3));
  expect([drawn.dugPits, at(drawn, 3, 2).health]).toEqual([[4], 17]);
});
