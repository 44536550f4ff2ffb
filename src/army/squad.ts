import * as z from "zod";
import { idSchema } from "../core/fields.ts";
import { required } from "../core/required.ts";
import type { Perk } from "./perks.ts";
import type { Spell, SpellsFile } from "./spells.ts";
import type { Role, RoleStats, Unit, UnitsFile } from "./units.ts";

/** `units.json`, `spells.json` and `perks.json` together. */
export type Army = UnitsFile & SpellsFile & { readonly perks?: readonly Perk[] };

/** For a commander, a garrison and a battle alike. */
export const MAX_SQUADS = 3;
export const MAX_SQUAD_UNITS = 4;
const PLAIN_SQUAD_UNITS = 3;

export const squadSchema = z.object({
  id: z.int(),
  name: z.string(),
  units: z.array(idSchema).min(1).max(MAX_SQUAD_UNITS),
  experience: z.int().min(0),
  health: z.int().min(0),
  perks: z.array(idSchema).optional(),
});

export type Squad = z.infer<typeof squadSchema>;

export type SquadStats = RoleStats & { role: Role; level: number; maxHealth: number; damage: number };

export function unitOf(army: Army, id: string): Unit {
  return army.units.find((unit) => unit.id === id) ?? required<Unit>(undefined, `unit ${id}`);
}

/** Its leader first. */
export function membersOf(army: Army, { units }: Pick<Squad, "units">): Unit[] {
  return units.map((id) => unitOf(army, id));
}

export function isPlain({ roles }: Pick<Army, "roles">, unit: string): boolean {
  return Object.values(roles).some(({ plainUnit }) => plainUnit === unit);
}

export function spellOf(army: Army, id: string): Spell {
  return army.spells.find((spell) => spell.id === id) ?? required<Spell>(undefined, `spell ${id}`);
}

export function levelAt(army: Army, experience: number): number {
  let level = 1;
  for (const needed of army.levels.experience) if (experience >= needed) level++;
  return level;
}

/** The least experience that gives `level`, or the highest level there is. */
export function experienceFor(army: Army, level: number): number {
  return Math.max(0, ...army.levels.experience.slice(0, level - 1));
}

export function squadStats(army: Army, squad: Pick<Squad, "units" | "experience">): SquadStats {
  const { role, leading } = unitOf(army, required(squad.units[0], "squad leader"));
  const level = levelAt(army, squad.experience);
  let maxHealth = (level - 1) * army.levels.health;
  let damage = (level - 1) * army.levels.damage;
  for (const id of squad.units) {
    const unit = unitOf(army, id);
    maxHealth += unit.health;
    damage += unit.damage;
  }
  // The spread comes last: adding fields to a copy is many times slower.
  const stats = { role, level, maxHealth, damage, ...army.roles[role] };
  stats.minRange = leading?.minRange ?? stats.minRange;
  stats.maxRange = leading?.maxRange ?? stats.maxRange;
  return stats;
}

/** Unhurt, and named for its leader's role. */
export function squadOf(army: Army, id: number, units: readonly string[], level = 1): Squad {
  const made = { units: [...units], experience: experienceFor(army, level) };
  const { squadName, maxHealth } = squadStats(army, made);
  return { id, name: squadName, ...made, health: maxHealth };
}

/** Three plain units of a role, unhurt. */
export function plainSquad(army: Army, id: number, role: Role, level = 1): Squad {
  const { squadName, plainUnit } = army.roles[role];
  const units = Array.from({ length: PLAIN_SQUAD_UNITS }, () => plainUnit);
  return { ...squadOf(army, id, units, level), name: squadName };
}

/** The perks that count: for each level, the first that it picked of those that suit its leader's role. */
export function perksOf(army: Army, { units, perks: picked = [] }: Pick<Squad, "units" | "perks">): Perk[] {
  const counting: Perk[] = [];
  for (const id of picked) {
    const perk = army.perks?.find((listed) => listed.id === id);
    if (perk && suits(army, perk, units) && !counting.some(({ level }) => level === perk.level))
      counting.push(perk);
  }
  return counting;
}

export function suits(army: Army, { role }: Perk, units: readonly string[]): boolean {
  return role === undefined || role === unitOf(army, required(units[0], "squad leader")).role;
}
