import * as z from "zod";

/** Column then row, from the top left. */
export type Point = readonly [x: number, y: number];

export const pointSchema = z.tuple([z.int(), z.int()]).readonly();

export type Size = { readonly width: number; readonly height: number };

export const ORTHOGONAL: readonly Point[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

export const DIAGONAL: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

export const EIGHT_WAYS: readonly Point[] = [...ORTHOGONAL, ...DIAGONAL];

const KNIGHT = DIAGONAL.flatMap(([x, y]): Point[] => [
  [x, 2 * y],
  [2 * x, y],
]);

/** The ways in which things spread, in a purge and in battle alike. */
export const SPREAD_STEPS = { orthogonal: ORTHOGONAL, diagonal: DIAGONAL, knight: KNIGHT };

export function contains(size: Size, point: Point): boolean {
  return point[0] >= 0 && point[1] >= 0 && point[0] < size.width && point[1] < size.height;
}

/** Where a point is kept in a flat array, row after row. */
export function indexOf(size: Size, point: Point): number {
  return point[1] * size.width + point[0];
}

export function pointAt(size: Size, index: number): Point {
  return [index % size.width, Math.floor(index / size.width)];
}

export function samePoint(first: Point, second: Point): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

export function offset(point: Point, step: Point): Point {
  return [point[0] + step[0], point[1] + step[1]];
}

export function neighbours(size: Size, point: Point, steps = ORTHOGONAL): Point[] {
  return steps.map((step) => offset(point, step)).filter((next) => contains(size, next));
}

export function manhattan(first: Point, second: Point): number {
  return Math.abs(first[0] - second[0]) + Math.abs(first[1] - second[1]);
}

export function chebyshev(first: Point, second: Point): number {
  return Math.max(Math.abs(first[0] - second[0]), Math.abs(first[1] - second[1]));
}
