import { canAfford } from "../../army/resources.ts";
import { sumBy } from "../../core/numbers.ts";
import { blightOutlook } from "../blight/outlook.ts";
import { landOf, lostLandOf } from "../blight/stains.ts";
import type { WorldNode } from "../components.ts";
import { enemiesOf, isAlly } from "../diplomacy/relations.ts";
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
  /** The nearest of the defeats, from 0 to 100. At 100 the game is lost. */
  readonly value: number;
  readonly nearer: "blight" | "intensity" | "highThreats";
  /** Stained tiles, the fewest that lose, and all the walkable land. None without blight. */
  readonly blight: { readonly now: number; readonly fatal: number; readonly land: number } | undefined;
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

function doomAt(world: World, intensities: readonly number[], extraIntensity = 0, extraTiles = 0): Doom {
  const { setup } = world;
  const land = world.blight && landOf(world);
  const blight = land
    ? { now: lostLandOf(world) + extraTiles, fatal: Math.ceil(setup.blight.fatalShare * land), land }
    : undefined;
  const limits = doomLimits(setup.config, setup.size);
  const threshold = setup.config.victoryConditions.highIntensityThreshold;
  const intensity = {
    now: sumBy(intensities, (level) => level) + (world.unseen?.intensity ?? 0) + extraIntensity,
    fatal: limits.intensity,
  };
  const highThreats = {
    now: intensities.filter((level) => level >= threshold).length + (world.unseen?.highThreats ?? 0),
    fatal: limits.highThreats,
    threshold,
  };
  const bySum = (FULL * intensity.now) / intensity.fatal;
  const byCount = (FULL * highThreats.now) / highThreats.fatal;
  const byThreats = Math.max(bySum, byCount);
  const byLand = blight ? (FULL * blight.now) / blight.fatal : -1;
  const worstThreats = bySum >= byCount ? "intensity" : "highThreats";
  return {
    value: Math.min(FULL, Math.floor(Math.max(byThreats, byLand))),
    nearer: byLand >= byThreats ? "blight" : worstThreats,
    blight,
    intensity,
    highThreats,
  };
}

/** An ally's threats bring no doom. */
function menacesOf(world: World): WorldNode[] {
  return threatsOf(world).filter(({ owner }) => !isAlly(world, owner));
}

export function doomOf(world: World): Doom {
  return doomAt(
    world,
    menacesOf(world).map(({ intensity }) => intensity),
  );
}

export function isDoomed(doom: Doom): boolean {
  return doom.value === FULL;
}

/** The doom that a turn adds, on average over the next five, if growth and the factions' intents hold. */
export function doomTrend(world: World): number {
  const { setup } = world;
  const { lowest, highest } = setup.rules.factions.newThreatIntensity;
  const grown = menacesOf(world).map((threat) => {
    const { progress, rate } = growthOutlook(world, threat);
    const levels = Math.floor(progress + rate * TREND_TURNS);
    return Math.min(threat.intensity + levels, setup.config.threatGrowth.maxThreatIntensity);
  });
  const spawns = sumBy(enemiesOf(world), ({ id, name, intent, stockpile }) => {
    const canPay = factionTypeOf(setup, name).threatTypes.some(({ cost }) => canAfford(stockpile, cost));
    return canPay && (intent === "expand" || intent === "fortify")
      ? spawnChance(world, id, intent) * TREND_TURNS
      : 0;
  });
  const spawned = spawns * cappedIntensity(world, (lowest + highest) / 2 + escalationOf(world));
  const stained = TREND_TURNS * sumBy(blightOutlook({ ...world, heldBack: [] }), ({ next }) => next.length);
  return (doomAt(world, grown, spawned, stained).value - doomOf(world).value) / TREND_TURNS;
}
