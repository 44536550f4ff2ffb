import { bestBy } from "../../core/order.ts";
import { pickWeighted, type Random } from "../../core/random.ts";
import { spawnCost } from "../files/mobs.ts";
import type { Wave } from "../files/waves.ts";
import { type DrawContent, type PlannedWave, planWave, type WaveOptions } from "./plan.ts";

/** Costs such as 0.1 do not add up exactly in floating point. */
const ROUNDING = 1e-9;

export function withinBudget(wave: Wave, cost: number): boolean {
  return cost <= wave.spawn_budget + ROUNDING;
}

export function drawPlannedWave({ wave, candidates, maxMobs }: PlannedWave, random: Random): string[] {
  if (wave.specific_mobs.length > 0) return [...wave.specific_mobs];
  const drawn: string[] = [];
  let spent = 0;
  while (drawn.length < maxMobs) {
    const affordable = candidates.filter(({ mob }) => withinBudget(wave, spent + spawnCost(mob)));
    const next = pickWeighted(random, affordable, ({ weight }) => weight);
    if (!next) break;
    drawn.push(next.mob.mob_id);
    spent += spawnCost(next.mob);
  }
  const cheapest = bestBy(candidates, ({ mob }) => -spawnCost(mob));
  while (cheapest && drawn.length < wave.min_mobs) drawn.push(cheapest.mob.mob_id);
  return drawn;
}

/** The ids of the mobs that a wave brings, in the order that they spawn. */
export function drawWave(content: DrawContent, wave: Wave, random: Random, options?: WaveOptions): string[] {
  return drawPlannedWave(planWave(content, wave, options), random);
}
