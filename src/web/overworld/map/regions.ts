import type { Point } from "../../../core/grid.ts";
import { required } from "../../../core/required.ts";
import type { Box } from "../../art/shapes.ts";

/** Each side of a tile, clockwise: the neighbour beyond it, and the corners that it runs from and to. */
const SIDES: readonly Record<"beyond" | "from" | "to", Point>[] = [
  { beyond: [0, -1], from: [0, 0], to: [1, 0] },
  { beyond: [1, 0], from: [1, 0], to: [1, 1] },
  { beyond: [0, 1], from: [1, 1], to: [0, 1] },
  { beyond: [-1, 0], from: [0, 1], to: [0, 0] },
];

const CORNER_RADIUS = 0.2;

/** Every frame asks for the same few. */
const outlines = new WeakMap<readonly Point[], Path2D>();

/** The border around a set of tiles, holes included, with rounded corners. A tile is one unit wide. */
export function outlineAround(tiles: readonly Point[]): Path2D {
  const known = outlines.get(tiles);
  if (known) return known;
  const inside = new Set(tiles.map(String));
  const onward = new Map<string, Point[]>();
  for (const [x, y] of tiles)
    for (const { beyond, from, to } of SIDES) {
      if (inside.has(`${x + beyond[0]},${y + beyond[1]}`)) continue;
      const start = `${x + from[0]},${y + from[1]}`;
      onward.set(start, [...(onward.get(start) ?? []), [x + to[0], y + to[1]]]);
    }
  const path = new Path2D();
  for (const [start, ends] of onward)
    for (let first = ends.pop(); first; first = ends.pop()) {
      const loop = [first];
      let last = first;
      while (String(last) !== start) {
        last = required(onward.get(String(last))?.pop(), "next corner");
        loop.push(last);
      }
      path.moveTo((first[0] + last[0]) / 2, (first[1] + last[1]) / 2);
      for (const [index, corner] of loop.entries())
        path.arcTo(...corner, ...(loop[index + 1] ?? first), CORNER_RADIUS);
      path.closePath();
    }
  outlines.set(tiles, path);
  return path;
}

/** The least box around some tiles, and `margin` more on every side. */
export function boundsOf(tiles: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of tiles)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return [left - margin, top - margin, right - left + 1 + 2 * margin, bottom - top + 1 + 2 * margin];
}
