import { type Mob, roleOf } from "../files/mobs.ts";
import type { BattleSettings } from "../files/settings.ts";
import type { Wave } from "../files/waves.ts";

/** As much of a battle's content as a draw needs. */
export interface DrawContent {
  readonly mobs: readonly Mob[];
  readonly settings: Pick<BattleSettings, "defaultFaction" | "preferenceLean">;
}

export interface Candidate {
  readonly mob: Mob;
  readonly weight: number;
}

/** A wave as one battle will draw it. */
export interface PlannedWave {
  readonly wave: Wave;
  readonly candidates: readonly Candidate[];
  readonly maxMobs: number;
  readonly modifier: number;
  /** Multiplies damage, on top of `modifier`. */
  readonly ferocity?: number;
  /** A boss wave is marked together with the one before it. */
  readonly alongside: boolean;
}

export interface WaveOptions {
  readonly faction?: string;
  readonly squadPreferences?: readonly string[];
  readonly sizeOffset?: number;
}

/** The mobs of one faction that a wave's random draw may pick. */
export function drawableMobs(content: DrawContent, wave: Wave, faction: string): Mob[] {
  return content.mobs.filter(
    (mob) =>
      (mob.faction ?? content.settings.defaultFaction) === faction &&
      !mob.borrowed &&
      mob.spawn_weight > 0 &&
      wave.allowed_mob_tiers.includes(mob.tier),
  );
}

export function planWave(content: DrawContent, wave: Wave, options: WaveOptions = {}): PlannedWave {
  const { defaultFaction, preferenceLean } = content.settings;
  const { faction = defaultFaction, squadPreferences = [], sizeOffset = 0 } = options;
  const own = drawableMobs(content, wave, faction);
  const mobs = own.length > 0 ? own : drawableMobs(content, wave, defaultFaction);
  const mentions = (mob: Mob) => squadPreferences.filter((role) => role === roleOf(mob)).length;
  return {
    wave,
    candidates: mobs.map((mob) => ({ mob, weight: mob.spawn_weight * (1 + preferenceLean * mentions(mob)) })),
    // An easier difficulty makes a wave smaller, never empty.
    maxMobs: Math.max(wave.max_mobs + sizeOffset, Math.min(wave.max_mobs, 1)),
    modifier: wave.difficulty_modifier,
    alongside: false,
  };
}
