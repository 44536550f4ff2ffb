import { bestBy } from "../../core/order.ts";
import type { Problem } from "../../core/problem.ts";
import { type BattleContent, factionOf, isSentBy, siegeWaves } from "../content.ts";
import { type Mob, spawnCost } from "../files/mobs.ts";
import type { Wave } from "../files/waves.ts";
import { drawableMobs } from "../waves/plan.ts";
import { reviewFilling, reviewSize } from "./budget.ts";

function cheapestOf(mobs: readonly Mob[]): Mob | undefined {
  return bestBy(mobs, (mob) => -spawnCost(mob));
}

/** A threat fills its waves with its own faction's mobs, at their prices. */
function* reviewOtherFactions(content: BattleContent, wave: Wave): Generator<Problem> {
  const factions = new Set(content.mobs.map((mob) => factionOf(content, mob)));
  factions.delete(wave.faction ?? content.settings.defaultFaction);
  for (const faction of factions) {
    const mobs = drawableMobs(content, wave, faction);
    const cheapest = cheapestOf(mobs);
    if (cheapest && isSentBy(content, faction, wave)) yield* reviewFilling(wave, mobs, cheapest);
  }
}

export function* reviewWave(content: BattleContent, wave: Wave): Generator<Problem> {
  const earlier = siegeWaves(content).find((other) => other.wave_number === wave.wave_number);
  if (wave.in_siege && !wave.borrowed && earlier && earlier !== wave) {
    yield {
      severity: "error",
      path: ["wave_number"],
      message: `"${wave.wave_id}" and "${earlier.wave_id}" are both wave number ${wave.wave_number}. Give each its own.`,
    };
  }
  if (wave.specific_mobs.length > 0) return;
  const sends = wave.faction !== undefined && drawableMobs(content, wave, wave.faction).length > 0;
  const faction = (sends && wave.faction) || content.settings.defaultFaction;
  const mobs = drawableMobs(content, wave, faction);
  const cheapest = cheapestOf(mobs);
  if (cheapest) {
    yield* reviewSize(wave, cheapest);
    yield* reviewFilling(wave, mobs, cheapest);
    yield* reviewOtherFactions(content, wave);
    return;
  }
  const fits = (mob: Mob) =>
    !mob.borrowed && factionOf(content, mob) === faction && wave.allowed_mob_tiers.includes(mob.tier);
  const tiers = `[${wave.allowed_mob_tiers.join(", ")}]`;
  const cause = content.mobs.some(fits)
    ? `every mob of ${faction} in tiers ${tiers} has a \`spawn_weight\` of 0. Give one a weight`
    : `no mob of ${faction} is in tiers ${tiers}. Allow another tier, add such a mob`;
  yield {
    severity: "error",
    path: ["allowed_mob_tiers"],
    message: `"${wave.wave_id}" has nothing to draw: ${cause}, or list \`specific_mobs\`.`,
  };
}
