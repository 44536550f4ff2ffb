import * as z from "zod";
import { type Role, roleSchema } from "../../army/units.ts";
import {
  artName,
  catalogue,
  colourSchema,
  decimal,
  idSchema,
  ref,
  softRef,
  whole,
} from "../../core/fields.ts";

const figureSchema = z.object({
  head: artName("head").describe("The game-icons name of its head."),
  weapon: artName("weapon")
    .optional()
    .describe("The game-icons name of what it holds. Left out: one for its role. Beasts hold none."),
  skin: colourSchema.describe("The colour of its head."),
  cloak: colourSchema.describe("The colour of its body."),
});

const secondPhaseSchema = z.object({
  name: z.string().describe("Shown to the player as it begins."),
  description: z.string().default("").describe("What the player is told that changes."),
  abilities: z.array(ref("abilities")).max(20).describe("In place of those that it had."),
});

const mobSchema = z.object({
  mob_id: idSchema.describe("How waves name this mob."),
  display_name: z.string().default("Unknown").describe("Shown to the player."),
  faction: softRef("factions")
    .optional()
    .describe("Whose encounters draw it. Left out: the default faction."),
  role: roleSchema
    .optional()
    .describe("What an encounter's `squadPreferences` take it for. Left out: melee at range 1, else ranged."),
  max_health: whole(1, 100_000).default(10).describe("Health, before the wave's modifier."),
  movement: whole(0, 20).default(1).describe("Steps a round."),
  attack_damage: whole(0, 10_000).default(5).describe("Damage, before the wave's modifier."),
  attack_range: whole(1, 20).default(1).describe("1 strikes in a direction; more shoots at a target."),
  defense: whole(0, 1000).default(0).describe("Taken off each blow that is not piercing."),
  spawn_weight: decimal(0, 1_000_000)
    .default(10)
    .describe("Its chance in a draw, and its cost unless it has a `spawn_cost`. At 0 it is never drawn."),
  spawn_cost: decimal(0, 1_000_000).optional().describe("What it takes from a wave's budget."),
  tier: whole(0, 100)
    .default(1)
    .describe("Which waves may draw it, and the experience that killing it gives."),
  abilities: z.array(ref("abilities")).max(20).default([]).describe("What it can do."),
  spread: whole(0, 77).optional().describe("Tiles of creep that it spreads a round."),
  second_phase: secondPhaseSchema.optional().describe("What it becomes at half health."),
  loot_table: ref("lootTables", z.string().trim().max(100))
    .default("")
    .describe("What it carries; empty for nothing."),
  sprite_path: z.string().default("").describe("Its picture; `res://` is the pack's root."),
  figure: figureSchema.optional().describe("Built-in art, for when it has no picture."),
});

export const mobsFileSchema = catalogue(
  { name: "mobs", noun: "mob", idField: "mob_id" },
  z.array(mobSchema).max(1000),
).describe("Every kind of mob.");

/** A borrowed mob came from the base pack because a wave names it. It joins no random draw. */
export type Mob = z.infer<typeof mobSchema> & { borrowed?: boolean };

export function spawnCost(mob: Mob): number {
  return mob.spawn_cost ?? mob.spawn_weight;
}

export function roleOf(mob: Mob): Role {
  return mob.role ?? (mob.attack_range > 1 ? "ranged" : "melee");
}
