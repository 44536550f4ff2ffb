import { type Army, squadStats } from "../../army/squad.ts";
import type { Unit } from "../../army/units.ts";
import { traitsOfRole } from "../../battle/traits/shorthand.ts";
import { capitalised } from "../../core/words.ts";

export interface Gift {
  readonly name: string;
  readonly text: string;
}

/** The attack that a unit gives the squad that it leads. */
export function leadingGift(army: Army, { id, role, leading }: Unit): Gift {
  const { minRange, maxRange } = squadStats(army, { units: [id], experience: 0 });
  const ofRole = leading && !leading.keepsRole ? [] : traitsOfRole(army.roles[role]);
  const range = maxRange > 1 && `Range ${minRange < maxRange ? `${minRange}–` : ""}${maxRange}.`;
  const sentences = [leading?.description, ...ofRole.map(({ description }) => description), range];
  return { name: leading?.name ?? capitalised(role), text: sentences.filter(Boolean).join(" ") };
}

/** The passive that it gives from any other place, if it has one. */
export function followingGift({ following }: Unit): Gift | undefined {
  return following && { name: following.name, text: following.description ?? "" };
}

export function describeBody({ health, damage }: Pick<Unit, "health" | "damage">): string {
  return `${health} health, ${damage} damage`;
}
