import { indexOf, type Point } from "../../core/grid.ts";
import { blightOfFaction } from "../../overworld/blight/front.ts";
import { restained, stainAt } from "../../overworld/blight/stains.ts";
import type { WorldNode } from "../../overworld/components.ts";
import type { EntityId } from "../../overworld/store.ts";
import { threatsOf, type World } from "../../overworld/world.ts";
import type { CampaignMap } from "../briefing.ts";
import { figuresOf } from "./terms.ts";

type Threat = Pick<WorldNode, "id" | "owner" | "position">;

/** The blight of the faction's other threats, nearest first. A threat's own tile stays, for it to spread from. */
function otherBlight(world: World, { id, owner, position }: Threat): Point[] {
  const roots = new Set(threatsOf(world).map((threat) => indexOf(world.map, threat.position)));
  const distance = ([x, y]: Point) =>
    (x - position[0]) * (x - position[0]) + (y - position[1]) * (y - position[1]);
  return blightOfFaction(world, owner)
    .filter((tile) => stainAt(world, tile) !== id && !roots.has(indexOf(world.map, tile)))
    .sort(
      (first, second) =>
        distance(first) - distance(second) || indexOf(world.map, first) - indexOf(world.map, second),
    );
}

/** What a purge of this threat washes besides the threat's own blight, by the moves that are left at the win. */
export function quickWash(
  { setup, world }: CampaignMap,
  threat: Threat,
  commander: EntityId | undefined,
): (movesLeft: number) => Point[] {
  const perMove = figuresOf(world, commander)("washPerMove", setup.content.campaign.purge.washPerMove);
  const tiles = perMove > 0 ? otherBlight(world, threat) : [];
  return (movesLeft) => tiles.slice(0, Math.floor(perMove * movesLeft));
}

/** Gives tiles to a threat that is about to fall, so that they are washed with its own. */
export function addToWash(world: World, threat: EntityId, tiles: readonly Point[]): void {
  if (!world.blight || tiles.length === 0) return;
  world.blight = restained(world.blight, [{ threat, tiles: tiles.map((tile) => indexOf(world.map, tile)) }]);
}
