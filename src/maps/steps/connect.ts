import { type Point, pointAt } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { chance, type Random } from "../../core/random.ts";
import type { Ground } from "../terrain.ts";
import { carveCorridor } from "./carve.ts";

/** The tile indexes of each region that is connected four ways, in reading order of their first tiles. */
export function findRegions({ width, walkable }: Ground): Int32Array[] {
  const unvisited = walkable.slice();
  const queue = new Int32Array(walkable.length);
  const regions: Int32Array[] = [];
  let queued = 0;
  const visit = (index: number) => {
    if (unvisited[index] === 0) return;
    unvisited[index] = 0;
    queue[queued++] = index;
  };
  for (let seed = unvisited.indexOf(1); seed >= 0; seed = unvisited.indexOf(1, seed)) {
    const first = queued;
    visit(seed);
    for (let head = first; head < queued; head++) {
      const index = queue[head] ?? 0;
      const x = index % width;
      if (x > 0) visit(index - 1);
      if (x < width - 1) visit(index + 1);
      if (index >= width) visit(index - width);
      if (index + width < walkable.length) visit(index + width);
    }
    regions.push(queue.subarray(first, queued));
  }
  return regions;
}

/** For each tile, the nearest tile of `region` and its Manhattan distance, by one sweep down and one up. */
function nearestOf(
  { width, height }: Ground,
  region: Int32Array,
): { tile: Int32Array; distance: Int32Array } {
  const area = width * height;
  const tile = new Int32Array(area);
  const distance = new Int32Array(area).fill(area);
  for (const index of region) {
    tile[index] = index;
    distance[index] = 0;
  }
  const relax = (index: number, neighbour: number) => {
    const through = (distance[neighbour] ?? 0) + 1;
    if (through >= (distance[index] ?? 0)) return;
    distance[index] = through;
    tile[index] = tile[neighbour] ?? 0;
  };
  for (let row = 0; row < area; row += width) {
    for (let index = row; index < row + width; index++) {
      if (index > row) relax(index, index - 1);
      if (row > 0) relax(index, index - width);
    }
  }
  for (let row = area - width; row >= 0; row -= width) {
    for (let index = row + width - 1; index >= row; index--) {
      if (index < row + width - 1) relax(index, index + 1);
      if (row < area - width) relax(index, index + width);
    }
  }
  return { tile, distance };
}

/** Carves a shortest L-shaped corridor from every other region to the largest. */
export function connectRegions(ground: Ground, random: Random): void {
  const regions = findRegions(ground);
  const largest = bestBy(regions, (region) => region.length);
  if (largest === undefined || regions.length === 1) return;
  const { tile, distance } = nearestOf(ground, largest);
  for (const region of regions) {
    if (region === largest) continue;
    const door = region.reduce((best, index) =>
      (distance[index] ?? 0) < (distance[best] ?? 0) ? index : best,
    );
    const end: Point = pointAt(ground, tile[door] ?? 0);
    carveCorridor(ground, pointAt(ground, door), end, chance(random, 0.5));
  }
}
