import { required } from "../core/required.ts";
import type { Board, Tile } from "./board.ts";

/** Where the squad in place `index` starts: around the banner, nearest first. */
export function startingTile(board: Board, index: number): Tile {
  const found = new Set([board.banner]);
  for (const tile of found) {
    if (found.size > index + 1) break;
    for (const exit of tile.exits) found.add(exit);
  }
  return required([...found][index + 1], "room for a squad beside the banner");
}
