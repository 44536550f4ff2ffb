import { type Army, type Squad, squadStats } from "../army/squad.ts";
import { sumBy } from "../core/numbers.ts";
import { abilitiesOf, type BattleContent, mobOf } from "./content.ts";
import { type Encounter, encounterWaves, type Opposition } from "./encounter.ts";
import { type Mob, spawnCost } from "./files/mobs.ts";
import { isHealing } from "./traits/shorthand.ts";
import type { PlannedWave } from "./waves/plan.ts";

// The constants here are a logistic fit to the greedy bot's results in 7,000 random encounters of the base pack.

const EVEN_ODDS = 0.389;
const FULL_MANA_EDGE = 0.35;
const KEEP_EDGE = 0.17;
const SHOVE_EDGE = 0.15;

function fourthRoot(value: number): number {
  return Math.sqrt(Math.sqrt(value));
}

/** What a squad adds to its side. Damage counts three times as much as health. */
export function squadStrength(army: Army, squad: Squad): number {
  const { damage } = squadStats(army, squad);
  return fourthRoot(squad.health * damage * damage * damage);
}

function mobStrength(content: BattleContent, mob: Mob): number {
  const reach = 1 + 0.29 * (mob.attack_range - 1) + 0.22 * mob.movement;
  // A healer spends half its rounds not attacking.
  const busy = abilitiesOf(content, mob).some(isHealing) ? 0.5 : 1;
  return busy * reach * Math.sqrt((mob.max_health + 4 * mob.defense) * Math.max(1, mob.attack_damage));
}

function waveStrength(content: BattleContent, { wave, candidates, maxMobs, modifier }: PlannedWave): number {
  if (wave.specific_mobs.length > 0)
    return modifier * sumBy(wave.specific_mobs, (id) => mobStrength(content, mobOf(content, id)));
  const weights = sumBy(candidates, ({ weight }) => weight);
  const mean = (of: (mob: Mob) => number) =>
    sumBy(candidates, ({ mob, weight }) => of(mob) * weight) / weights;
  const cost = mean(spawnCost);
  const affordable = cost > 0 ? Math.min(maxMobs, wave.spawn_budget / cost) : maxMobs;
  return modifier * Math.max(wave.min_mobs, affordable) * mean((mob) => mobStrength(content, mob));
}

/** The strength of a side that wins half the time. Waves come one after another, so they add up to less than their sum. */
function encounterStrength(content: BattleContent, opposition: Opposition): number {
  const waves = encounterWaves(content, opposition);
  const inTurn = waves.filter(({ alongside }) => !alongside).length;
  return (EVEN_ODDS * sumBy(waves, (planned) => waveStrength(content, planned))) / Math.sqrt(inTurn);
}

function sideStrength(army: Army, { squads, mana, spells, defence }: Encounter): number {
  const magic =
    (mana / Math.max(1, army.maxMana)) * Math.sqrt(spells.length / Math.max(1, army.spells.length));
  const shoves = squads.some((squad) => squadStats(army, squad).shove > 0);
  const edge = (1 + FULL_MANA_EDGE * magic) * (defence ? 1 + KEEP_EDGE : 1) * (shoves ? 1 + SHOVE_EDGE : 1);
  return edge * fourthRoot(squads.length) * sumBy(squads, (squad) => squadStrength(army, squad));
}

/** An estimate of the greedy bot's win rate, without playing. */
export function winChance(army: Army, content: BattleContent, encounter: Encounter): number {
  const strength = sideStrength(army, encounter);
  if (strength === 0) return 0;
  const ratio = encounterStrength(content, encounter) / strength;
  const toTheFourth = ratio * ratio * ratio * ratio;
  return 1 / (1 + toTheFourth * toTheFourth);
}
