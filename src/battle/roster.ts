import type { Spell } from "../army/spells.ts";
import { type Army, levelAt } from "../army/squad.ts";
import type { FigureName, TraitLists } from "../army/traits.ts";
import { remembered } from "../core/remembered.ts";
import { required } from "../core/required.ts";
import { bannerBlueprint, mobBlueprint, squadBlueprint, upgraded } from "./blueprints.ts";
import { abilityOf, mobOf } from "./content.ts";
import { withRule } from "./effects/registry.ts";
import type { Upgrade } from "./fighter.ts";
import type { Ability } from "./files/abilities.ts";
import { type Blueprint, compileProfile, lentIn, type Profile } from "./profile.ts";
import { scaled } from "./scaled.ts";
import type { BattleSetup } from "./setup.ts";
import type { Arrival } from "./state.ts";
import type { ReadyEffect } from "./traits/reactions.ts";
import { effectsOfSpell, listsOfAbilities } from "./traits/shorthand.ts";

export interface KnownSpell extends Pick<Spell, "id" | "name" | "mana" | "target" | "area"> {
  readonly entry: Spell;
  /** What it does to each fighter that it catches, shoves aside. */
  readonly effects: readonly ReadyEffect[];
  /** What it does once: to the ground, to the battle, or to fighters wherever they are. */
  readonly once: readonly ReadyEffect[];
  /** These come last, and need a direction. */
  readonly shoves: readonly ReadyEffect[];
}

function compileSpell(entry: Spell): KnownSpell {
  const { id, name, mana, target, area } = entry;
  const all = effectsOfSpell(entry).map((effect) => withRule(effect));
  const once = all.filter(({ on, effect }) => on !== "fighters" || !/self|other/.test(effect.to));
  const shoves = all.filter((one) => one.effect.effect === "shove" && !once.includes(one));
  const effects = all.filter((one) => !shoves.includes(one) && !once.includes(one));
  return { id, name, mana, target, area, entry, effects, once, shoves };
}

const figuresLentIn = (lists: readonly TraitLists[]) => lentIn(lists).map(({ figure }) => figure);

const LENT = new WeakMap<Army | readonly Ability[], ReadonlySet<FigureName>>();

function lentByWares(army: Army): ReadonlySet<FigureName> {
  return remembered(LENT, army, () => {
    const units = army.units.flatMap((unit) => [unit, unit.following ?? {}]);
    return new Set(figuresLentIn([...(army.perks ?? []), ...units]));
  });
}

function lentByAbilities(abilities: readonly Ability[]): ReadonlySet<FigureName> {
  return remembered(
    LENT,
    abilities,
    () => new Set(abilities.flatMap((ability) => figuresLentIn(listsOfAbilities([ability])))),
  );
}

/** The spells and profiles of one setup. Each is compiled once, and shared by every state of that setup. */
export class Roster {
  readonly spells: readonly KnownSpell[];
  readonly banner: Profile;
  readonly #setup: BattleSetup;
  readonly #lentToSquads: ReadonlySet<FigureName>;
  readonly #lentToMobs: ReadonlySet<FigureName>;
  /** For each squad, by level and upgrades. */
  readonly #squads: readonly Map<string, Profile>[];
  /** For each wave, by phase, duty and `mob_id`. */
  readonly #mobs: readonly Map<string, Profile>[];

  constructor(setup: BattleSetup) {
    this.#setup = setup;
    this.#squads = setup.squads.map(() => new Map());
    this.#mobs = setup.waves.map(() => new Map());
    const banner = bannerBlueprint(setup);
    const squads = setup.squads.map((_, index) => this.#squadBlueprint(index, 0));
    this.#lentToSquads = new Set([
      ...[banner, ...squads].flatMap(({ lists }) => figuresLentIn(lists)),
      ...(setup.siege ? lentByWares(setup.army) : []),
    ]);
    this.#lentToMobs = lentByAbilities(setup.content.abilities);
    this.spells = setup.spells.map(compileSpell);
    this.banner = this.#compile(banner);
  }

  /** `index` is its place among the setup's squads. */
  squad(index: number, experience: number, upgrades: readonly Upgrade[] = []): Profile {
    const key = `${levelAt(this.#setup.army, experience)}${upgrades.length > 0 ? JSON.stringify(upgrades) : ""}`;
    return remembered(required(this.#squads[index], "squad"), key, () =>
      this.#compile(this.#squadBlueprint(index, experience, upgrades)),
    );
  }

  mob({ kind, wave, duty }: Arrival, inSecondPhase = false): Profile {
    const key = `${inSecondPhase ? 2 : 1}${duty === "nest" ? "N" : " "}${kind}`;
    return remembered(required(this.#mobs[wave], "wave"), key, () => {
      const { content, waves, mobAbilities = [], objective } = this.#setup;
      const ofCreep = objective?.nests ? content.settings.creep.abilities : [];
      // A nest has no use for what is given to those who fight, and must not rise or burst for it.
      const given = duty === "nest" ? [] : [...ofCreep, ...mobAbilities];
      const blueprint = mobBlueprint(content, mobOf(content, kind), waves[wave], given, inSecondPhase);
      const toughness = duty === "nest" ? (objective?.nestHealth ?? 1) : 1;
      return this.#compile({ ...blueprint, maxHealth: scaled(blueprint.maxHealth, toughness) });
    });
  }

  #squadBlueprint(index: number, experience: number, upgrades: readonly Upgrade[] = []): Blueprint {
    const { army, content, squads, squadAbilities = [], boons } = this.#setup;
    const abilities = squadAbilities.map((id) => abilityOf(content, id));
    const squad = upgraded({ ...required(squads[index], "squad"), experience }, upgrades);
    const blueprint = squadBlueprint(army, squad, abilities, boons);
    const drills = upgrades.filter(({ kind }) => kind === "drill").length;
    const [maxHealth, damage] = [
      blueprint.maxHealth + drills * army.levels.health,
      blueprint.damage + drills * army.levels.damage,
    ];
    return { ...blueprint, maxHealth, damage };
  }

  #compile(blueprint: Blueprint): Profile {
    const lent = blueprint.side === "mob" ? this.#lentToMobs : this.#lentToSquads;
    return compileProfile(blueprint, this.#setup.content.settings, lent);
  }
}

const ROSTERS = new WeakMap<BattleSetup, Roster>();

export function rosterOf(setup: BattleSetup): Roster {
  return remembered(ROSTERS, setup, () => new Roster(setup));
}
