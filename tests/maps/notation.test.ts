import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { formatLegend, formatMap, gameMapSchema, parseMap, SYMBOLS } from "../../src/maps/notation.ts";
import { mapToSvg } from "../../src/maps/svg.ts";
import { tileAt } from "../../src/maps/terrain.ts";

test("every symbol means one thing and is written back as it was read", () => {
  const symbols = Object.values(SYMBOLS);
  expect(new Set(symbols).size).toBe(symbols.length);
  expect(formatMap(parseMap(symbols.join("")))).toBe(symbols.join(""));
});

test("floor, cover, grassland, forest and desert are walkable, and nothing else", () => {
  expect(parseMap(".+,f: #O^%~").walkable.join("")).toBe("1111100000");
});

test("a landmark stands on floor, or on grassland outdoors", () => {
  expect(parseMap("#B").landmarks).toEqual([{ kind: "banner", at: [1, 0] }]);
  expect(tileAt(parseMap("#B"), [1, 0])).toBe("floor");
  expect(tileAt(parseMap("~H"), [1, 0])).toBe("grassland");
});

test("indentation, spaces, line endings and a byte order mark make no difference", () => {
  expect(parseMap("\uFEFF\r\n\t. #\r\n\r\n  + O \r\n")).toEqual(parseMap(".#\n+O"));
});

test.each([
  [" \n", "The map is empty."],
  ["...\n..", "Row 2 is 2 wide, but row 1 is 3 wide."],
  ["...\n.?.", 'Row 2, column 2: "?" is not one of . # + O'],
  [".".repeat(1001), "The map is 1001x1; the largest is 1000x1000."],
])("a bad drawing says what is wrong (%#)", (text, message) => {
  expect(() => parseMap(text)).toThrow(message);
});

test("the legend explains just what is on the map", () => {
  expect(formatLegend(parseMap("~G^"))).toBe(", grassland   ^ mountain   ~ sea   G guild hall");
});

test("a map is stored as its rows, sea and swamp apart", () => {
  const { landmarks: _, ...map } = parseMap("~~~\n,%f");
  expect(gameMapSchema.encode(map)).toEqual(["~~~", ",%f"]);
  expect(gameMapSchema.parse(["~~~", ",%f"])).toEqual(map);
  for (const damaged of [[], [""], ["~", "~~"], ["?"], [1], "~"]) {
    expect(gameMapSchema.safeParse(damaged).success).toBe(false);
  }
});

test("the picture draws each run of tiles, each landmark and a legend", () => {
  const picture = new DOMParser().parseFromString(mapToSvg(parseMap("##.#\n.B..")), "image/svg+xml");
  expect([...picture.querySelectorAll("path")].map((path) => path.getAttribute("d"))).toEqual([
    "M2 0h1v1H2zM0 1h4v1H0z",
    "M0 0h2v1H0zM3 0h1v1H3z",
  ]);
  expect(picture.querySelector("circle")?.getAttribute("cx")).toBe("375");
  expect([...picture.querySelectorAll("text")].map((text) => text.textContent)).toEqual([
    "B",
    "floor",
    "wall",
    "B",
    "banner",
  ]);
});
