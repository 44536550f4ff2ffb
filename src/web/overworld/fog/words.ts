import { counted } from "../../../core/words.ts";
import { PLAYER } from "../../../overworld/components.ts";
import { earlyWarningOf, placeSight } from "../../../overworld/fog/sight.ts";
import type { World } from "../../../overworld/world.ts";

export const SCOUTS = "This scouts new land, so it cannot be undone.";

export function describeAge(turns: number): string {
  return turns === 1 ? "seen last turn" : `seen ${counted(turns, "turn")} ago`;
}

/** What a type of place sees, once it is the player's. */
export function describeLookout(world: World, type: string): string | false {
  const place = { id: PLAYER, type };
  const warning = earlyWarningOf(world, place);
  const warns = warning > 0 ? `, and warns of raids there ${counted(warning, "turn")} sooner` : "";
  return world.setup.fog.enabled && `Sees ${counted(placeSight(world, place), "tile")} out${warns}`;
}
