import fc from "fast-check";
import * as z from "zod";
import { plainSquad } from "../../src/army/squad.ts";
import { traitFields } from "../../src/army/traits.ts";
import { ROLES } from "../../src/army/units.ts";
import { ENCOUNTER_TAGS, encounterSetup } from "../../src/battle/encounter.ts";
import { OBJECTIVE_IDS } from "../../src/battle/files/objectives.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { BATTLE_GENERATORS } from "../../src/maps/battle-map.ts";
import { BIOMES } from "../../src/maps/terrain.ts";
import { basePack } from "../support/packs.ts";
import { setupOf } from "./drawn-battle.ts";
import { contentOf, mob } from "./test-content.ts";

const { army, battle } = basePack;

const team = fc.array(fc.constantFrom(...ROLES), { minLength: 1, maxLength: 3, size: "max" });

/** Encounters and defences of the base pack. */
export const baseEncounters = fc.record({
  faction: fc.constantFrom(...battle.settings.factions.map(({ id }) => id)),
  intensity: fc.integer({ min: 1, max: 5 }),
  tag: fc.constantFrom(...ENCOUNTER_TAGS),
  squadPreferences: fc.array(fc.constantFrom(...ROLES), { maxLength: 3 }),
  garrisoned: fc.boolean(),
  defence: fc.boolean(),
  objective: fc.constantFrom(...OBJECTIVE_IDS),
  goal: fc.constantFrom(...battle.settings.goals.map(({ id }) => id)),
  blightDepth: fc.constantFrom(0, 1),
  generator: fc.constantFrom(...BATTLE_GENERATORS),
  biome: fc.constantFrom(...BIOMES),
  combatIntensity: fc.constantFrom(0.7, 1, 1.4),
  sizeOffset: fc.integer({ min: -1, max: 1 }),
  squads: team.map((roles) => roles.map((role, index) => plainSquad(army, index + 10, role, 4))),
  mana: fc.nat(army.maxMana),
  spells: fc.subarray(army.spells.map(({ id }) => id)),
});

export const encounters = baseEncounters.map((encounter) => encounterSetup(army, battle, encounter));

export const sieges = team.map((roles) =>
  skirmishSetup(army, battle, skirmishSchema.parse({ siege: true, team: roles, level: 3 })),
);

const ABILITIES = contentOf([]).abilities.map(({ id }) => id);

const oddMob = fc.record({
  max_health: fc.integer({ min: 1, max: 14 }),
  attack_damage: fc.nat(4),
  attack_range: fc.integer({ min: 1, max: 4 }),
  movement: fc.nat(4),
  abilities: fc.subarray(ABILITIES, { maxLength: 4 }),
  loot_table: fc.constant("lottery"),
});

const oddWave = fc.record({
  spawn_budget: fc.constantFrom(0, 20, 40, 400),
  min_mobs: fc.nat(2),
  max_mobs: fc.nat(30),
  allowed_mob_tiers: fc.constant<number[]>([1, 3]),
  spawn_pattern: fc.constantFrom("random", "mixed", "boss"),
});

/** Frail mobs with any mix of effects, in waves from empty to larger than the spawn tiles. */
export const oddBattles = fc
  .tuple(oddMob, oddMob, fc.array(oddWave, { minLength: 1, maxLength: 3 }), fc.boolean())
  .map(([first, second, waves, siege]) =>
    setupOf(contentOf([mob("a", first), mob("b", { ...second, tier: 3 })], waves), { siege }),
  );

const modifierFields = traitFields.modifiers.unwrap().element.shape;
const reactionFields = traitFields.reactions.unwrap().element.shape;
const anyOf = ({ options }: { options: readonly string[] }) => fc.constantFrom(...options);
const maybe = (words: { options: readonly string[] }) => fc.option(anyOf(words), { nil: undefined, freq: 2 });

const oddModifier = fc.record({
  figure: anyOf(modifierFields.figure),
  add: fc.constantFrom(-3, 0, 0.5, 2),
  times: fc.constantFrom(0, 0.5, 1, 3),
  if: maybe(modifierFields.if.unwrap()),
  per: maybe(modifierFields.per.unwrap()),
  reach: anyOf(modifierFields.reach.unwrap()),
});

const oddReaction = fc.record({
  when: anyOf(reactionFields.when),
  effect: anyOf(reactionFields.effect),
  to: anyOf(reactionFields.to.unwrap()),
  if: maybe(reactionFields.if.unwrap()),
  amount: fc.nat(3),
  share: fc.constantFrom(0, 0.5),
  of: anyOf(reactionFields.of.unwrap()),
  status: anyOf(reactionFields.status.unwrap()),
  rounds: fc.constantFrom(1, 3),
  mob: fc.constant(battle.mobs[0]?.mob_id),
  strength: fc.constantFrom(0.25, 1),
});

const oddLists = fc
  .record({ modifiers: fc.array(oddModifier, { maxLength: 4 }), reactions: fc.array(oddReaction) })
  .map((lists) => z.object(traitFields).parse(lists));

/** Encounters in which every mob, and every squad, has any modifiers and reactions that a pack could write. */
export const oddTraits = fc.tuple(baseEncounters, oddLists, oddLists).map(([encounter, ofMobs, ofSquads]) => {
  const ability = (id: string) => ({ id, name: id, description: "", effects: {} });
  const abilities = [...battle.abilities, { ...ability("m"), ...ofMobs }, { ...ability("s"), ...ofSquads }];
  return encounterSetup(
    army,
    { ...battle, abilities },
    { ...encounter, mobAbilities: ["m"], squadAbilities: ["s"] },
  );
});
