import * as z from "zod";
import { boonSchema } from "../army/boon.ts";
import { type Army, MAX_SQUADS, squadSchema } from "../army/squad.ts";
import { decimal, whole } from "../core/fields.ts";
import { required } from "../core/required.ts";
import { BATTLE_GENERATORS } from "../maps/battle-map.ts";
import { BIOMES } from "../maps/terrain.ts";
import { type BattleContent, waveOf } from "./content.ts";
import type { BattleSetup } from "./setup.ts";
import { type PlannedWave, planWave } from "./waves/plan.ts";

export const ENCOUNTER_TAGS = ["common", "elite", "boss"] as const;

export type EncounterTag = (typeof ENCOUNTER_TAGS)[number];

export const encounterSchema = z.object({
  faction: z.string(),
  intensity: z.int().min(1),
  tag: z.enum(ENCOUNTER_TAGS),
  squadPreferences: z.array(z.string()),
  /** The faction has a garrison here, which adds a wave. */
  garrisoned: z.boolean(),
  /** The squads defend a keep rather than a banner. */
  defence: z.boolean(),
  generator: z.enum(BATTLE_GENERATORS),
  biome: z.enum(BIOMES),
  combatIntensity: decimal(0, 1000),
  sizeOffset: whole(-1000, 1000),
  squads: z.array(squadSchema).min(1).max(MAX_SQUADS),
  mana: z.int().min(0),
  /** Ids of the spells known. None when no commander is there. */
  spells: z.array(z.string()),
  /** Ids from `abilities.json` that every mob, or every squad, has on top of its own. */
  mobAbilities: z.array(z.string()).optional(),
  squadAbilities: z.array(z.string()).optional(),
  /** The army's relics, and its commander's trait. */
  boons: z.array(boonSchema).optional(),
});

export type Encounter = z.infer<typeof encounterSchema>;

/** The enemy's side of an encounter. */
export type Opposition = Pick<
  Encounter,
  "faction" | "intensity" | "tag" | "squadPreferences" | "garrisoned" | "combatIntensity" | "sizeOffset"
>;

function bossWaveOf({ settings }: BattleContent, faction: string): string | undefined {
  const named = (id: string) => settings.factions.find((entry) => entry.id === id);
  return (named(faction) ?? named(settings.defaultFaction))?.bossWave;
}

export function encounterWaves(content: BattleContent, opposition: Opposition): PlannedWave[] {
  const { intensities, eliteModifier, combatIntensityShare } = content.settings;
  const row = required(intensities[Math.min(opposition.intensity, intensities.length) - 1], "intensity");
  const elite = opposition.tag === "elite" ? (row.eliteModifier ?? eliteModifier) : 0;
  const difficulty = 1 + (opposition.combatIntensity - 1) * combatIntensityShare;

  function plan(id: string, alongside: boolean): PlannedWave {
    const planned = planWave(content, waveOf(content, id), opposition);
    const modifier = (Math.max(planned.modifier, row.leastModifier) + elite) * difficulty;
    return { ...planned, modifier, alongside };
  }

  const garrison = opposition.garrisoned ? row.waves.slice(-1) : [];
  const waves = [...row.waves, ...garrison].map((id) => plan(id, false));
  const boss = opposition.tag === "boss" ? bossWaveOf(content, opposition.faction) : undefined;
  return boss === undefined ? waves : [...waves, plan(boss, true)];
}

export function encounterSetup(army: Army, content: BattleContent, encounter: Encounter): BattleSetup {
  return {
    army,
    content,
    faction: encounter.faction,
    waves: encounterWaves(content, encounter),
    sites: [{ generator: encounter.generator, biome: encounter.biome }],
    squads: encounter.squads,
    mana: encounter.mana,
    spells: army.spells.filter((spell) => encounter.spells.includes(spell.id)),
    mobAbilities: encounter.mobAbilities,
    squadAbilities: encounter.squadAbilities,
    boons: encounter.boons,
    defence: encounter.defence,
    siege: false,
  };
}
