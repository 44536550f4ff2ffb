import bolt from "virtual:icon/lightning-helix";
import shield from "virtual:icon/magic-shield";
import fire from "virtual:icon/small-fire";
import wind from "virtual:icon/wind-slap";
import type { Spell } from "../../army/spells.ts";
import type { Effect } from "../../army/traits.ts";
import { effectsOfSpell } from "../../battle/traits/shorthand.ts";
import { STATUSES } from "../../battle/traits/statuses.ts";
import { PALETTE } from "../../core/palette.ts";
import { capitalised, counted } from "../../core/words.ts";

/** A spell is pictured by what it does, so that a pack's own spells have art too. */
export function spellLook(spell: Spell): { icon: string; colour: string } {
  const effects = effectsOfSpell(spell);
  if (effects.some(({ effect, status }) => effect === "heal" || status === "warded"))
    return { icon: shield, colour: PALETTE.good };
  if (effects.some(({ effect }) => effect === "shove")) return { icon: wind, colour: "#9FE8E0" };
  return spell.area === "plus" ? { icon: fire, colour: "#FF9F3D" } : { icon: bolt, colour: PALETTE.gold };
}

function describeEffect({ effect, amount, status, strength }: Effect): string {
  if (effect === "damage") return `${amount} piercing`;
  if (effect === "shove") return `Shove ${counted(amount, "tile")}`;
  if (effect !== "status" || !status) return `${capitalised(effect)} ${amount}`;
  return status === "warded" && strength === 1 ? "Safe for a round" : STATUSES[status].label;
}

export function describeSpell(spell: Spell): string {
  const effects = effectsOfSpell(spell).map(describeEffect).join(", ") || "No effect";
  return spell.description ?? effects + (spell.area === "plus" ? " in a plus" : "");
}
