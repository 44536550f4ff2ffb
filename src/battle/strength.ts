import { type Army, type Squad, squadStats } from "../army/squad.ts";
import { sumBy } from "../core/numbers.ts";
import { AbilityWorth } from "./ability-worth.ts";
import type { BattleContent } from "./content.ts";
import type { Encounter } from "./encounter.ts";
import { OppositionStrength } from "./opposition-strength.ts";
import { power } from "./power.ts";
import { STRENGTH_FIT } from "./strength-fit.ts";

type Fit = typeof STRENGTH_FIT;

/** What a squad's numbers add to its side. Damage counts three times as much as health. */
export function squadStrength(army: Army, squad: Squad): number {
  const { damage } = squadStats(army, squad);
  return Math.sqrt(Math.sqrt(squad.health * damage * damage * damage));
}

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
    const strength = this.#sideStrength(encounter);
    if (strength === 0) return 0;
    const opposition = this.#opposition.of(encounter);
    return 1 / (1 + power(opposition.strength / strength, opposition.steepness));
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
