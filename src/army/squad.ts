import * as z from "zod";
import { idSchema } from "../core/fields.ts";
import { sumBy } from "../core/numbers.ts";
import { required } from "../core/required.ts";
import type { SpellsFile } from "./spells.ts";
import type { Role, RoleStats, Unit, UnitsFile } from "./units.ts";

/** `units.json` and `spells.json` together. */
export type Army = UnitsFile & SpellsFile;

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
});

export type Squad = z.infer<typeof squadSchema>;

export type SquadStats = RoleStats & { role: Role; level: number; maxHealth: number; damage: number };

export function unitOf(army: Army, id: string): Unit {
  return required(
    army.units.find((unit) => unit.id === id),
    `unit ${id}`,
  );
}

export function levelAt(army: Army, experience: number): number {
  return 1 + army.levels.experience.filter((needed) => experience >= needed).length;
}

/** The least experience that gives `level`, or the highest level there is. */
export function experienceFor(army: Army, level: number): number {
  return Math.max(0, ...army.levels.experience.slice(0, level - 1));
}

export function squadStats(army: Army, squad: Pick<Squad, "units" | "experience">): SquadStats {
  const units = squad.units.map((id) => unitOf(army, id));
  const { role } = required(units[0], "squad leader");
  const level = levelAt(army, squad.experience);
  return {
    ...army.roles[role],
    role,
    level,
    maxHealth: sumBy(units, (unit) => unit.health) + (level - 1) * army.levels.health,
    damage: sumBy(units, (unit) => unit.damage) + (level - 1) * army.levels.damage,
  };
}

/** Three plain units of a role, unhurt. */
export function plainSquad(army: Army, id: number, role: Role, level = 1): Squad {
  const { squadName, plainUnit } = army.roles[role];
  const units = Array.from({ length: PLAIN_SQUAD_UNITS }, () => plainUnit);
  const experience = experienceFor(army, level);
  return {
    id,
    name: squadName,
    units,
    experience,
    health: squadStats(army, { units, experience }).maxHealth,
  };
}
