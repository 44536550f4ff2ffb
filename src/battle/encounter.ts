import * as z from "zod";
import { boonSchema } from "../army/boon.ts";
import { type Army, MAX_SQUADS, squadSchema } from "../army/squad.ts";
import { decimal, whole } from "../core/fields.ts";
import { clamp } from "../core/numbers.ts";
import { required } from "../core/required.ts";
import { BATTLE_GENERATORS } from "../maps/battle-map.ts";
import { BIOMES } from "../maps/terrain.ts";
import { type BattleContent, fightingStyleOf, intensitiesOf, waveOf } from "./content.ts";
import { objectiveIdSchema } from "./files/objectives.ts";
import { objectiveFor } from "./objectives/choose.ts";
import { objectiveOf } from "./objectives/rule.ts";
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
  /** Left out, or one that the faction cannot fight: `hold`. */
  objective: objectiveIdSchema.optional(),
  /** The id of the optional goal, if there is one. */
  goal: z.string().optional(),
  /** The share of the land around it that is blighted. */
  blightDepth: decimal(0, 1).optional(),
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
  | "faction"
  | "intensity"
  | "tag"
  | "squadPreferences"
  | "garrisoned"
  | "combatIntensity"
  | "sizeOffset"
  | "objective"
> & { readonly defence?: boolean };

export function encounterWaves(content: BattleContent, opposition: Opposition): PlannedWave[] {
  const { eliteModifier, combatIntensityShare, leaderGrowth } = content.settings;
  const style = fightingStyleOf(content, opposition.faction);
  const intensities = intensitiesOf(content, opposition.faction);
  const {
    id: objective,
    modifier: ofAll,
    extraWaves,
    ferocity,
  } = objectiveOf({ objective: objectiveFor(content, opposition) });
  const ofObjective = ofAll * ((opposition.tag !== "boss" && style?.objectiveModifiers?.[objective]) || 1);
  const row = required(intensities[Math.min(opposition.intensity, intensities.length) - 1], "intensity");
  const elite = opposition.tag === "elite" ? (row.eliteModifier ?? eliteModifier) : 0;
  const difficulty = 1 + (opposition.combatIntensity - 1) * combatIntensityShare;

  function plan(id: string, alongside: boolean): PlannedWave {
    const planned = planWave(content, waveOf(content, id), opposition);
    const modifier = (Math.max(planned.modifier, row.leastModifier) + elite) * difficulty * ofObjective;
    const { wave, candidates, maxMobs } = planned;
    return { wave, candidates, maxMobs, modifier, ferocity: (row.ferocity ?? 1) * ferocity, alongside };
  }

  /** A leader grows evenly, whatever the waves that follow it need. */
  function lead(id: string): PlannedWave {
    const planned = planWave(content, waveOf(content, id), opposition);
    const grown = planned.modifier * (1 + leaderGrowth * (opposition.intensity - 1));
    const { wave, candidates, maxMobs, alongside } = planned;
    const modifier = (grown + elite) * difficulty * ofObjective;
    return { wave, candidates, maxMobs, modifier, ferocity, alongside };
  }

  const extra = extraWaves + (opposition.garrisoned ? 1 : 0);
  const repeats = Array.from({ length: Math.max(0, extra) }, () => row.waves.slice(-1)).flat();
  const ids = [...row.waves.slice(clamp(-extra, 0, row.waves.length - 1)), ...repeats];
  const waves = ids.map((id) => plan(id, false));
  const boss = opposition.tag === "boss" ? style?.bossWave : undefined;
  if (objective === "leader" && boss !== undefined && style?.arena !== undefined) return [lead(boss)];
  if (objective === "leader") return [lead(required(boss ?? style?.leaderWave, "leader")), ...waves];
  return boss === undefined ? waves : [...waves, plan(boss, true)];
}

/** What follows from the enemy's side alone, in a campaign and out of one. */
export function oppositionSetup(
  content: BattleContent,
  opposition: Opposition,
): Pick<BattleSetup, "waves" | "objective" | "drawn"> {
  const objective = objectiveFor(content, opposition);
  const arena = opposition.tag === "boss" ? fightingStyleOf(content, opposition.faction)?.arena : undefined;
  const maps = content.maps.filter(({ id, objectives }) =>
    arena === undefined ? objectives.includes(objective?.id ?? "hold") : id === arena,
  );
  const share = arena === undefined ? content.settings.drawnMapShare : 1;
  return {
    waves: encounterWaves(content, opposition),
    objective,
    drawn: maps.length > 0 ? { maps, share } : undefined,
  };
}

export function encounterSetup(army: Army, content: BattleContent, encounter: Encounter): BattleSetup {
  const choices = content.settings.goals.filter(({ id }) => id === encounter.goal);
  return {
    army,
    content,
    faction: encounter.faction,
    ...oppositionSetup(content, encounter),
    goals: choices.length > 0 ? { choices, share: 1 } : undefined,
    blightDepth: encounter.blightDepth,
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
