import * as z from "zod";
import { catalogue, decimal, idSchema, ref, softRef, whole } from "../../core/fields.ts";

const MAX_WAVE_MOBS = 200;

const sideSchema = z.enum(["anywhere", "near", "far"]);

const spawnSchema = z.object({
  melee: sideSchema.optional().describe("Where its melee mobs come, in place of what `spawn_pattern` says."),
  others: sideSchema.optional().describe("The same for its ranged and magic mobs."),
  spacing: z.enum(["together", "apart"]).optional().describe("In one knot, or from every side."),
  per_round: whole(1, MAX_WAVE_MOBS).optional().describe("At most this many come in a round."),
  next_in_round: whole(1, 100).optional().describe("For the wave after it, in place of `markRound`."),
  next_at_mobs_left: whole(0, 200).optional().describe("For the wave after it, in place of `markMobsLeft`."),
});

const waveSchema = z.object({
  wave_id: idSchema.describe("How other files name this wave."),
  wave_number: whole(0, 1_000_000).describe("Its place in the siege. Numbers may jump, but not repeat."),
  display_name: z.string().default("").describe("Shown to the player. Left out: its id."),
  faction: softRef("factions").optional().describe("Whose wave it is. Left out: any faction's."),
  spawn_budget: decimal(0, 1_000_000_000).default(10).describe("What the mobs drawn may cost in all."),
  min_mobs: whole(0, MAX_WAVE_MOBS).default(1).describe("A shorter draw is filled with the cheapest mob."),
  max_mobs: whole(0, MAX_WAVE_MOBS).default(3).describe("The draw stops at this many."),
  allowed_mob_tiers: z.array(whole(0, 100)).max(101).default([1]).describe("The tiers that it draws from."),
  specific_mobs: z
    .array(ref("mobs"))
    .max(MAX_WAVE_MOBS)
    .default([])
    .describe("Exactly these mobs instead of a draw, whatever the limits."),
  spawn_pattern: z
    .enum(["random", "mixed", "boss"])
    .default("random")
    .describe("`random`: any spawn tile. `mixed`: melee near, the others far. `boss`: the farthest."),
  spawn: spawnSchema.optional().describe("A pattern and timing of its own."),
  difficulty_modifier: decimal(0, 100).default(1).describe("Multiplies its mobs' health and damage."),
  in_siege: z
    .boolean()
    .default(true)
    .describe("False keeps it out of the siege, for a wave that only encounters use."),
});

export const wavesFileSchema = catalogue(
  { name: "waves", noun: "wave", idField: "wave_id" },
  z.array(waveSchema).max(1000),
).describe("Every wave.");

/** A borrowed wave came from the base pack because `battle.json` names it. It is no part of the siege. */
export type Wave = z.infer<typeof waveSchema> & { borrowed?: boolean };

export function waveName(wave: Wave): string {
  return wave.display_name || wave.wave_id;
}
