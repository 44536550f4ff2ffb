import { lineRadius } from "../../../overworld/blight/lines.ts";
import { PLAYER } from "../../../overworld/components.ts";
import { squadsOf } from "../../../overworld/world.ts";
import type { MapContext } from "../controls/context.ts";
import type { TowerLine } from "../map/scene.ts";

/** The line that one squad would hold: in the place being sited, or else in the selected one if it is empty. */
export function plannedLineOf({ world, view, node }: MapContext): TowerLine | undefined {
  const [mode, cursor] = [view.mode.value, view.cursor.value];
  const site = mode.kind === "build" && cursor && { type: mode.nodeType, position: cursor.tile };
  const empty = node?.owner === PLAYER && squadsOf(world, node.id).length === 0 && node;
  // A place that is not built yet has only the modifiers of the player's side.
  const place = site ? { ...site, id: PLAYER } : empty;
  const radius = place ? lineRadius(world, place, 1) : undefined;
  return place && radius !== undefined ? { at: place.position, radius } : undefined;
}
