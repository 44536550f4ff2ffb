import type { Point, Size } from "../../core/grid.ts";
import type { Ground } from "../terrain.ts";

export interface Rectangle extends Size {
  readonly left: number;
  readonly top: number;
}

export interface Circle {
  readonly centre: Point;
  readonly radius: number;
}

export const OPEN = 1;
export const SOLID = 0;

export function solidGround({ width, height }: Size): Ground {
  return { width, height, walkable: new Uint8Array(width * height) };
}

export function squareAround([x, y]: Point, radius: number): Rectangle {
  return { left: x - radius, top: y - radius, width: 2 * radius + 1, height: 2 * radius + 1 };
}

export function centreOf({ left, top, width, height }: Rectangle): Point {
  return [left + (width >> 1), top + (height >> 1)];
}

/** Like all the carving here, leaves out what lies off the map. */
export function fillRectangle(ground: Ground, area: Rectangle, value: typeof OPEN | typeof SOLID): void {
  const { width, height, walkable } = ground;
  const right = Math.min(area.left + area.width, width);
  const bottom = Math.min(area.top + area.height, height);
  for (let y = Math.max(area.top, 0); y < bottom; y++) {
    for (let x = Math.max(area.left, 0); x < right; x++) walkable[y * width + x] = value;
  }
}

export function countOpen(ground: Ground, area: Rectangle): number {
  const { width, height, walkable } = ground;
  const right = Math.min(area.left + area.width, width);
  const bottom = Math.min(area.top + area.height, height);
  let count = 0;
  for (let y = Math.max(area.top, 0); y < bottom; y++) {
    for (let x = Math.max(area.left, 0); x < right; x++) count += walkable[y * width + x] ?? 0;
  }
  return count;
}

/** Reaches half a tile past the radius, so that a circle has no spikes and radius 1 is 3×3. */
export function carveCircle(ground: Ground, { centre: [x, y], radius }: Circle): void {
  for (let down = -radius; down <= radius; down++) {
    const reach = Math.floor(Math.sqrt(radius * radius + radius - down * down));
    fillRectangle(ground, { left: x - reach, top: y + down, width: 2 * reach + 1, height: 1 }, OPEN);
  }
}

function spanning([fromX, fromY]: Point, [toX, toY]: Point): Rectangle {
  return {
    left: Math.min(fromX, toX),
    top: Math.min(fromY, toY),
    width: Math.abs(toX - fromX) + 1,
    height: Math.abs(toY - fromY) + 1,
  };
}

/** An L-shaped corridor. */
export function carveCorridor(ground: Ground, from: Point, to: Point, horizontalFirst: boolean): void {
  const bend: Point = horizontalFirst ? [to[0], from[1]] : [from[0], to[1]];
  fillRectangle(ground, spanning(from, bend), OPEN);
  fillRectangle(ground, spanning(bend, to), OPEN);
}

export function sealBorder(ground: Ground, thickness: number): void {
  const { width, height } = ground;
  for (const top of [0, height - thickness])
    fillRectangle(ground, { left: 0, top, width, height: thickness }, SOLID);
  for (const left of [0, width - thickness])
    fillRectangle(ground, { left, top: 0, width: thickness, height }, SOLID);
}

export function withoutBorder(ground: Ground, thickness: number): Ground {
  const inner = solidGround({ width: ground.width - 2 * thickness, height: ground.height - 2 * thickness });
  for (let y = 0; y < inner.height; y++) {
    const first = (y + thickness) * ground.width + thickness;
    inner.walkable.set(ground.walkable.subarray(first, first + inner.width), y * inner.width);
  }
  return inner;
}
