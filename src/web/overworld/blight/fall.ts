import type { Point } from "../../../core/grid.ts";
import { stainAt, stainedTiles } from "../../../overworld/blight/stains.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { isAlly } from "../../../overworld/diplomacy/relations.ts";
import { inSight } from "../../../overworld/fog/sight.ts";
import { find, get } from "../../../overworld/store.ts";
import { isSeat, threatsOf, type World } from "../../../overworld/world.ts";

/** What one win or alliance took from a faction. */
export interface Fall {
  readonly faction: string;
  readonly threats: readonly WorldNode[];
  readonly tiles: readonly Point[];
  /** Where the blow fell. */
  readonly from: Point;
  readonly collapsed: boolean;
}

/** The map is not on show while an encounter is played, so it learns of a win from the worlds on either side. */
export function fallBetween(before: World, after: World): Fall | undefined {
  if (before.tick !== after.tick) return undefined;
  // A quick purge washes more than the threat's own.
  const washed = () => stainedTiles(before).filter((tile) => stainAt(after, tile) === undefined);
  const ally = before.factions.find(({ id }) => isAlly(after, id) && !isAlly(before, id));
  if (ally && before.blight) {
    const from = get(after.nodes, after.home).position;
    return { faction: ally.name, threats: [], tiles: washed(), from, collapsed: false };
  }
  const fallen = before.factions.find(({ id, alive }) => alive && !get(after.factions, id).alive);
  // Fog also takes threats off the map: one that is remembered and found gone, or all as a replay goes back.
  const gone = threatsOf(before).filter(
    ({ id, owner, position }) =>
      !find(after.nodes, id) &&
      (owner === fallen?.id || (inSight(before, position) && inSight(after, position))),
  );
  const first = gone.find(({ id }) => isSeat(before, id)) ?? gone[0];
  const faction = first ? get(before.factions, first.owner) : fallen;
  const march = before.raids.find(
    (raid) => raid.faction === faction?.id && raid.boss && raid.arrival <= before.tick,
  );
  const struck = march ? get(before.nodes, march.target) : first;
  if (!faction || !struck) return undefined;
  return {
    faction: faction.name,
    threats: gone.filter(({ owner }) => owner === faction.id),
    tiles: washed(),
    from: struck.position,
    collapsed: !get(after.factions, faction.id).alive,
  };
}
