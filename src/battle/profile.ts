import { type Army, type Squad, squadStats } from "../army/squad.ts";
import type { Role } from "../army/units.ts";
import { abilitiesOf, type BattleContent } from "./content.ts";
import type { Side } from "./events.ts";
import { combinedEffects, type Effects, NO_EFFECTS } from "./files/abilities.ts";
import { type Mob, roleOf } from "./files/mobs.ts";
import { scaled } from "./scaled.ts";
import type { BattleSetup } from "./setup.ts";

/** What a fighter is, as opposed to how it fares. Every profile lists its fields in the same order, for speed. */
export interface Profile {
  readonly side: Side;
  /** A mob's `mob_id`, a squad's role, or "banner" or "keep". */
  readonly kind: string;
  readonly name: string;
  readonly role: Role;
  /** A squad's level or a mob's tier. */
  readonly rank: number;
  readonly maxHealth: number;
  readonly damage: number;
  readonly defense: number;
  readonly movement: number;
  readonly minRange: number;
  readonly maxRange: number;
  readonly shove: number;
  readonly piercing: boolean;
  readonly splash: boolean;
  readonly effects: Effects;
}

export function bannerProfile({ content: { settings }, defence }: BattleSetup): Profile {
  return {
    side: "banner",
    kind: defence ? "keep" : "banner",
    name: defence ? "Keep" : "Banner",
    role: "melee",
    rank: 0,
    maxHealth: defence ? settings.keepHealth : settings.bannerHealth,
    damage: 0,
    defense: 0,
    movement: 0,
    minRange: 0,
    maxRange: 0,
    shove: 0,
    piercing: false,
    splash: false,
    effects: NO_EFFECTS,
  };
}

export function squadProfile(army: Army, squad: Squad, experience: number): Profile {
  const stats = squadStats(army, { units: squad.units, experience });
  return {
    side: "squad",
    kind: stats.role,
    name: squad.name,
    role: stats.role,
    rank: stats.level,
    maxHealth: stats.maxHealth,
    damage: stats.damage,
    defense: stats.defense,
    movement: stats.movement,
    minRange: stats.minRange,
    maxRange: stats.maxRange,
    shove: stats.shove,
    piercing: stats.piercing,
    splash: stats.splash,
    effects: NO_EFFECTS,
  };
}

export function mobProfile(content: BattleContent, mob: Mob, modifier: number): Profile {
  const effects = combinedEffects(abilitiesOf(content, mob));
  return {
    side: "mob",
    kind: mob.mob_id,
    name: mob.display_name,
    role: roleOf(mob),
    rank: mob.tier,
    maxHealth: scaled(mob.max_health, modifier),
    damage: scaled(mob.attack_damage, modifier),
    defense: mob.defense,
    movement: mob.movement,
    minRange: 1,
    maxRange: mob.attack_range,
    shove: 0,
    piercing: effects.piercing,
    splash: false,
    effects,
  };
}
