import type { Point } from "../../../core/grid.ts";
import { stainAt, stainedTiles } from "../../../overworld/blight/stains.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { find, get } from "../../../overworld/store.ts";
import { isSeat, threatsOf, type World } from "../../../overworld/world.ts";

/** What one win took from a faction. */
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
  const gone = threatsOf(before).filter(({ id }) => !find(after.nodes, id));
  const first = gone.find(({ id }) => isSeat(before, id)) ?? gone[0];
  if (!first) return undefined;
  const threats = gone.filter(({ owner }) => owner === first.owner);
  const { id, name, alive } = get(after.factions, first.owner);
  const march = before.raids.find(
    ({ faction, boss, arrival }) => faction === id && boss && arrival <= before.tick,
  );
  return {
    faction: name,
    threats,
    // A quick purge washes more than the threat's own.
    tiles: stainedTiles(before).filter((tile) => stainAt(after, tile) === undefined),
    from: (march ? get(before.nodes, march.target) : first).position,
    collapsed: !alive,
  };
}
