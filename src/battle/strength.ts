import { type Army, type Squad, squadStats } from "../army/squad.ts";
import { sumBy } from "../core/numbers.ts";
import { type BattleContent, mobOf } from "./content.ts";
import { type Encounter, encounterWaves, type Opposition } from "./encounter.ts";
import { type Mob, spawnCost } from "./files/mobs.ts";
import type { PlannedWave } from "./waves/plan.ts";

/** How much a squad adds to its side. A level 1 mixed team has about 42. */
export function squadStrength(army: Army, squad: Squad): number {
  return Math.sqrt(squad.health * squadStats(army, squad).damage);
}

function mobStrength(mob: Mob): number {
  return Math.sqrt((mob.max_health + 2 * mob.defense) * mob.attack_damage);
}

function waveStrength(content: BattleContent, { wave, candidates, maxMobs, modifier }: PlannedWave): number {
  if (wave.specific_mobs.length > 0)
    return modifier * sumBy(wave.specific_mobs, (id) => mobStrength(mobOf(content, id)));
  const weights = sumBy(candidates, ({ weight }) => weight);
  const mean = (of: (mob: Mob) => number) =>
    sumBy(candidates, ({ mob, weight }) => of(mob) * weight) / weights;
  const size = Math.max(wave.min_mobs, Math.min(maxMobs, wave.spawn_budget / mean(spawnCost)));
  return modifier * size * mean(mobStrength);
}

/** The summed `squadStrength` that wins about half the time. */
export function encounterStrength(content: BattleContent, opposition: Opposition): number {
  return 0.2 * sumBy(encounterWaves(content, opposition), (planned) => waveStrength(content, planned));
}

/** An estimate of the greedy bot's win rate, without playing. */
export function winChance(army: Army, content: BattleContent, encounter: Encounter): number {
  const ratio =
    sumBy(encounter.squads, (squad) => squadStrength(army, squad)) / encounterStrength(content, encounter);
  const squared = ratio * ratio;
  const odds = squared * squared * squared * squared;
  return odds / (1 + odds);
}
