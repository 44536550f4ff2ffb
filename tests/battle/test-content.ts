import type * as z from "zod";
import { spellsFileSchema } from "../../src/army/spells.ts";
import type { Army } from "../../src/army/squad.ts";
import type { BattleContent } from "../../src/battle/content.ts";
import { mobsFileSchema } from "../../src/battle/files/mobs.ts";
import { battleFileSchema } from "../../src/battle/files/settings.ts";
import { wavesFileSchema } from "../../src/battle/files/waves.ts";

// Rule tests have numbers of their own, so that rebalancing the base pack breaks none of them.

type MobEntry = z.input<typeof mobsFileSchema>[number];
type WaveEntry = Partial<z.input<typeof wavesFileSchema>[number]>;

const traits = { movement: 3, defense: 0, minRange: 1, shove: 0, piercing: false, splash: false };

/** Melee has 30 health and 9 damage, ranged 21 and 9, magic 21 and 6. */
export const army: Army = {
  roles: {
    melee: { ...traits, squadName: "Blades", plainUnit: "blade", defense: 2, maxRange: 1, shove: 1 },
    ranged: { ...traits, squadName: "Bows", plainUnit: "bow", minRange: 2, maxRange: 4 },
    magic: { ...traits, squadName: "Wands", plainUnit: "wand", maxRange: 3, piercing: true, splash: true },
  },
  levels: { experience: [10, 25], health: 4, damage: 1 },
  units: [
    { id: "blade", name: "Blade", role: "melee", health: 10, damage: 3, price: 1 },
    { id: "bow", name: "Bow", role: "ranged", health: 7, damage: 3, price: 1 },
    { id: "wand", name: "Wand", role: "magic", health: 7, damage: 2, price: 1 },
  ],
  ...spellsFileSchema.parse({
    maxMana: 30,
    spells: [
      { id: "spark", name: "Spark", mana: 5, target: "mob", damage: 6 },
      { id: "gust", name: "Gust", mana: 8, target: "mob", shove: 1 },
      { id: "ward", name: "Ward", mana: 12, target: "friend", ward: true },
      { id: "fireball", name: "Fireball", mana: 15, target: "tile", area: "plus", damage: 8 },
    ],
  }),
};

const EFFECTS = {
  scratch: { partingBlow: 0.5 },
  guard: { guard: 2 },
  hex: { piercing: true, weaken: 0.5 },
  heal: { heal: 1 },
  rally: { rally: 3 },
  drain: { drain: 0.5 },
  rise: { rise: 0.5 },
  burst: { burst: 0.5 },
  enrage: { enrage: 5 },
  pack: { pack: 2 },
  entrench: { entrench: 3 },
  steadfast: { steadfast: true },
  hunt: { hunt: true },
};

/** A mob that stands still, with 20 health, 6 damage and 5 gold. */
export function mob(mob_id: string, more: Partial<MobEntry> = {}): MobEntry {
  return { mob_id, max_health: 20, attack_damage: 6, movement: 0, loot_table: "purse", ...more };
}

/** Waves are named w1, w2 and on, and numbered in order, unless they say otherwise. */
export function contentOf(mobs: MobEntry[], waves: WaveEntry[] = [{}]): BattleContent {
  const named = wavesFileSchema.parse(
    waves.map((wave, index) => ({ wave_id: `w${index + 1}`, wave_number: index + 1, ...wave })),
  );
  return {
    mobs: mobsFileSchema.parse(mobs),
    waves: named,
    abilities: Object.entries(EFFECTS).map(([id, effects]) => ({ id, name: id, description: "", effects })),
    lootTables: [
      { id: "purse", drops: [{ resource: "gold", chance: 1, least: 5, most: 5 }] },
      { id: "lottery", drops: [{ resource: "gold", chance: 1, least: 1, most: 10_000 }] },
    ],
    maps: [],
    settings: battleFileSchema.parse({
      defaultFaction: "Imps",
      factions: [],
      intensities: [{ waves: named.map(({ wave_id }) => wave_id), leastModifier: 0 }],
      eliteModifier: 0.2,
      combatIntensityShare: 0.25,
      preferenceLean: 1,
      bannerHealth: 30,
      keepHealth: 50,
      roundsPerWave: 4,
      markRound: 3,
      markMobsLeft: 1,
      coverDefense: 2,
      collisionDamage: 4,
      arrivalDamage: 4,
      pitTier: 2,
      untouchedBonus: 0.5,
      camp: {
        healPrice: 2,
        healAmount: 10,
        repairPrice: 2,
        repairAmount: 10,
        manaPrice: 2,
        manaAmount: 10,
        levelPrice: 3,
      },
    }),
  };
}
