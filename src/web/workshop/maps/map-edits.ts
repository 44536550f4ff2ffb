import { symbolsOf } from "../../../battle/field/drawn.ts";
import { contains, indexOf, type Point, pointAt } from "../../../core/grid.ts";
import { childOf, itemsOf, type Json, textOf } from "../../../core/json.ts";
import { SYMBOLS } from "../../../maps/notation.ts";
import { BATTLE_SIZE } from "../../../maps/tactical/battle-layouts.ts";

const { width, height } = BATTLE_SIZE;

/** Row after row. A map of the wrong size is cut to the board's, or filled with floor. */
export function cellsOf(map: Json | undefined): string[] {
  const rows = symbolsOf(itemsOf(childOf(map, "rows")).map(textOf));
  return Array.from({ length: width * height }, (_, index) => {
    const [x, y] = pointAt(BATTLE_SIZE, index);
    return rows[y]?.[x] ?? SYMBOLS.floor;
  });
}

export function rowsOf(cells: readonly string[]): string[] {
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(" "));
}

/** A map has one banner: painting it moves it, and nothing paints over it. */
export function painted(cells: readonly string[], points: readonly Point[], brush: string): string[] {
  const indexes = points
    .filter((point) => contains(BATTLE_SIZE, point))
    .map((point) => indexOf(BATTLE_SIZE, point));
  if (brush !== SYMBOLS.banner)
    return cells.map((cell, index) => (indexes.includes(index) && cell !== SYMBOLS.banner ? brush : cell));
  const last = indexes.at(-1);
  if (last === undefined) return [...cells];
  return cells.map((cell) => (cell === SYMBOLS.banner ? SYMBOLS.floor : cell)).with(last, SYMBOLS.banner);
}

export function blankMap(): Json {
  const spawns = [1, 3, 5].map((y): Point => [8, y]);
  const cells = painted(painted(cellsOf(undefined), [[2, 3]], SYMBOLS.banner), spawns, SYMBOLS.spawn);
  return { id: "my_map", name: "My map", objectives: ["hold"], rows: rowsOf(cells) };
}
