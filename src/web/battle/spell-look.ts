import bolt from "virtual:icon/lightning-helix";
import shield from "virtual:icon/magic-shield";
import fire from "virtual:icon/small-fire";
import wind from "virtual:icon/wind-slap";
import type { Spell } from "../../army/spells.ts";
import { counted } from "../../core/words.ts";

/** A spell is pictured by what it does, so that a pack's own spells have art too. */
export function spellLook({ ward, shove, area }: Spell): { icon: string; colour: string } {
  if (ward) return { icon: shield, colour: "#8FE3A0" };
  if (shove > 0) return { icon: wind, colour: "#9FE8E0" };
  return area === "plus" ? { icon: fire, colour: "#FF9F3D" } : { icon: bolt, colour: "#F5C95C" };
}

export function describeSpell({ damage, shove, ward, area }: Spell): string {
  const effects = [
    damage > 0 ? `${damage} piercing` : "",
    shove > 0 ? `Shove ${counted(shove, "tile")}` : "",
    ward ? "Safe for a round" : "",
  ].filter((effect) => effect !== "");
  return (effects.join(", ") || "No effect") + (area === "plus" ? " in a plus" : "");
}
