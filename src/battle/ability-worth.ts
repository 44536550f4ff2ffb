import { type Army, type Squad, unitOf } from "../army/squad.ts";
import type { RoleStats } from "../army/units.ts";
import { sumBy } from "../core/numbers.ts";
import { required } from "../core/required.ts";
import type { BattleContent } from "./content.ts";
import type { Mob } from "./files/mobs.ts";
import { type Match, tollOf } from "./sparring.ts";

const SPARRING_PARTNERS = 3;

/** The same army with nothing but its numbers. */
function withoutTraits(army: Army): Army {
  const bare = ({ squadName, plainUnit, movement, defense, minRange, maxRange }: RoleStats): RoleStats => {
    return {
      squadName,
      plainUnit,
      movement,
      defense,
      minRange,
      maxRange,
      shove: 0,
      piercing: false,
      splash: false,
    };
  };
  const { melee, ranged, magic } = army.roles;
  return {
    ...army,
    roles: { melee: bare(melee), ranged: bare(ranged), magic: bare(magic) },
    units: army.units.map(({ id, name, role, health, damage, price }) => ({
      id,
      name,
      role,
      health,
      damage,
      price,
    })),
  };
}

/** By what factor abilities better their holder's side of a sparring match: 1 for none. Each is measured once. */
export class AbilityWorth {
  readonly #army: Army;
  readonly #content: BattleContent;
  readonly #known = new Map<string, number>();

  constructor(army: Army, content: BattleContent) {
    this.#army = army;
    this.#content = content;
  }

  /** A mob's own abilities, and those that it is given. */
  ofMob(mob: Mob, more: readonly string[] = []): number {
    const toll = (abilities: string[]) =>
      this.#remembered(`mob ${mob.mob_id} ${abilities}`, () =>
        tollOf({ army: this.#army, content: this.#content, mob: { ...mob, abilities } }),
      );
    return mob.abilities.length + more.length === 0 ? 1 : toll([...mob.abilities, ...more]) / toll([]);
  }

  /** The traits of a squad's role and of its units. */
  ofSquad(squad: Squad): number {
    const army = this.#army;
    const { role } = unitOf(army, required(squad.units[0], "squad leader"));
    const gifted = squad.units.filter((id) => {
      const { modifiers, reactions } = unitOf(army, id);
      return modifiers ?? reactions;
    });
    return this.#remembered(`squad ${role} ${gifted}`, () => {
      const { plainUnit } = army.roles[role];
      const units = [plainUnit, ...new Set(gifted), plainUnit, plainUnit].slice(
        0,
        Math.max(3, 1 + new Set(gifted).size),
      );
      return this.#toll({ army: withoutTraits(army), units }) / this.#toll({ army, units });
    });
  }

  /** Abilities that every squad is given. */
  ofSquadAbilities(squadAbilities: readonly string[] = []): number {
    if (squadAbilities.length === 0) return 1;
    const army = this.#army;
    return this.#remembered(
      `squads ${squadAbilities}`,
      () => this.#toll({ army }) / this.#toll({ army, squadAbilities }),
    );
  }

  /** Against a few of the mobs that waves draw. */
  #toll(side: Omit<Match, "content" | "mob">): number {
    const content = this.#content;
    const commonFirst = content.mobs.toSorted((first, second) => second.spawn_weight - first.spawn_weight);
    return sumBy(commonFirst.slice(0, SPARRING_PARTNERS), (mob) => tollOf({ ...side, content, mob })) || 1;
  }

  #remembered(key: string, measure: () => number): number {
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const worth = measure();
    this.#known.set(key, worth);
    return worth;
  }
}
