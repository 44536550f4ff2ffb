import type { Boon } from "../army/boon.ts";
import {
  type Army,
  MAX_SQUAD_UNITS,
  type Squad,
  type SquadStats,
  spellOf,
  squadStats,
} from "../army/squad.ts";
import { sumBy } from "../core/numbers.ts";
import { remembered } from "../core/remembered.ts";
import { AbilityWorth } from "./ability-worth.ts";
import type { BattleContent } from "./content.ts";
import type { Encounter } from "./encounter.ts";
import { type Enemy, OppositionStrength } from "./opposition-strength.ts";
import { power } from "./power.ts";
import { STRENGTH_FIT } from "./strength-fit.ts";

type Fit = typeof STRENGTH_FIT;

type Side = Pick<Encounter, "squads" | "mana" | "spells" | "defence" | "squadAbilities" | "boons">;

/** Weighs the two sides of encounters with one pack's content. */
export class Scales {
  readonly #army: Army;
  readonly #fit: Fit;
  readonly #worth: AbilityWorth;
  readonly #opposition: OppositionStrength;

  constructor(
    army: Army,
    content: BattleContent,
    fit = STRENGTH_FIT,
    worth = new AbilityWorth(army, content),
  ) {
    this.#army = army;
    this.#fit = fit;
    this.#worth = worth;
    this.#opposition = new OppositionStrength(content, fit, worth);
  }

  winChance(encounter: Encounter): number {
    return this.chancesOf(encounter)(encounter);
  }

  /** Gives one side's chance against any enemy. */
  chancesOf(side: Side): (enemy: Enemy) => number {
    const strength = this.#sideStrength(side);
    return (enemy) => {
      if (strength === 0) return 0;
      const opposition = this.#opposition.of(enemy);
      return 1 / (1 + power(opposition.strength / strength, opposition.steepness));
    };
  }

  /** A squad's numbers, with what its units and perks do. */
  squadWorth(squad: Squad): number {
    return this.#plainWorth(squad, squadStats(this.#army, squad)) * this.#worth.ofSquad(squad);
  }

  /** The same at full health. */
  unhurtWorth(squad: Squad): number {
    const stats = squadStats(this.#army, squad);
    return this.#plainWorth({ health: stats.maxHealth }, stats) * this.#worth.ofSquad(squad);
  }

  /** What its numbers and its role add to a side. Damage counts three times as much as health. */
  #plainWorth({ health }: Pick<Squad, "health">, { damage, role }: SquadStats): number {
    const ofRole = power(this.#worth.ofRole(role), this.#fit.squadTraits);
    return Math.sqrt(Math.sqrt(health * damage * damage * damage)) * ofRole;
  }

  /** The factor by which a relic or a commander's trait strengthens a side. */
  boonWorth(boon: Boon): number {
    return this.#worth.ofBoon(boon);
  }

  /** The same for spells. They share the mana and the one cast a round, so each adds less than the better one before it. */
  magicWorth(spells: readonly string[], mana: number): number {
    const army = this.#army;
    if (mana === 0) return 1;
    const gains = spells.map((id) => this.#worth.ofSpell(spellOf(army, id)) - 1);
    const magic = gains
      .sort((first, second) => first - second)
      .reduce((sum, gain) => gain + NEXT_SPELL * sum, 0);
    return 1 + (this.#fit.mana * Math.sqrt(magic) * mana) / Math.max(1, army.maxMana);
  }

  #sideStrength({ squads, mana, spells, defence, squadAbilities, boons = [] }: Side): number {
    const fit = this.#fit;
    let edge =
      this.magicWorth(spells, mana) *
      (defence ? fit.keep : 1) *
      power(this.#worth.ofSquadAbilities(squadAbilities), fit.squadAbilities);
    for (const boon of boons) edge *= power(this.boonWorth(boon), fit.gifts);
    const total = sumBy(squads, (squad) => {
      const gifts = this.#worth.ofSquad(squad);
      const kinds = new Set(squad.units).size + (squad.perks?.length ?? 0);
      const bulk = power(squad.units.length / MAX_SQUAD_UNITS, fit.units) * power(kinds, fit.kinds);
      return (this.squadWorth(squad) / gifts) * power(gifts, fit.gifts) * bulk;
    });
    const roles = new Set(squads.map((squad) => squadStats(this.#army, squad).role)).size;
    return edge * power(squads.length, fit.squads) * power(roles, fit.roles) * total;
  }
}

const NEXT_SPELL = 0.4;

const SCALES = new WeakMap<BattleContent, WeakMap<Army, Scales>>();

const RECENT = new Map<string, Scales>();
const MOST_RECENT = 8;

/** A worker is posted a new copy of the pack with every task, so copies are known by what they say. */
function recentScales(army: Army, content: BattleContent): Scales {
  const key = JSON.stringify([army, content]);
  const scales = RECENT.get(key) ?? new Scales(army, content);
  RECENT.delete(key);
  RECENT.set(key, scales);
  for (const old of [...RECENT.keys()].slice(0, -MOST_RECENT)) RECENT.delete(old);
  return scales;
}

/** One for each pack, so that nothing is sparred twice. */
export function scalesOf(army: Army, content: BattleContent): Scales {
  const byArmy = remembered(SCALES, content, () => new WeakMap<Army, Scales>());
  return remembered(byArmy, army, () => recentScales(army, content));
}

/** An estimate of the greedy bot's win rate, without playing the encounter. */
export function winChance(army: Army, content: BattleContent, encounter: Encounter): number {
  return scalesOf(army, content).winChance(encounter);
}
