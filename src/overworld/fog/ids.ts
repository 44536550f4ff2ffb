import { indexOf, type Point } from "../../core/grid.ts";
import type { EntityId } from "../store.ts";
import { newEntity, type World } from "../world.ts";

/** No game counts this far. */
export const FIRST_HIDDEN_ID = 1_000_000;
/** A stain holds its threat's id in 32 bits. On the largest map these last 2000 turns. */
const MOST_BIRTHS = 2_000_000_011;

/**
 * The id of what a faction raises. Under fog it follows from the turn and the tile, since a gap in the count
 * would tell of what has risen unseen. Everyone knows how many threats an island starts with.
 */
export function newHiddenEntity(world: World, kind: "threat" | "garrison", at: Point): EntityId {
  if (!world.sight) return newEntity(world);
  const birth = (world.tick * world.sight.length + indexOf(world.map, at)) % MOST_BIRTHS;
  return FIRST_HIDDEN_ID + birth + (kind === "garrison" ? MOST_BIRTHS : 0);
}
