import type { Point } from "../core/grid.ts";
import type { Emit } from "../core/rules.ts";
import { NOWHERE, type Tile } from "./board.ts";
import type { BattleEvent } from "./events.ts";
import { type Fighter, isMob, isStanding } from "./fighter.ts";
import { isVacant } from "./ground.ts";
import type { BattleState } from "./state.ts";
import { currentValue } from "./traits/figures.ts";

/** A tile that a fighter can get to, and the way there. */
export interface Step {
  readonly tile: Tile;
  readonly from: Step | undefined;
  readonly count: number;
}

const THROUGH = 1;
const CLOSED = 2;

/** By tile: a friend lets a fighter through, and a foe closes the way. Free tiles have no entry. */
function waysFor(
  { board, banner, squads, mobs, dugPits }: BattleState,
  fighter: Fighter,
): (number | undefined)[] {
  const ways = new Array<number | undefined>(board.tiles.length);
  const pastMob = isMob(fighter) ? THROUGH : CLOSED;
  const pastSquad = isMob(fighter) ? CLOSED : THROUGH;
  for (const mob of mobs) ways[mob.tile.index] = pastMob;
  for (const squad of squads) if (isStanding(squad)) ways[squad.tile.index] = pastSquad;
  if (banner.tile !== NOWHERE) ways[banner.tile.index] = pastSquad;
  for (const index of dugPits) ways[index] = THROUGH;
  return ways;
}

/** Where a fighter can end its move, nearest first and starting with where it stands. Friends let it through. */
export function reach(state: BattleState, fighter: Fighter): Step[] {
  const movement = currentValue(state, fighter, fighter.profile.figures.movement);
  const ways = waysFor(state, fighter);
  ways[fighter.tile.index] = CLOSED;
  const start: Step = { tile: fighter.tile, from: undefined, count: 0 };
  const steps = [start];
  const stops = [start];
  for (const from of steps) {
    if (from.count === movement) break;
    for (const tile of from.tile.exits) {
      const way = ways[tile.index];
      if (way === CLOSED) continue;
      ways[tile.index] = CLOSED;
      const step = { tile, from, count: from.count + 1 };
      steps.push(step);
      if (way !== THROUGH) stops.push(step);
    }
  }
  return stops;
}

export function pathOf(step: Step): Point[] {
  return step.from ? [...pathOf(step.from), step.tile.point] : [step.tile.point];
}

/** The free tile that is the shortest walk from `start`, so never one that is cut off from it. */
export function nearestFreeTile(state: BattleState, start: Tile, isFree = isVacant): Tile | undefined {
  const found = new Set([start]);
  for (const tile of found) {
    if (isFree(state, tile)) return tile;
    for (const exit of tile.exits) found.add(exit);
  }
  return undefined;
}

export function tradePlaces(fighter: Fighter, other: Fighter, emit?: Emit<BattleEvent>): void {
  [fighter.tile, other.tile] = [other.tile, fighter.tile];
  emit?.({
    type: "swapped",
    id: fighter.id,
    other: other.id,
    from: other.tile.point,
    at: fighter.tile.point,
  });
}
