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
import { iconOr, outlineOf } from "../figures/icons.ts";

/** By what it does, so that a pack's own spells have art too. */
function plainLook(spell: Spell): { icon: string; colour: string } {
  const effects = effectsOfSpell(spell);
  if (effects.some(({ effect, status }) => effect === "heal" || status === "warded"))
    return { icon: shield, colour: PALETTE.good };
  const does = (...names: Effect["effect"][]) => effects.some(({ effect }) => names.includes(effect));
  if (does("shove", "pull", "swap")) return { icon: wind, colour: "#9FE8E0" };
  if (does("status", "stun")) return { icon: bolt, colour: PALETTE.violet };
  if (does("cleanse")) return { icon: shield, colour: PALETTE.preview };
  if (does("dig")) return { icon: bolt, colour: "#E0B47A" };
  return spell.area === "plus" ? { icon: fire, colour: "#FF9F3D" } : { icon: bolt, colour: PALETTE.gold };
}

export function spellLook(spell: Spell): { icon: string; colour: string } {
  const plain = plainLook(spell);
  return iconOr(spell.icon, "") ? { ...plain, icon: outlineOf(spell.icon) } : plain;
}

function describeEffect({ effect, amount, status, strength }: Effect): string {
  if (effect === "damage") return `${amount} piercing`;
  if (effect === "shove") return `Shove ${counted(amount, "tile")}`;
  if (effect !== "status" || !status) return `${capitalised(effect)}${amount ? ` ${amount}` : ""}`;
  return status === "warded" && strength === 1 ? "Safe for a round" : STATUSES[status].label;
}

export function describeSpell(spell: Spell): string {
  const effects = effectsOfSpell(spell).map(describeEffect).join(", ") || "No effect";
  return spell.description ?? effects + (spell.area === "single" ? "" : ` in a ${spell.area}`);
}
