import { type Board, distance, type Tile, tileAt } from "./board.ts";
import type { Profile } from "./profile.ts";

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

export function inRange(profile: Profile, from: Tile, to: Tile): boolean {
  const apart = distance(from, to);
  return apart >= profile.minRange && apart <= profile.maxRange;
}

export function canHit(board: Board, profile: Profile, from: Tile, to: Tile): boolean {
  return inRange(profile, from, to) && inSight(board, from, to);
}
