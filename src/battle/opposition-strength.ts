import { sumBy } from "../core/numbers.ts";
import { remembered } from "../core/remembered.ts";
import type { AbilityWorth } from "./ability-worth.ts";
import { abilityOf, type BattleContent, fightingStyleOf, mobOf } from "./content.ts";
import { type Encounter, encounterWaves, type Opposition } from "./encounter.ts";
import { type Mob, spawnCost } from "./files/mobs.ts";
import type { Objective } from "./files/objectives.ts";
import { objectiveFor } from "./objectives/choose.ts";
import { objectiveOf } from "./objectives/rule.ts";
import { power } from "./power.ts";
import type { STRENGTH_FIT } from "./strength-fit.ts";
import type { PlannedWave } from "./waves/plan.ts";

/** All of an encounter that makes its enemy strong. */
export type Enemy = Opposition & Pick<Encounter, "mobAbilities" | "blightDepth">;

interface Weighed {
  /** That of a side that wins half the time. */
  readonly strength: number;
  /** The odds are the ratio of strengths to this power. */
  readonly steepness: number;
}

/** A round limit of this many is neither tight nor loose. */
const USUAL_ROUNDS = 8;

function waveStrength(
  content: BattleContent,
  planned: PlannedWave,
  strengthOf: (mob: Mob) => number,
): number {
  const { wave, candidates, maxMobs } = planned;
  if (wave.specific_mobs.length > 0) return sumBy(wave.specific_mobs, (id) => strengthOf(mobOf(content, id)));
  const weights = sumBy(candidates, ({ weight }) => weight);
  if (weights === 0) return 0;
  const mean = (of: (mob: Mob) => number) =>
    sumBy(candidates, ({ mob, weight }) => of(mob) * weight) / weights;
  const cost = mean(spawnCost);
  const affordable = cost > 0 ? Math.min(maxMobs, wave.spawn_budget / cost) : maxMobs;
  return Math.max(wave.min_mobs, affordable) * mean(strengthOf);
}

function leadersHealth(content: BattleContent, { wave, modifier }: PlannedWave): number {
  const [leader] = wave.specific_mobs;
  return leader === undefined ? 0 : modifier * mobOf(content, leader).max_health;
}

/** Weighs the enemy's side of encounters. Each is worked out once. */
export class OppositionStrength {
  readonly #content: BattleContent;
  readonly #fit: typeof STRENGTH_FIT;
  readonly #worth: AbilityWorth;
  /** For each enemy, by the depth of the blight around it. */
  readonly #known = new Map<string, (blightDepth?: number) => Weighed>();
  readonly #mobs = new Map<string, number>();

  constructor(content: BattleContent, fit: typeof STRENGTH_FIT, worth: AbilityWorth) {
    this.#content = content;
    this.#fit = fit;
    this.#worth = worth;
  }

  of(encounter: Enemy): Weighed {
    const { faction, intensity, tag, squadPreferences, garrisoned, combatIntensity, sizeOffset } = encounter;
    const key = `${faction} ${intensity} ${tag} ${squadPreferences} ${garrisoned} ${combatIntensity} ${sizeOffset} ${encounter.mobAbilities} ${encounter.objective} ${encounter.defence}`;
    return remembered(this.#known, key, () => this.#weigh(encounter))(encounter.blightDepth);
  }

  #numbersOf({ attack_range, movement, max_health, defense, attack_damage }: Mob): number {
    const fit = this.#fit;
    const reach = 1 + fit.range * (attack_range - 1) + fit.movement * movement;
    return reach * Math.sqrt((max_health + fit.defense * defense) * Math.max(1, attack_damage));
  }

  /** The mobs that these abilities bring. A bout of sparring is too short to show it. */
  #summonedBy(abilities: readonly string[]): number {
    const content = this.#content;
    const reactions = abilities.flatMap((id) => abilityOf(content, id).reactions ?? []);
    return sumBy(reactions, ({ effect, mob, amount, when, every = 1 }) => {
      if (effect !== "summon" || mob === undefined) return 0;
      const often = when === "killed" || when === "second_phase" ? 0.5 : 1 / every;
      return this.#fit.summons * amount * often * this.#numbersOf(mobOf(content, mob));
    });
  }

  #ofMob(mob: Mob, given: readonly string[] = []): number {
    const inPhase = (abilities: string[]) =>
      this.#numbersOf(mob) * power(this.#worth.ofMob({ ...mob, abilities }, given), this.#fit.mobAbilities) +
      this.#summonedBy([...abilities, ...given]);
    return remembered(this.#mobs, `${mob.mob_id} ${given}`, () =>
      mob.second_phase
        ? (this.#fit.secondPhase * (inPhase(mob.abilities) + inPhase(mob.second_phase.abilities))) / 2
        : inPhase(mob.abilities),
    );
  }

  #ofNests(faction: string, { id, nests }: Objective): (blightDepth: number) => number {
    const [fit, content] = [this.#fit, this.#content];
    const kind = fightingStyleOf(content, faction)?.nest;
    if (kind === undefined || nests === 0) return () => 0;
    const { spread = 0, max_health, abilities } = mobOf(content, kind);
    const { harm, feed } = content.settings.creep;
    const creep = fit.creep * Math.sqrt(spread * (harm + feed));
    const summoned = this.#summonedBy(abilities);
    const health = id === "nests" ? fit.nestHealth * max_health : 0;
    return (blightDepth) => nests * (creep * (1 + fit.blight * blightDepth) + summoned + health);
  }

  /** Waves come one after another, so they add up to less than their sum, and less still if they need not be killed. */
  #weigh(encounter: Enemy): (blightDepth?: number) => Weighed {
    const [fit, content] = [this.#fit, this.#content];
    const objective = objectiveOf({ objective: objectiveFor(content, encounter) });
    const { id, rounds } = objective;
    const waves = encounterWaves(content, encounter);
    const ofWave = (planned: PlannedWave) =>
      planned.modifier *
      power(planned.ferocity ?? 1, fit.ferocity) *
      waveStrength(content, planned, (mob) => this.#ofMob(mob, encounter.mobAbilities));
    const ranks = id === "leader" ? waves.slice(1) : waves;
    const inTurn = ranks.filter(({ alongside }) => !alongside).length;
    const ofRanks =
      sumBy(ranks, (planned) => (planned.alongside ? fit.alongside : 1) * ofWave(planned)) /
      power(Math.max(1, inTurn), id === "hold" ? fit.waves : fit.passedWaves);
    const [first] = waves;
    const share = encounter.tag === "boss" ? fit.bossWave : fit.leaderWave;
    const ofLeader =
      first && id === "leader" ? share * ofWave(first) + fit.leaderHealth * leadersHealth(content, first) : 0;
    const ofNests = this.#ofNests(encounter.faction, objective);
    const hurry = rounds === undefined ? 1 : power(USUAL_ROUNDS / rounds, fit.rounds);
    const scale = fit.evenOdds * (id === "hold" ? 1 : fit[id]) * hurry;
    return (blightDepth = 0) => ({
      strength: scale * (ofRanks + ofLeader + (first?.modifier ?? 1) * ofNests(blightDepth)),
      steepness: id === "hold" ? fit.steepness : fit.errandSteepness,
    });
  }
}
