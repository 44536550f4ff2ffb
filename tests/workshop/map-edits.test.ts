import { expect, test } from "vitest";
import { blankMap, cellsOf, painted, rowsOf } from "../../src/web/workshop/maps/map-edits.ts";
import { load } from "../support/packs.ts";

test("a new map loads without a fault", () => {
  const { diagnostics } = load({ "battle_maps.json": [blankMap()] });
  expect(diagnostics.filter(({ severity }) => severity !== "note")).toEqual([]);
});

test("painting the banner moves it, and no other brush removes it", () => {
  const moved = painted(
    cellsOf(blankMap()),
    [
      [0, 0],
      [1, 0],
      [11, 0],
    ],
    "B",
  );
  const walled = painted(
    moved,
    [
      [0, 0],
      [1, 0],
      [2, 0],
    ],
    "#",
  );
  expect(rowsOf(walled)[0]).toBe("# B # . . . . . . . .");
  expect(walled.filter((cell) => cell === "B")).toHaveLength(1);
});
