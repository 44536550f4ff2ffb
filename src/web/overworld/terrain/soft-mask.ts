import type { Box } from "../../art/shapes.ts";

/** A value for each tile of a region, read between the tiles as if it had been blurred. */
export class SoftMask {
  readonly #region: Box;
  readonly #values: Float32Array;
  readonly blank: boolean;

  constructor(region: Box, valueAt: (x: number, y: number) => number) {
    const [left, top, width, height] = region;
    this.#region = region;
    this.#values = new Float32Array(width * height);
    for (let index = 0; index < this.#values.length; index++)
      this.#values[index] = valueAt(left + (index % width), top + Math.floor(index / width));
    this.blank = this.#values.every((value) => value === 0);
  }

  /** A quadratic B-spline over the nine nearest tiles, which must lie inside the region. */
  at(x: number, y: number): number {
    if (this.blank) return 0;
    const width = this.#region[2];
    const column = Math.floor(x);
    const row = Math.floor(y);
    const middle = (row - this.#region[1]) * width + column - this.#region[0];
    const across = x - column;
    return spline(
      this.#along(middle - width, across),
      this.#along(middle, across),
      this.#along(middle + width, across),
      y - row,
    );
  }

  #along(index: number, across: number): number {
    const values = this.#values;
    return spline(values[index - 1] ?? 0, values[index] ?? 0, values[index + 1] ?? 0, across);
  }
}

function spline(before: number, here: number, after: number, part: number): number {
  return here + ((before - here) * (1 - part) * (1 - part) + (after - here) * part * part) / 2;
}
