import type { Point } from "../../../core/grid.ts";
import { hashText } from "../../../core/hash.ts";
import { GRAIN_SIZE } from "../terrain/ground.ts";
import { PERIOD } from "./patterns.ts";
import { DEEPEST, RAMP_ENTRY, RIM, rampOf } from "./ramp.ts";
import type { ShownStains } from "./shown-stains.ts";
import type { BlightStyle } from "./styles.ts";
import { textureOf } from "./texture.ts";

/** How far the ground's grain pushes the edge in or out. It is too little to hide whose a tile's middle is. */
const FRAY = 0.24;

interface Paint {
  readonly texture: Uint8ClampedArray;
  readonly ramp: Float32Array;
  /** Where two blights meet, the grain favours the one with more of this, and their border is ragged too. */
  readonly lean: number;
}

/** One style's amounts on a tile and the eight around it, and those blended for the row being painted. */
interface Patch {
  readonly paint: Paint;
  readonly amounts: number[];
  left: number;
  middle: number;
  right: number;
}

/** An image of the stain on a region, and the grain of the same pixels. */
export interface Sheet {
  readonly image: ImageData;
  readonly grain: Uint8Array;
  readonly corner: Point;
}

/** The share of a neighbour at each pixel across a tile: between a straight blend and a rounder one. */
function blending(pixels: number): Float32Array {
  return Float32Array.from({ length: pixels }, (_, pixel) => {
    const near = 1 - (pixel + 0.5) / pixels;
    return 0.4 * Math.max(0, near - 0.5) + 0.3 * near * near;
  });
}

/** Paints blight pixel by pixel at one scale, a tile at a time. */
export class StainPainter {
  readonly #pixels: number;
  readonly #before: Float32Array;
  readonly #after: Float32Array;
  readonly #paints = new Map<BlightStyle, Paint>();

  constructor(pixels: number) {
    this.#pixels = pixels;
    this.#before = blending(pixels);
    this.#after = this.#before.slice().reverse();
  }

  #paintOf(style: BlightStyle): Paint {
    const paint = this.#paints.get(style) ?? {
      texture: textureOf(style, this.#pixels).data,
      ramp: rampOf(style, this.#pixels),
      lean: (style.selected ? 1 : 0) - (hashText(style.colour) % 100) / 100,
    };
    this.#paints.set(style, paint);
    return paint;
  }

  #patchesAround({ map, styles, amounts }: ShownStains, x: number, y: number): Patch[] {
    const patches: Patch[] = [];
    for (let cell = 0; cell < 9; cell++) {
      const column = x + (cell % 3) - 1;
      const index = (y + Math.floor(cell / 3) - 1) * map.width + column;
      const style = column >= 0 && column < map.width ? styles[index] : undefined;
      if (!style) continue;
      const paint = this.#paintOf(style);
      const known = patches.find((patch) => patch.paint === paint);
      const patch = known ?? { paint, amounts: [0, 0, 0, 0, 0, 0, 0, 0, 0], left: 0, middle: 0, right: 0 };
      patch.amounts[cell] = amounts[index] ?? 0;
      if (!known) patches.push(patch);
    }
    return patches;
  }

  paintTile(
    { image: { data, width }, grain, corner }: Sheet,
    stains: ShownStains,
    x: number,
    y: number,
  ): void {
    const [pixels, before, after] = [this.#pixels, this.#before, this.#after];
    const patches = this.#patchesAround(stains, x, y);
    const first = patches[0];
    const deep = first?.amounts.every((amount) => amount === 1);
    for (let row = 0; row < pixels; row++) {
      let pixel = ((y - corner[1]) * pixels + row) * width + (x - corner[0]) * pixels;
      if (!first) {
        data.fill(0, pixel * 4, (pixel + pixels) * 4);
        continue;
      }
      for (const patch of patches) blendRow(patch, before[row] ?? 0, after[row] ?? 0);
      let texel = (((y % PERIOD) * pixels + row) * PERIOD + (x % PERIOD)) * pixels * 4;
      for (let column = 0; column < pixels; column++, pixel++, texel += 4) {
        let paint = first.paint;
        let depth = 1;
        if (!deep) {
          const fray = (grain[pixel * GRAIN_SIZE + 1] ?? 0) / 127.5 - 1;
          let total = 0;
          let most = 0;
          let next = 0;
          for (let each = 0; each < patches.length; each++) {
            const { left, middle, right, paint: own } = patches[each] ?? first;
            const amount =
              middle + (left - middle) * (before[column] ?? 0) + (right - middle) * (after[column] ?? 0);
            const claim = amount * (1 + fray * own.lean * (1 - amount));
            total += amount;
            next = Math.max(next, Math.min(most, claim));
            if (claim > most) paint = own;
            most = Math.max(most, claim);
          }
          const frayed = total + fray * FRAY * Math.min(1, 6 * total * (1 - total));
          depth = Math.max(0, Math.min(1, frayed, RIM + (most - next) * 0.7));
        }
        const { ramp, texture } = paint;
        const entry = Math.floor(depth * DEEPEST) * RAMP_ENTRY;
        const soil = ((ramp[entry + 3] ?? 0) * (grain[pixel * GRAIN_SIZE + 2] ?? 0)) / 128;
        data[pixel * 4] = (ramp[entry] ?? 0) + (texture[texel] ?? 0) * soil;
        data[pixel * 4 + 1] = (ramp[entry + 1] ?? 0) + (texture[texel + 1] ?? 0) * soil;
        data[pixel * 4 + 2] = (ramp[entry + 2] ?? 0) + (texture[texel + 2] ?? 0) * soil;
        data[pixel * 4 + 3] = (ramp[entry + 4] ?? 0) * (grain[pixel * GRAIN_SIZE] ?? 0);
      }
    }
  }
}

function blendRow(patch: Patch, above: number, below: number): void {
  const blended = (column: number) =>
    (patch.amounts[column] ?? 0) * above +
    (patch.amounts[column + 3] ?? 0) * (1 - above - below) +
    (patch.amounts[column + 6] ?? 0) * below;
  patch.left = blended(0);
  patch.middle = blended(1);
  patch.right = blended(2);
}
