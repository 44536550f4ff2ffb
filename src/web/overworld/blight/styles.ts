import { indexOf, type Point, type Size } from "../../../core/grid.ts";
import type { FactionBlight } from "../../../overworld/files/blight.ts";

export type Look = FactionBlight["look"];

/** How a tile of blight is painted. Equal styles are one object, so they are compared by identity. */
export interface BlightStyle {
  readonly look: Look;
  readonly colour: string;
  /** The selected threat's own tiles are lit up. */
  readonly selected: boolean;
}

/** For each tile of a map, the blight on it. */
export type Stains = readonly (BlightStyle | undefined)[];

const styles = new Map<string, BlightStyle>();

export function blightStyle(look: Look, colour: string, selected = false): BlightStyle {
  const key = `${look} ${colour} ${selected}`;
  const style = styles.get(key) ?? { look, colour, selected };
  styles.set(key, style);
  return style;
}

export function cleanLand({ width, height }: Size): (BlightStyle | undefined)[] {
  return new Array(width * height).fill(undefined);
}

/** A lobed patch of blight that no rule has spread. */
export interface Blot {
  readonly at: Point;
  readonly radius: number;
  readonly style: BlightStyle;
}

/** 0 in the middle of a blot and 1 at its edge. */
export function wayOut({ at, radius }: Blot, [x, y]: Point): number {
  const bearing = Math.atan2(y - at[1], x - at[0]) + at[0] + at[1] * 2;
  const lobes = 0.86 + 0.16 * Math.sin(bearing * 3) + 0.12 * Math.sin(bearing * 5 + at[0]);
  return Math.hypot(x - at[0], y - at[1]) / (radius * lobes);
}

export function blotted(map: Size, blots: readonly Blot[]): Stains {
  const stains = cleanLand(map);
  for (const blot of blots) {
    const [[x, y], reach] = [blot.at, Math.ceil(blot.radius * 1.2)];
    for (let row = Math.max(0, y - reach); row <= Math.min(map.height - 1, y + reach); row++)
      for (let column = Math.max(0, x - reach); column <= Math.min(map.width - 1, x + reach); column++)
        if (wayOut(blot, [column, row]) <= 1) stains[indexOf(map, [column, row])] ??= blot.style;
  }
  return stains;
}
