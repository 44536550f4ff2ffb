import { type Army, type Squad, squadStats } from "../army/squad.ts";
import { sumBy } from "../core/numbers.ts";
import { AbilityWorth } from "./ability-worth.ts";
import { type BattleContent, mobOf } from "./content.ts";
import { type Encounter, encounterWaves } from "./encounter.ts";
import { type Mob, spawnCost } from "./files/mobs.ts";
import { STRENGTH_FIT } from "./strength-fit.ts";
import type { PlannedWave } from "./waves/plan.ts";

type Fit = typeof STRENGTH_FIT;

/** To the nearest 256th of a power of 0 or more. By square roots, which unlike `**` are the same in every engine. */
function power(base: number, exponent: number): number {
  let result = 1;
  const steps = Math.round(exponent * 256);
  for (let whole = steps >> 8; whole > 0; whole--) result *= base;
  let root = base;
  for (let rest = steps & 255; rest > 0; rest = (rest << 1) & 255) {
    root = Math.sqrt(root);
    if (rest & 128) result *= root;
  }
  return result;
}

/** What a squad's numbers add to its side. Damage counts three times as much as health. */
export function squadStrength(army: Army, squad: Squad): number {
  const { damage } = squadStats(army, squad);
  return Math.sqrt(Math.sqrt(squad.health * damage * damage * damage));
}

function waveStrength(
  content: BattleContent,
  planned: PlannedWave,
  strengthOf: (mob: Mob) => number,
): number {
  const { wave, candidates, maxMobs, modifier } = planned;
  if (wave.specific_mobs.length > 0)
    return modifier * sumBy(wave.specific_mobs, (id) => strengthOf(mobOf(content, id)));
  const weights = sumBy(candidates, ({ weight }) => weight);
  if (weights === 0) return 0;
  const mean = (of: (mob: Mob) => number) =>
    sumBy(candidates, ({ mob, weight }) => of(mob) * weight) / weights;
  const cost = mean(spawnCost);
  const affordable = cost > 0 ? Math.min(maxMobs, wave.spawn_budget / cost) : maxMobs;
  return modifier * Math.max(wave.min_mobs, affordable) * mean(strengthOf);
}

/** Weighs the two sides of encounters with one pack's content. */
export class Scales {
  readonly #army: Army;
  readonly #content: BattleContent;
  readonly #fit: Fit;
  readonly #worth: AbilityWorth;
  readonly #oppositions = new Map<string, number>();

  constructor(
    army: Army,
    content: BattleContent,
    fit = STRENGTH_FIT,
    worth = new AbilityWorth(army, content),
  ) {
    this.#army = army;
    this.#content = content;
    this.#fit = fit;
    this.#worth = worth;
  }

  winChance(encounter: Encounter): number {
    const strength = this.#sideStrength(encounter);
    if (strength === 0) return 0;
    const { faction, intensity, tag, squadPreferences, garrisoned, combatIntensity, sizeOffset } = encounter;
    const key = `${faction} ${intensity} ${tag} ${squadPreferences} ${garrisoned} ${combatIntensity} ${sizeOffset} ${encounter.mobAbilities} ${encounter.objective} ${encounter.defence}`;
    let opposition = this.#oppositions.get(key);
    if (opposition === undefined) {
      opposition = this.#oppositionStrength(encounter);
      this.#oppositions.set(key, opposition);
    }
    return 1 / (1 + power(opposition / strength, this.#fit.steepness));
  }

  #mobStrength(mob: Mob, abilities: Encounter["mobAbilities"]): number {
    const fit = this.#fit;
    const reach = 1 + fit.range * (mob.attack_range - 1) + fit.movement * mob.movement;
    const numbers = Math.sqrt((mob.max_health + fit.defense * mob.defense) * Math.max(1, mob.attack_damage));
    return reach * numbers * power(this.#worth.ofMob(mob, abilities), fit.mobAbilities);
  }

  /** The strength of a side that wins half the time. Waves come one after another, so they add up to less than their sum. */
  #oppositionStrength(encounter: Encounter): number {
    const [fit, content] = [this.#fit, this.#content];
    const waves = encounterWaves(content, encounter);
    const total = sumBy(
      waves,
      (planned) =>
        (planned.alongside ? fit.alongside : 1) *
        waveStrength(content, planned, (mob) => this.#mobStrength(mob, encounter.mobAbilities)),
    );
    return (fit.evenOdds * total) / power(waves.filter(({ alongside }) => !alongside).length, fit.waves);
  }

  #sideStrength({ squads, mana, spells, defence, squadAbilities }: Encounter): number {
    const [fit, army, worth] = [this.#fit, this.#army, this.#worth];
    const magic =
      (mana / Math.max(1, army.maxMana)) * Math.sqrt(spells.length / Math.max(1, army.spells.length));
    const edge =
      (1 + fit.mana * magic) *
      (defence ? fit.keep : 1) *
      power(worth.ofSquadAbilities(squadAbilities), fit.squadAbilities);
    const total = sumBy(
      squads,
      (squad) => squadStrength(army, squad) * power(worth.ofSquad(squad), fit.squadTraits),
    );
    return edge * power(squads.length, fit.squads) * total;
  }
}

const SCALES = new WeakMap<BattleContent, WeakMap<Army, Scales>>();

/** An estimate of the greedy bot's win rate, without playing the encounter. */
export function winChance(army: Army, content: BattleContent, encounter: Encounter): number {
  let scales = SCALES.get(content)?.get(army);
  if (!scales) {
    scales = new Scales(army, content);
    SCALES.set(content, (SCALES.get(content) ?? new WeakMap()).set(army, scales));
  }
  return scales.winChance(encounter);
}
