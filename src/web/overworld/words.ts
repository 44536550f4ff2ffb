import type { Intent } from "../../overworld/components.ts";
import type { PlaceType } from "../../overworld/node-types.ts";
import type { WorldSetup } from "../../overworld/setup.ts";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export const INTENT_WORDS: Record<Intent, string> = {
  expand: "expanding",
  fortify: "fortifying",
  raid: "raiding",
  retreat: "retreating",
  idle: "regrouping",
};

export function describeGoal({ victory }: WorldSetup): string {
  if (victory.kind === "survive") return `Hold out for ${victory.turns} turns, or destroy every threat.`;
  return victory.kind === "defeat"
    ? `Defeat the ${victory.faction}.`
    : "Destroy every threat before doom fills.";
}

/** What a type of place does, apart from its income. */
export function usesOf({ healing, mana, hires, teaches, suppression, radius }: PlaceType): string[] {
  return [
    healing > 0 && `Heals ${percent(healing)} a turn`,
    mana > 0 && `Restores ${mana} mana a turn`,
    hires && "Hires out units",
    teaches && "Teaches spells",
    suppression > 0 && `Slows threats by ${percent(suppression)}, reach ${radius}`,
  ].filter((use) => use !== false);
}
