import { canAfford } from "../../army/resources.ts";
import { sumBy } from "../../core/numbers.ts";
import { cappedIntensity } from "../entities.ts";
import type { OverworldConfigFile } from "../files/overworld-config.ts";
import type { SizeRules } from "../files/world-rules.ts";
import { factionTypeOf } from "../setup.ts";
import { threatsOf, type World } from "../world.ts";
import { escalationOf } from "./escalation.ts";
import { growthOutlook } from "./growth.ts";
import { spawnChance } from "./territory.ts";

const FULL = 100;
const TREND_TURNS = 5;

export interface Doom {
  /** The nearer of the two defeats, from 0 to 100. At 100 the game is lost. */
  readonly value: number;
  readonly nearer: "intensity" | "highThreats";
  /** The threats' summed intensity, and the least sum that loses. */
  readonly intensity: { readonly now: number; readonly fatal: number };
  /** How many threats are at `threshold` or above, and how many lose. */
  readonly highThreats: { readonly now: number; readonly fatal: number; readonly threshold: number };
}

/** The least summed intensity, and the fewest high threats, that lose the game. */
export function doomLimits({ victoryConditions }: OverworldConfigFile, { doomScale }: SizeRules) {
  return {
    intensity: Math.floor(victoryConditions.maxThreatInfluence * doomScale) + 1,
    highThreats: Math.max(1, Math.round(victoryConditions.maxHighIntensityThreats * doomScale)),
  };
}

function doomAt({ setup }: World, intensities: readonly number[], extraIntensity = 0): Doom {
  const limits = doomLimits(setup.config, setup.size);
  const threshold = setup.config.victoryConditions.highIntensityThreshold;
  const intensity = {
    now: sumBy(intensities, (level) => level) + extraIntensity,
    fatal: limits.intensity,
  };
  const highThreats = {
    now: intensities.filter((level) => level >= threshold).length,
    fatal: limits.highThreats,
    threshold,
  };
  const bySum = (FULL * intensity.now) / intensity.fatal;
  const byCount = (FULL * highThreats.now) / highThreats.fatal;
  return {
    value: Math.min(FULL, Math.floor(Math.max(bySum, byCount))),
    nearer: bySum >= byCount ? "intensity" : "highThreats",
    intensity,
    highThreats,
  };
}

export function doomOf(world: World): Doom {
  return doomAt(
    world,
    threatsOf(world).map(({ intensity }) => intensity),
  );
}

export function isDoomed(doom: Doom): boolean {
  return doom.value === FULL;
}

/** The doom that a turn adds, on average over the next five, if growth and the factions' intents hold. */
export function doomTrend(world: World): number {
  const { setup } = world;
  const { lowest, highest } = setup.rules.factions.newThreatIntensity;
  const grown = threatsOf(world).map((threat) => {
    const { progress, rate } = growthOutlook(world, threat);
    const levels = Math.floor(progress + rate * TREND_TURNS);
    return Math.min(threat.intensity + levels, setup.config.threatGrowth.maxThreatIntensity);
  });
  const spawns = sumBy(world.factions, ({ id, name, intent, stockpile }) => {
    const canPay = factionTypeOf(setup, name).threatTypes.some(({ cost }) => canAfford(stockpile, cost));
    return canPay && (intent === "expand" || intent === "fortify")
      ? spawnChance(world, id, intent) * TREND_TURNS
      : 0;
  });
  return (
    (doomAt(world, grown, spawns * cappedIntensity(world, (lowest + highest) / 2 + escalationOf(world)))
      .value -
      doomOf(world).value) /
    TREND_TURNS
  );
}
