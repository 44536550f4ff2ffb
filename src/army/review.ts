import type { Problem } from "../core/problem.ts";
import { reviewTraitLists } from "./review-traits.ts";
import type { Spell } from "./spells.ts";
import type { Army } from "./squad.ts";
import { ROLES } from "./units.ts";

function* within(file: string, start: Problem["path"], problems: readonly Problem[]): Generator<Problem> {
  for (const problem of problems) yield { ...problem, file, path: [...start, ...problem.path] };
}

function* reviewUnits({ roles, levels, units }: Army): Generator<Problem> {
  const file = "units.json";
  for (const role of ROLES) {
    const { minRange, maxRange, plainUnit } = roles[role];
    if (minRange > maxRange) {
      const message = `\`minRange\` (${minRange}) is above \`maxRange\` (${maxRange}), so ${role} squads can never attack.`;
      yield { severity: "warning", file, path: ["roles", role, "minRange"], message };
    }
    yield* within(file, ["roles", role], reviewTraitLists(roles[role]));
    const unit = units.find(({ id }) => id === plainUnit);
    if (unit && unit.role !== role) {
      const message = `"${plainUnit}" is a ${unit.role} unit, so a plain ${role} squad fights as a ${unit.role} one.`;
      yield { severity: "warning", file, path: ["roles", role, "plainUnit"], message };
    }
  }
  for (const [index, unit] of units.entries()) {
    yield* within(file, ["units", index], reviewTraitLists(unit));
    for (const part of ["leading", "following"] as const)
      yield* within(file, ["units", index, part], reviewTraitLists(unit[part] ?? {}));
  }
  for (const [index, needed] of levels.experience.entries()) {
    const before = levels.experience[index - 1] ?? 0;
    if (needed > before) continue;
    const message = `Level ${index + 2} needs ${needed} experience, no more than the ${before} of level ${index + 1}. Give each level's total, in rising order.`;
    yield { severity: "error", file, path: ["levels", "experience", index], message };
  }
}

function* reviewSpell(spell: Spell, index: number, maxMana: number): Generator<Problem> {
  const { id, mana, target, area, damage, shove, ward, onCast = [] } = spell;
  const warning = (field: keyof Spell, message: string): Problem => {
    return { severity: "warning", file: "spells.json", path: ["spells", index, field], message };
  };
  if (mana > maxMana)
    yield warning("mana", `"${id}" costs more than \`maxMana\` (${maxMana}), so nobody can cast it.`);
  if (damage === 0 && shove === 0 && !ward && onCast.length === 0)
    yield warning("id", `"${id}" does nothing. Give it \`damage\`, \`shove\`, \`ward\` or \`onCast\`.`);
  yield* within("spells.json", ["spells", index], reviewTraitLists({ onCast }));
  if (area !== "single") return;
  if (ward && target === "mob")
    yield warning("ward", `"${id}" is cast on a mob, and only friends can be warded.`);
  if (shove > 0 && target === "friend")
    yield warning("shove", `"${id}" is cast on a friend, and only mobs can be shoved.`);
}

/** What is legal and cannot work. */
export function reviewArmy(army: Army): Problem[] {
  return [
    ...reviewUnits(army),
    ...army.spells.flatMap((spell, index) => [...reviewSpell(spell, index, army.maxMana)]),
  ];
}
