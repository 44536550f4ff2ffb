import * as z from "zod";
import { NO_RESOURCES, resourcesSchema } from "../army/resources.ts";
import { statusNameSchema } from "../army/traits.ts";
import { ORTHOGONAL, pointSchema, samePoint } from "../core/grid.ts";
import type { Tile } from "./board.ts";
import type { Profile } from "./profile.ts";

export const countSchema = z.int().min(0);

/** A strike keeps its direction wherever the mob is shoved; a shot or a healing follows its target. */
const intentSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("strike"),
    direction: pointSchema.refine((direction) => ORTHOGONAL.some((step) => samePoint(step, direction))),
  }),
  z.object({ type: z.enum(["shoot", "heal"]), target: countSchema }),
]);

const statusSchema = z.object({
  name: statusNameSchema,
  strength: z.number().min(0).max(1),
  /** How many more rounds it lasts, after this one. */
  extraRounds: countSchema.optional(),
  /** What a poison takes each round. */
  amount: countSchema.optional(),
});

/** Why a mob is there. Only leaders and the ranks belong to their wave; the others just share its modifier. */
export const dutySchema = z.enum(["ranks", "leader", "nest", "summoned"]);

/** What a squad has bought in camp. A drill is worth a level, and has no id. */
export const upgradeSchema = z.object({ kind: z.enum(["unit", "perk", "drill"]), id: z.string() });

export type Upgrade = Readonly<z.infer<typeof upgradeSchema>>;
export type Intent = Readonly<z.infer<typeof intentSchema>>;
export type Duty = z.infer<typeof dutySchema>;
export type Status = Readonly<z.infer<typeof statusSchema>>;

/**
 * How a fighter fares. A field written here is created with its default, saved and restored, and the compiler asks
 * for it in `copyFighter`. Clones share the values, so replace a list or an object and never change it.
 */
export const fighterFieldsSchema = z.object({
  health: countSchema,
  statuses: z.array(statusSchema).readonly().default([]),
  /** What it can do only once in a while, and the round in which it last did. */
  spent: z
    .array(z.object({ what: z.string(), round: countSchema }))
    .readonly()
    .default([]),

  moved: z.boolean().default(false),
  attacked: z.boolean().default(false),
  experience: countSchema.default(0),
  upgrades: z.array(upgradeSchema).readonly().default([]),

  intent: intentSchema.optional(),
  wave: countSchema.default(0),
  loot: resourcesSchema.default(NO_RESOURCES),
  risen: z.boolean().default(false),
  justHealed: z.boolean().default(false),
  duty: dutySchema.default("ranks"),
  inSecondPhase: z.boolean().default(false),
});

export type FighterFields = z.infer<typeof fighterFieldsSchema>;

/** The banner (id 0), a squad (from 1) or a mob. One shape serves all three, which keeps the rules fast. */
export interface Fighter extends FighterFields {
  readonly id: number;
  profile: Profile;
  tile: Tile;
}

const FRESH: FighterFields = fighterFieldsSchema.parse({ health: 0, intent: undefined });

export function createFighter(
  id: number,
  profile: Profile,
  tile: Tile,
  fields?: Partial<FighterFields>,
): Fighter {
  return copyFighter({ id, profile, tile, ...FRESH, health: profile.maxHealth, ...fields });
}

/** Every fighter is built here. Spreading would give copies different shapes, which slows every rule. */
export function copyFighter(fighter: Fighter): Fighter {
  return {
    id: fighter.id,
    profile: fighter.profile,
    tile: fighter.tile,
    health: fighter.health,
    statuses: fighter.statuses,
    spent: fighter.spent,
    moved: fighter.moved,
    attacked: fighter.attacked,
    experience: fighter.experience,
    upgrades: fighter.upgrades,
    intent: fighter.intent,
    wave: fighter.wave,
    loot: fighter.loot,
    risen: fighter.risen,
    justHealed: fighter.justHealed,
    duty: fighter.duty,
    inSecondPhase: fighter.inSecondPhase,
  } satisfies Record<keyof Fighter, unknown>;
}

export function isMob(fighter: Fighter): boolean {
  return fighter.profile.side === "mob";
}

export function areFriends(first: Fighter, second: Fighter): boolean {
  return isMob(first) === isMob(second);
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.health > 0;
}

export function isWounded(fighter: Fighter): boolean {
  return fighter.health * 2 <= fighter.profile.maxHealth;
}

export function isNest({ duty }: Fighter): boolean {
  return duty === "nest";
}

export function belongsToWave({ duty }: { readonly duty?: Duty }): boolean {
  return duty !== "nest" && duty !== "summoned";
}
