import * as z from "zod";
import { type Army, MAX_SQUADS, plainSquad } from "../army/squad.ts";
import { ROLES, roleSchema } from "../army/units.ts";
import { decimal, idSchema, whole } from "../core/fields.ts";
import { BATTLE_GENERATORS } from "../maps/battle-map.ts";
import { BIOMES } from "../maps/terrain.ts";
import { type BattleContent, drawnMapOf, waveOf } from "./content.ts";
import { ENCOUNTER_TAGS, oppositionSetup } from "./encounter.ts";
import { objectiveIdSchema } from "./files/objectives.ts";
import { goalsFor } from "./objectives/choose.ts";
import { scaled } from "./scaled.ts";
import type { BattleSetup, Site } from "./setup.ts";
import { siegeSetup } from "./siege/waves.ts";
import { planWave } from "./waves/plan.ts";

/** A battle outside any campaign, with plain squads, full mana and the spells that are `inSkirmish`. */
export const skirmishSchema = z.object({
  faction: idSchema.optional().describe("Whose mobs are fought. Left out: the default faction."),
  intensity: whole(1, 100).default(1).describe("The threat's intensity."),
  tag: z.enum(ENCOUNTER_TAGS).default("common").describe("The kind of encounter."),
  objective: objectiveIdSchema
    .default("hold")
    .describe("How it is won. A boss in its arena is always a `leader`."),
  blight: decimal(0, 1).default(0).describe("How deep in blight it is fought, from 0 to 1."),
  map: idSchema.optional().describe("Fight on this drawn map."),
  level: whole(1, 21).default(1).describe("The squads' level."),
  team: z
    .array(roleSchema)
    .min(1)
    .max(MAX_SQUADS)
    .default([...ROLES])
    .describe("The role of each squad."),
  health: decimal(0, 1).default(1).describe("The share of their health that the squads start with."),
  siege: z.boolean().default(false).describe("Fight the whole wave file instead, with a camp between waves."),
  endless: z.boolean().default(false).describe("Whether a siege goes on after its last wave, for a score."),
  wave: idSchema.optional().describe("Fight just this wave instead."),
});

export type Skirmish = z.infer<typeof skirmishSchema>;

const EVERY_SITE: readonly Site[] = BATTLE_GENERATORS.flatMap((generator) =>
  BIOMES.map((biome) => ({ generator, biome })),
);

function enemyOf(
  content: BattleContent,
  { wave, siege, endless, intensity, tag, objective }: Skirmish,
  faction: string,
): Pick<BattleSetup, "waves" | "objective" | "drawn" | "goals" | "wavesToWin"> {
  if (wave !== undefined) return { waves: [planWave(content, waveOf(content, wave), { faction })] };
  if (siege) return siegeSetup(content, faction, endless);
  const plain = { squadPreferences: [], garrisoned: false, combatIntensity: 1, sizeOffset: 0 };
  const enemy = oppositionSetup(content, { faction, intensity, tag, objective, ...plain });
  const choices = goalsFor(content, enemy.objective);
  return { ...enemy, goals: choices.length > 0 ? { choices, share: content.settings.goalShare } : undefined };
}

export function skirmishSetup(army: Army, content: BattleContent, skirmish: Skirmish): BattleSetup {
  const faction = skirmish.faction ?? content.settings.defaultFaction;
  return {
    army,
    content,
    faction,
    ...enemyOf(content, skirmish, faction),
    ...(skirmish.map !== undefined && { drawn: { maps: [drawnMapOf(content, skirmish.map)], share: 1 } }),
    blightDepth: skirmish.blight,
    sites: EVERY_SITE,
    squads: skirmish.team.map((role, index) => {
      const squad = plainSquad(army, index + 1, role, skirmish.level);
      return { ...squad, health: scaled(squad.health, skirmish.health) };
    }),
    mana: army.maxMana,
    spells: army.spells.filter(({ inSkirmish = true, borrowed }) => inSkirmish && !borrowed),
    defence: false,
    // A single wave is fought as it would be in the siege, without a round limit.
    siege: skirmish.siege || skirmish.wave !== undefined,
  };
}
