import { type Board, directionTo, distance, type Tile, tileAt, tileBeside } from "./board.ts";
import { type Fighter, isMob, isNest } from "./fighter.ts";
import { reach } from "./movement.ts";
import { type BattleState, fighterAt } from "./state.ts";
import { currentValue } from "./traits/figures.ts";

function isWall(board: Board, x: number, y: number): boolean {
  return tileAt(board, x, y)?.ground === "wall";
}

/**
 * Whether the line between two tiles' centres crosses no wall. Through a corner it takes a wall on both
 * sides to block it, so sight is always mutual.
 */
export function inSight(board: Board, from: Tile, to: Tile): boolean {
  const columns = Math.abs(to.x - from.x);
  const rows = Math.abs(to.y - from.y);
  const stepX = Math.sign(to.x - from.x);
  const stepY = Math.sign(to.y - from.y);
  let { x, y } = from;
  let lead = columns - rows;
  while (x !== to.x || y !== to.y) {
    if (lead === 0 && isWall(board, x + stepX, y) && isWall(board, x, y + stepY)) return false;
    const across = lead >= 0;
    const down = lead <= 0;
    if (across) {
      x += stepX;
      lead -= 2 * rows;
    }
    if (down) {
      y += stepY;
      lead += 2 * columns;
    }
    if (isWall(board, x, y)) return false;
  }
  return true;
}

export function inRange(state: BattleState, fighter: Fighter, from: Tile, to: Tile): boolean {
  const { min_range, max_range } = fighter.profile.figures;
  const apart = distance(from, to);
  return apart <= currentValue(state, fighter, max_range) && apart >= currentValue(state, fighter, min_range);
}

/** Along a row or a column, with no wall and nobody else between. */
function isClearLine(state: BattleState, fighter: Fighter, from: Tile, to: Tile): boolean {
  if (from.x !== to.x && from.y !== to.y) return false;
  const direction = directionTo(from, to);
  for (let tile = tileBeside(state.board, from, direction); tile && tile !== to; ) {
    if (tile.ground === "wall" || (fighterAt(state, tile) ?? fighter) !== fighter) return false;
    tile = tileBeside(state.board, tile, direction);
  }
  return true;
}

export function hasLineOfAttack(state: BattleState, fighter: Fighter, from: Tile, to: Tile): boolean {
  const { straight, lobbing } = fighter.profile.figures;
  if (currentValue(state, fighter, straight) > 0) return isClearLine(state, fighter, from, to);
  return currentValue(state, fighter, lobbing) > 0 || inSight(state.board, from, to);
}

export function canHit(state: BattleState, fighter: Fighter, from: Tile, to: Tile): boolean {
  return inRange(state, fighter, from, to) && hasLineOfAttack(state, fighter, from, to);
}

/** The tiles that a squad can hit from where it stands, or that a mob could threaten next round. */
export function threatenedTiles(state: BattleState, fighter: Fighter): Tile[] {
  if (isNest(fighter)) return [];
  const stands = isMob(fighter) ? reach(state, fighter).map(({ tile }) => tile) : [fighter.tile];
  return state.board.tiles.filter(
    (tile) => tile.open && stands.some((stand) => canHit(state, fighter, stand, tile)),
  );
}
