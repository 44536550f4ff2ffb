import type { Point } from "../../../core/grid.ts";
import { bestBy } from "../../../core/order.ts";
import { required } from "../../../core/required.ts";
import type { View } from "../field/view.ts";

/** About half the size of a callout with so many lines under its headline, in tiles. */
const halfOf = (lines: number): Point => [1.6, 0.3 + 0.11 * lines];

const SIDES = [
  { side: "right", step: [1, 0] },
  { side: "left", step: [-1, 0] },
  { side: "below", step: [0, 1] },
  { side: "above", step: [0, -1] },
] as const;

/**
 * The side of `centre` on which a callout stays on the board and hides least of `busy`, and the point at which
 * it hangs. Tiles are as shown. `margin` is how many tiles around `centre` must stay clear.
 */
export function placeCallout(
  view: View,
  centre: Point,
  margin: number,
  busy: readonly Point[],
  lines: number,
) {
  const half = halfOf(lines);
  const places = [0, 1].flatMap((further) =>
    SIDES.map(({ side, step: [across, down] }) => {
      const gap = 0.5 + margin + further;
      const anchor: Point = [centre[0] + 0.5 + across * gap, centre[1] + 0.5 + down * gap];
      const [x, y] = [anchor[0] + across * half[0], anchor[1] + down * half[1]];
      const hidden = busy.filter(
        ([column, row]) =>
          Math.abs(column + 0.5 - x) < half[0] + 0.4 && Math.abs(row + 0.5 - y) < half[1] + 0.3,
      );
      const spills = x < 1 || x > view.width - 1 || y - half[1] < -0.4 || y + half[1] > view.height + 0.4;
      return { side, anchor, cost: hidden.length + further * 0.9 + (spills ? 100 : 0) };
    }),
  );
  return required(
    bestBy(places, ({ cost }) => -cost),
    "place for the callout",
  );
}
