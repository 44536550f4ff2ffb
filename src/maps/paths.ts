import { contains, indexOf, type Point, pointAt, type Size } from "../core/grid.ts";

/** The distance of a tile that no walk reaches. */
export const UNREACHED = -1;

/** Clockwise from north; the even ones are the four orthogonal ways. */
const COMPASS_X = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
const COMPASS_Y = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);

/** The compass point for the signs of a step, row by row from north-west. */
const HEADINGS = Int8Array.of(7, 0, 1, 6, 0, 2, 5, 4, 3);

/** Turns away from the heading, sharpest first: the last pushed is tried first, so paths run straight. */
const TURNS = { 4: Int8Array.of(4, 6, 2, 0), 8: Int8Array.of(4, 5, 3, 6, 2, 7, 1, 0) };

/** A step raises the estimate of a whole path by 0, 1 or 2, so three stacks do the work of a heap. */
const STACKS = 3;

/**
 * Searches maps of one size, reusing its buffers. Every step costs 1, and a diagonal one may pass between two
 * obstacles. `walkable` holds 1 or 0 for each tile: a map's own, or a copy with occupied tiles taken out.
 * A search may start on a tile that is not walkable.
 */
export class Pathfinder {
  private readonly size: Size;
  private readonly diagonal: boolean;
  private readonly turns: Int8Array;
  private readonly steps: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly frontier: Int32Array;
  private readonly heights = new Int32Array(STACKS);

  constructor({ width, height }: Size, ways: 4 | 8) {
    this.size = { width, height };
    this.diagonal = ways === 8;
    this.turns = TURNS[ways];
    this.steps = new Int32Array(width * height);
    this.cameFrom = new Int32Array(width * height);
    this.frontier = new Int32Array(width * height * STACKS);
  }

  /**
   * The steps to each tile from the nearest of `sources` (tile indexes), or `UNREACHED` beyond `limit`.
   * The next search overwrites the result: `slice()` it to keep it.
   */
  distances(walkable: Uint8Array, sources: Iterable<number>, limit = walkable.length): Int32Array {
    const { steps, frontier, turns } = this;
    const { width, height } = this.size;
    steps.fill(UNREACHED);
    let queued = 0;
    for (const source of sources) {
      if (steps[source] !== UNREACHED) continue;
      steps[source] = 0;
      frontier[queued++] = source;
    }
    for (let head = 0; head < queued; head++) {
      const index = frontier[head] ?? 0;
      const taken = steps[index] ?? 0;
      if (taken >= limit) break;
      const x = index % width;
      const y = (index - x) / width;
      for (let turn = 0; turn < turns.length; turn++) {
        const way = turns[turn] ?? 0;
        const nextX = x + (COMPASS_X[way] ?? 0);
        const nextY = y + (COMPASS_Y[way] ?? 0);
        if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
        const next = nextY * width + nextX;
        if (steps[next] !== UNREACHED || walkable[next] === 0) continue;
        steps[next] = taken + 1;
        frontier[queued++] = next;
      }
    }
    return steps;
  }

  /** A shortest path by A*, without `from` and with `to`, so that its length is its cost. */
  path(walkable: Uint8Array, from: Point, to: Point): Point[] | undefined {
    const { size, steps, cameFrom, frontier, heights, turns } = this;
    if (!contains(size, from) || !contains(size, to)) return undefined;
    const { width, height } = size;
    const [toX, toY] = to;
    const start = indexOf(size, from);
    const goal = indexOf(size, to);
    if (goal !== start && walkable[goal] === 0) return undefined;

    steps.fill(UNREACHED);
    heights.fill(0);
    steps[start] = 0;
    let estimate = this.stepsAtLeast(toX - from[0], toY - from[1]);
    this.push(estimate, start);
    for (let waiting = 1; waiting > 0; waiting--) {
      while (heights[estimate % STACKS] === 0) estimate++;
      const stack = estimate % STACKS;
      const top = (heights[stack] ?? 0) - 1;
      heights[stack] = top;
      const index = frontier[top * STACKS + stack] ?? 0;
      if (index === goal) return this.traceBack(start, goal);
      const x = index % width;
      const y = (index - x) / width;
      const taken = steps[index] ?? 0;
      // A shorter way here has been followed since this entry was pushed.
      if (taken + this.stepsAtLeast(toX - x, toY - y) < estimate) continue;
      const heading = this.heading(toX - x, toY - y);
      for (let turn = 0; turn < turns.length; turn++) {
        const way = (heading + (turns[turn] ?? 0)) & 7;
        const nextX = x + (COMPASS_X[way] ?? 0);
        const nextY = y + (COMPASS_Y[way] ?? 0);
        if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
        const next = nextY * width + nextX;
        const known = steps[next] ?? 0;
        if (walkable[next] === 0 || (known !== UNREACHED && known <= taken + 1)) continue;
        steps[next] = taken + 1;
        cameFrom[next] = index;
        this.push(taken + 1 + this.stepsAtLeast(toX - nextX, toY - nextY), next);
        waiting++;
      }
    }
    return undefined;
  }

  private push(estimate: number, index: number): void {
    const stack = estimate % STACKS;
    const top = this.heights[stack] ?? 0;
    this.frontier[top * STACKS + stack] = index;
    this.heights[stack] = top + 1;
  }

  private stepsAtLeast(across: number, down: number): number {
    return this.diagonal ? Math.max(Math.abs(across), Math.abs(down)) : Math.abs(across) + Math.abs(down);
  }

  private heading(across: number, down: number): number {
    if (this.diagonal) return HEADINGS[4 + 3 * Math.sign(down) + Math.sign(across)] ?? 0;
    return HEADINGS[4 + (Math.abs(across) >= Math.abs(down) ? Math.sign(across) : 3 * Math.sign(down))] ?? 0;
  }

  private traceBack(start: number, goal: number): Point[] {
    const path: Point[] = [];
    for (let index = goal; index !== start; index = this.cameFrom[index] ?? start) {
      path.push(pointAt(this.size, index));
    }
    return path.reverse();
  }
}
