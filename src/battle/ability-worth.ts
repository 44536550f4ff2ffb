import type { Boon } from "../army/boon.ts";
import type { Perk } from "../army/perks.ts";
import type { Spell } from "../army/spells.ts";
import { type Army, perksOf, type Squad, unitOf } from "../army/squad.ts";
import type { Role, RoleStats, Unit } from "../army/units.ts";
import { sumBy } from "../core/numbers.ts";
import { remembered } from "../core/remembered.ts";
import { required } from "../core/required.ts";
import type { BattleContent } from "./content.ts";
import type { Mob } from "./files/mobs.ts";
import { type Match, tollOf } from "./sparring.ts";

const SPARRING_PARTNERS = 3;
const HARDNESSES = [1, 1.3, 1.7, 2.2, 2.9, 3.8];
const EVEN_TOLL = 0.5;

/** What a gift is taken to add to its side before any bout has shown it. */
const USUAL_GIFT = 1.06;
const TRUST_IN_BOUTS = 0.7;

/** A few bouts miss whatever needs another foe, other ground or a cleverer hand, and exaggerate what suits them. */
function tempered(measured: number): number {
  return TRUST_IN_BOUTS * Math.max(1, measured) + (1 - TRUST_IN_BOUTS) * USUAL_GIFT;
}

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
  // Bots ask for these all the time, and a key that is put together is slow to look up.
  readonly #ofSpells = new Map<string, number>();
  readonly #ofLeaders = new Map<string, number>();
  readonly #ofFollowers = new Map<Role, Map<string, number>>();
  /** By leader, then by perk. */
  readonly #ofPerks = new Map<string, Map<string, number>>();
  readonly #ofBoons = new WeakMap<Boon, number>();
  readonly #ofUnits = new WeakMap<readonly string[], number>();

  constructor(army: Army, content: BattleContent) {
    this.#army = army;
    this.#content = content;
  }

  /** A mob's own abilities, and those that it is given. */
  ofMob(mob: Mob, more: readonly string[] = []): number {
    const toll = (abilities: string[]) =>
      remembered(this.#known, `mob ${mob.mob_id} ${abilities}`, () =>
        tollOf({ army: this.#army, content: this.#content, mob: { ...mob, abilities } }),
      );
    return mob.abilities.length + more.length === 0 ? 1 : toll([...mob.abilities, ...more]) / toll([]);
  }

  /** The traits of a plain squad of the role. */
  ofRole(role: Role): number {
    return this.#ofLeader(unitOf(this.#army, this.#army.roles[role].plainUnit));
  }

  /** What a squad has over a plain one, from its leader, each kind of follower and its perks, each measured by itself. */
  ofSquad(squad: Squad): number {
    const { units } = squad;
    let worth = remembered(this.#ofUnits, units, () => this.#ofMembers(units));
    for (const perk of squad.perks ? perksOf(this.#army, squad) : []) worth *= this.#ofPerk(perk, units);
    return worth;
  }

  ofBoon(boon: Boon): number {
    const { squads, banner } = boon;
    if (!squads && !banner) return 1;
    return remembered(this.#ofBoons, boon, () =>
      // Not by its id: packs that share an army and mobs share this too, and may differ in their relics.
      remembered(this.#known, `boon ${JSON.stringify([squads, banner])}`, () =>
        this.#ofGift({ boons: [boon] }),
      ),
    );
  }

  /** With full mana, and no other spell. */
  ofSpell(spell: Spell): number {
    return remembered(this.#ofSpells, spell.id, () => this.#ofGift({ spell }));
  }

  #ofMembers(units: readonly string[]): number {
    const leader = unitOf(this.#army, required(units[0], "squad leader"));
    let worth = 1 + TRUST_IN_BOUTS * (this.#ofLeader(leader) / this.ofRole(leader.role) - 1);
    for (const id of new Set(units.slice(1))) worth *= this.#ofFollower(unitOf(this.#army, id), leader.role);
    // The fit is of plain squads, so it has counted their own followers already.
    return worth / this.#ofFollower(unitOf(this.#army, this.#army.roles[leader.role].plainUnit), leader.role);
  }

  #ofLeader({ id, role }: Unit): number {
    return remembered(this.#ofLeaders, id, () => {
      const army = this.#army;
      const { plainUnit } = army.roles[role];
      const units = [id, plainUnit, plainUnit];
      const alone = { ...army, units: army.units.map((unit) => ({ ...unit, following: undefined })) };
      return this.#toll({ army: withoutTraits(army), units }) / this.#toll({ army: alone, units });
    });
  }

  #ofFollower(unit: Unit, role: Role): number {
    const army = this.#army;
    const { plainUnit } = army.roles[role];
    const ownTraits = unit.id !== plainUnit && (unit.modifiers ?? unit.reactions);
    if (!unit.following && !ownTraits) return 1;
    const followers = remembered(this.#ofFollowers, role, () => new Map<string, number>());
    return remembered(followers, unit.id, () => {
      const bare = { ...unit, following: undefined, ...(ownTraits && { modifiers: [], reactions: [] }) };
      const without = { ...army, units: army.units.map((each) => (each === unit ? bare : each)) };
      const side = { units: [plainUnit, unit.id, plainUnit], creep: true, hardness: this.#evenHardness() };
      return tempered(this.#toll({ ...side, army: without }) / this.#toll({ ...side, army }));
    });
  }

  /** With the squad's own leader, since a perk works through that leader's attack. */
  #ofPerk({ id }: Perk, [first]: readonly string[]): number {
    const leader = required(first, "squad leader");
    const perks = remembered(this.#ofPerks, leader, () => new Map<string, number>());
    return remembered(perks, id, () => {
      const { plainUnit } = this.#army.roles[unitOf(this.#army, leader).role];
      return this.#ofGift({ perks: [id] }, [leader, plainUnit, plainUnit]);
    });
  }

  #ofGift(gift: Partial<Match>, units?: readonly string[]): number {
    const side = { army: this.#army, units, creep: true, hardness: this.#evenHardness() };
    const plain = remembered(this.#known, `plain ${units}`, () => this.#toll(side));
    return tempered(plain / this.#toll({ ...side, ...gift }));
  }

  /** At which plain squads lose about as much as they take. A gift shows little in a bout that is won anyway. */
  #evenHardness(): number {
    return remembered(this.#known, "hardness", () => {
      const isEven = (hardness: number) =>
        this.#toll({ army: this.#army, creep: true, hardness }) >= EVEN_TOLL * SPARRING_PARTNERS;
      return HARDNESSES.find(isEven) ?? Math.max(...HARDNESSES);
    });
  }

  /** Abilities that every squad is given. */
  ofSquadAbilities(squadAbilities: readonly string[] = []): number {
    if (squadAbilities.length === 0) return 1;
    const army = this.#army;
    return remembered(
      this.#known,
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
}
