import type { Point } from "../core/grid.ts";
import type { Tile } from "./board.ts";
import { areFriends, type Fighter } from "./fighter.ts";
import { type BattleState, fighterAt } from "./state.ts";
import { currentValue } from "./traits/figures.ts";

/** A tile that a fighter can get to, and the way there. */
export interface Step {
  readonly tile: Tile;
  readonly from: Step | undefined;
  readonly count: number;
}

/** Where a fighter can end its move, nearest first and starting with where it stands. Friends let it through. */
export function reach(state: BattleState, fighter: Fighter): Step[] {
  const movement = currentValue(state, fighter, fighter.profile.figures.movement);
  const seen = new Array<boolean>(state.board.tiles.length);
  seen[fighter.tile.index] = true;
  const steps: Step[] = [{ tile: fighter.tile, from: undefined, count: 0 }];
  const stops = [...steps];
  for (const from of steps) {
    if (from.count === movement) break;
    for (const tile of from.tile.exits) {
      if (seen[tile.index]) continue;
      seen[tile.index] = true;
      const occupant = fighterAt(state, tile);
      if (occupant && !areFriends(occupant, fighter)) continue;
      const step = { tile, from, count: from.count + 1 };
      steps.push(step);
      if (!occupant) stops.push(step);
    }
  }
  return stops;
}

export function pathOf(step: Step): Point[] {
  return step.from ? [...pathOf(step.from), step.tile.point] : [step.tile.point];
}

/** The free tile that is the shortest walk from `start`, so never one that is cut off from it. */
export function nearestFreeTile(state: BattleState, start: Tile): Tile | undefined {
  const found = new Set([start]);
  for (const tile of found) {
    if (!fighterAt(state, tile)) return tile;
    for (const exit of tile.exits) found.add(exit);
  }
  return undefined;
}
