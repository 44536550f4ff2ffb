import type { Point, Size } from "../../../core/grid.ts";
import type { Box } from "../../art/shapes.ts";

/** From a token's edge to the middle of a label under or over it. */
const DROP = 15;
const GAP = 5;

/** In CSS pixels. */
export interface Label {
  /** Of its token. */
  readonly centre: Point;
  readonly radius: number;
  readonly size: Size;
}

function spotsOf({ centre: [x, y], radius, size: { width, height } }: Label): Box[] {
  const aside = radius + GAP + width / 2;
  const middles: Point[] = [
    [x, y + radius + DROP],
    [x, y - radius - DROP],
    [x + aside, y],
    [x - aside, y],
  ];
  return middles.map((middle) => [middle[0] - width / 2, middle[1] - height / 2, width, height]);
}

function overlap([x, y, width, height]: Box, [left, top, across, down]: Box): boolean {
  return x < left + across && left < x + width && y < top + down && top < y + height;
}

/** Puts each label under its token, or else on another side. Earlier ones choose first; one with no room is left out. */
export function placeLabels<Placed extends Label>(labels: readonly Placed[]): Map<Placed, Box> {
  const placed = new Map<Placed, Box>();
  for (const label of labels) {
    const taken = [...placed.values()];
    const spot = spotsOf(label).find((box) => !taken.some((other) => overlap(box, other)));
    if (spot) placed.set(label, spot);
  }
  return placed;
}
