import type { Size } from "../core/grid.ts";

/** A cell by its distances, so that one outline fits every size and is the same left and right. */
interface Place extends Size {
  readonly side: number;
  readonly top: number;
  readonly bottom: number;
  /** From the middle column or columns. */
  readonly middle: number;
  /** From the top or the bottom, whichever is nearer. */
  readonly end: number;
}

export const SHAPES = [
  "square",
  "rounded",
  "diamond",
  "cross",
  "ring",
  "hourglass",
  "chalice",
  "arch",
  "towers",
  "pillars",
] as const;

export type Shape = (typeof SHAPES)[number];

const middleRow = ({ height }: Size) => Math.floor((height - 1) / 2);

const HOLES: Record<Shape, (place: Place) => boolean> = {
  square: () => false,
  rounded: ({ side, end }) => side + end < 1,
  diamond: ({ side, end, width }) => side + end < Math.floor(width / 3),
  cross: ({ side, end, width, height }) => side < Math.floor(width / 4) && end < Math.floor(height / 4),
  ring: (place) => place.side + place.end < 1 || (place.middle === 0 && place.end === middleRow(place)),
  hourglass: (place) => place.side + middleRow(place) - place.end < Math.floor(place.width / 4),
  chalice: ({ side, bottom, width }) => side + bottom / 2 < Math.floor(width / 4),
  arch: ({ side, top, bottom, middle }) => side + top < 1 || (middle === 0 && bottom < 2),
  towers: ({ top, middle }) => middle === 0 && top < 2,
  pillars: (place) => place.side === 2 && place.end === middleRow(place),
};

export function isHole(shape: Shape, { width, height }: Size, x: number, y: number): boolean {
  const side = Math.min(x, width - 1 - x);
  const bottom = height - 1 - y;
  const middle = Math.floor((width - 1) / 2) - side;
  return HOLES[shape]({ width, height, side, top: y, bottom, middle, end: Math.min(y, bottom) });
}
