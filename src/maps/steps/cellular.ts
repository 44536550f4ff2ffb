import type { Random } from "../../core/random.ts";
import type { Ground } from "../terrain.ts";
import { fillRectangle, OPEN, type SOLID, squareAround } from "./carve.ts";

/** Opens solid tiles at random until about `wallShare` of them are left. Open tiles stay open. */
export function scatterWalls({ walkable }: Ground, random: Random, wallShare: number): void {
  // A draw has four bytes, which is enough for four tiles.
  const threshold = wallShare * 256;
  let bytes = 0;
  for (let index = 0; index < walkable.length; index++) {
    bytes = index % 4 === 0 ? random.next() : bytes >> 8;
    walkable[index] = (walkable[index] ?? 0) | Number((bytes & 255) >= threshold);
  }
}

/** For each tile, the open tiles in the square around it, itself included. Takes the same time at any radius. */
export function openAround(ground: Ground, radius: number): Int32Array {
  const { width, height, walkable } = ground;
  const counts = new Int32Array(walkable.length);
  // The columns' running sums have room on both sides, so that the square can hang over the edge.
  const side = 2 * radius + 1;
  const columns = new Int32Array(width + side);
  const addRow = (y: number, sign: number) => {
    if (y < 0 || y >= height) return;
    for (let x = 0; x < width; x++) {
      columns[x + radius] = (columns[x + radius] ?? 0) + sign * (walkable[y * width + x] ?? 0);
    }
  };
  for (let y = 0; y < radius; y++) addRow(y, 1);
  for (let y = 0; y < height; y++) {
    addRow(y + radius, 1);
    addRow(y - radius - 1, -1);
    let count = 0;
    for (let x = 0; x < side; x++) count += columns[x] ?? 0;
    for (let x = 0; x < width; x++) {
      counts[y * width + x] = count;
      count += (columns[x + side] ?? 0) - (columns[x] ?? 0);
    }
  }
  return counts;
}

/** In each pass a tile becomes a wall if five or more of its eight neighbours are walls, and opens otherwise. */
export function smooth(ground: Ground, passes: number, outside: typeof OPEN | typeof SOLID): void {
  const { width, height, walkable } = ground;
  const stride = width + 2;
  const framed = new Uint8Array(stride * (height + 2)).fill(outside);
  for (let pass = 0; pass < passes; pass++) {
    for (let y = 0; y < height; y++)
      framed.set(walkable.subarray(y * width, (y + 1) * width), (y + 1) * stride + 1);
    for (let y = 0; y < height; y++) {
      let behind = 0;
      let here = 0;
      for (let x = -2, above = y * stride; x < width; x++, above++) {
        const ahead =
          (framed[above] ?? 0) + (framed[above + stride] ?? 0) + (framed[above + 2 * stride] ?? 0);
        if (x >= 0) {
          const openNeighbours = behind + here + ahead - (walkable[y * width + x] ?? 0);
          walkable[y * width + x] = Number(openNeighbours >= 4);
        }
        behind = here;
        here = ahead;
      }
    }
  }
}

const LEAST_OPEN_IN_5X5 = 8;

/** Opens the neighbours of each open tile that has fewer than eight open tiles in the 5×5 around it. */
export function widenPassages(ground: Ground): void {
  const { width } = ground;
  const before = ground.walkable.slice();
  const open = openAround(ground, 2);
  for (let index = 0; index < before.length; index++) {
    if ((open[index] ?? 0) >= LEAST_OPEN_IN_5X5 || before[index] === 0) continue;
    fillRectangle(ground, squareAround([index % width, Math.floor(index / width)], 1), OPEN);
  }
}
