import type { Forecast } from "../../bots/campaign/forecast.ts";
import { counted, percent } from "../../core/words.ts";
import type { Intent } from "../../overworld/components.ts";
import type { PlaceType } from "../../overworld/node-types.ts";
import type { WorldSetup } from "../../overworld/setup.ts";
import { escalationOf, turnsToEscalation } from "../../overworld/systems/escalation.ts";
import type { World } from "../../overworld/world.ts";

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

/** Empty in a war that never escalates. */
export function describeEscalation(world: World): string {
  const [level, turns] = [escalationOf(world), turnsToEscalation(world)];
  return [
    level > 0 && `New threats and raids come ${counted(level, "level")} higher.`,
    turns !== undefined && `The war escalates ${level > 0 ? "again " : ""}in ${counted(turns, "turn")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Wounds are not the whole cost of a defeat: a garrison whose keep falls is lost unhurt. */
export function describeForecast({ runs, winRate, healthLost, squadsLost }: Forecast): string {
  if (runs === 0) return "There is no squad to fight with.";
  const risk = squadsLost > 0 ? "; a defeat costs squads." : ".";
  if (winRate >= 0.5) return `Expect ${healthLost > 0 ? `to lose ${healthLost} health` : "no wounds"}${risk}`;
  if (squadsLost >= 0.5) return `Expect defeat, and to lose ${counted(Math.round(squadsLost), "squad")}.`;
  return `Expect defeat${healthLost > 0 ? `, and to lose ${healthLost} health` : ""}${risk}`;
}

/** What a type of place does for its garrison. */
export function defencesOf({ walls, drill }: PlaceType): string[] {
  return [
    walls > 0 && `Walls: a full garrison takes ${counted(walls, "level")} off a raid`,
    drill > 0 && `Drill: its garrison gains ${drill} experience a turn`,
  ].filter((defence) => defence !== false);
}

/** What a type of place does, apart from its income. */
export function usesOf(type: PlaceType): string[] {
  const { healing, mana, hires, teaches, suppression, radius } = type;
  return [
    healing > 0 && `Heals ${percent(healing)} a turn`,
    mana > 0 && `Restores ${mana} mana a turn`,
    hires && "Hires out units",
    teaches && "Teaches spells",
    suppression > 0 && `Slows threats by ${percent(suppression)}, reach ${radius}`,
    ...defencesOf(type),
  ].filter((use) => use !== false);
}
