import { expect, test } from "vitest";
import { type Label, placeLabels } from "../../src/web/overworld/map/label-places.ts";

const labelAt = (x: number, y: number): Label => ({
  centre: [x, y],
  radius: 20,
  size: { width: 100, height: 20 },
});

test("a label goes under its token, or over it when a neighbour's is in the way", () => {
  const placed = placeLabels([labelAt(0, 0), labelAt(60, 10), labelAt(300, 0)]);
  expect([...placed.values()]).toEqual([
    [-50, 25, 100, 20],
    [10, -35, 100, 20],
    [250, 25, 100, 20],
  ]);
});

test("in a crowd the last labels are left out", () => {
  const crowd = Array.from({ length: 6 }, (_, x) => labelAt(x, 0));
  expect([...placeLabels(crowd).keys()]).toEqual(crowd.slice(0, 4));
});
