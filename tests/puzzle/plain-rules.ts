import { offset, type Point } from "../../src/core/grid.ts";
import { required } from "../../src/core/required.ts";
import type { Cell } from "../../src/puzzle/cell.ts";
import type { PuzzleEvent, Travel } from "../../src/puzzle/events.ts";

// The rules said again, slowly and cell by cell, to check the engine's masks against.

export type Cells = Cell[][];

const GAP: Cell = { kind: "gap" };

export const at = (cells: Cells, [x, y]: Point): Cell => cells[y]?.[x] ?? { kind: "hole" };

export const pointsOf = (cells: Cells) => cells.flatMap((row, y) => row.map((_, x): Point => [x, y]));

export const isLoose = ({ kind }: Cell) => ["colour", "arrow", "collectible", "cure"].includes(kind);

function set(cells: Cells, [x, y]: Point, cell: Cell): void {
  required(cells[y], "row")[x] = cell;
}

function colourAt(cells: Cells, point: Point): number | undefined {
  const cell = at(cells, point);
  return cell.kind === "colour" ? cell.colour : undefined;
}

export function isMatched(cells: Cells, [x, y]: Point): boolean {
  const colour = colourAt(cells, [x, y]);
  const reach = (right: number, down: number) => {
    let steps = 0;
    while (colourAt(cells, [x + right * (steps + 1), y + down * (steps + 1)]) === colour) steps++;
    return steps;
  };
  return colour !== undefined && (reach(-1, 0) + reach(1, 0) >= 2 || reach(0, -1) + reach(0, 1) >= 2);
}

function exchange(cells: Cells, from: Point, to: Point): void {
  const moved = at(cells, from);
  set(cells, from, at(cells, to));
  set(cells, to, moved);
}

export function legalSwaps(cells: Cells): [Point, Point][] {
  const pairs = pointsOf(cells).flatMap((from): [Point, Point][] => [
    [from, offset(from, [1, 0])],
    [from, offset(from, [0, 1])],
  ]);
  return pairs.filter(([from, to]) => {
    if (!isLoose(at(cells, from)) || !isLoose(at(cells, to))) return false;
    if (colourAt(cells, from) === colourAt(cells, to)) return false;
    exchange(cells, from, to);
    const matches = isMatched(cells, from) || isMatched(cells, to);
    exchange(cells, from, to);
    return matches;
  });
}

/** The gaps that a tile could still fall or slide into. */
export function unsettledGaps(cells: Cells): Point[] {
  return pointsOf(cells).filter(([x, y]) => {
    if (at(cells, [x, y]).kind !== "gap") return false;
    const above = cells
      .slice(0, y)
      .map((_, row) => at(cells, [x, row]))
      .findLast(({ kind }) => kind !== "hole");
    return (
      !above || isLoose(above) || isLoose(at(cells, [x - 1, y - 1])) || isLoose(at(cells, [x + 1, y - 1]))
    );
  });
}

function move(cells: Cells, tiles: readonly Travel[]): void {
  for (const { from } of tiles) if (from[1] >= 0) set(cells, from, GAP);
  for (const { to, cell } of tiles) set(cells, to, cell);
}

/** What a screen does with an event. */
export function apply(cells: Cells, event: PuzzleEvent): void {
  if (event.type === "swapped") exchange(cells, event.from, event.to);
  if (event.type === "fell" || event.type === "shuffled") move(cells, event.tiles);
  if (event.type === "slid") move(cells, [event]);
  if (event.type === "collected") set(cells, event.at, GAP);
  if (event.type === "mutated" || event.type === "spreader_added") set(cells, event.at, event.cell);
  if (event.type === "aged") for (const aged of event.spreaders) set(cells, aged.at, aged.cell);
  if (event.type === "spread") for (const { to, cell } of event.births) set(cells, to, cell);
  if (event.type === "bonus" && event.at) set(cells, event.at, { kind: "arrow", arrow: "four-way" });
  if (event.type === "bonus_summed") for (const left of event.cells) set(cells, left.at, left.cell);
  if (event.type !== "wave") return;
  for (const gone of [...event.fired, ...event.cleared]) set(cells, gone.at, GAP);
  for (const made of event.made) set(cells, made.at, { kind: "arrow", arrow: made.arrow });
  for (const hit of event.hits) set(cells, hit.at, hit.after);
}
