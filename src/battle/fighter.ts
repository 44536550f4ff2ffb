import { NO_RESOURCES, type Resources } from "../army/resources.ts";
import type { Point } from "../core/grid.ts";
import type { Tile } from "./board.ts";
import type { Profile } from "./profile.ts";

/** A strike keeps its direction wherever the mob is shoved; a shot or a healing follows its target. */
export type Intent =
  | { readonly type: "strike"; readonly direction: Point }
  | { readonly type: "shoot" | "heal"; readonly target: number };

/** The banner (id 0), a squad (from 1) or a mob. One shape serves all three, which keeps the rules fast. */
export interface Fighter {
  readonly id: number;
  profile: Profile;
  tile: Tile;
  health: number;
  warded: boolean;

  moved: boolean;
  attacked: boolean;
  /** The share of its damage that a squad has lost for this round. */
  weakened: number;
  experience: number;

  intent: Intent | undefined;
  wave: number;
  loot: Resources;
  risen: boolean;
  justHealed: boolean;
}

export function createFighter(id: number, profile: Profile, tile: Tile): Fighter {
  return {
    id,
    profile,
    tile,
    health: profile.maxHealth,
    warded: false,
    moved: false,
    attacked: false,
    weakened: 0,
    experience: 0,
    intent: undefined,
    wave: 0,
    loot: NO_RESOURCES,
    risen: false,
    justHealed: false,
  };
}

export function copyFighter(fighter: Fighter): Fighter {
  return { ...fighter };
}

export function isMob(fighter: Fighter): boolean {
  return fighter.profile.side === "mob";
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.health > 0;
}

export function isWounded(fighter: Fighter): boolean {
  return fighter.health * 2 <= fighter.profile.maxHealth;
}
