import { expect, test } from "vitest";
import { chebyshev, indexOf, manhattan, type Point } from "../../src/core/grid.ts";
import { createRandom } from "../../src/core/random.ts";
import { stretch } from "../../src/maps/island/climate.ts";
import { generateOverworld } from "../../src/maps/island/generate.ts";
import { classify, shapeLand } from "../../src/maps/island/land.ts";
import { formatMap } from "../../src/maps/notation.ts";
import { Pathfinder } from "../../src/maps/paths.ts";
import { biomeAt, isWalkable, type SiteKind, TILES, tileAt, tileCode } from "../../src/maps/terrain.ts";
import { brokenPromises, count, drawn, isConnected, pairs, rim } from "./support.ts";

const SHORT = { width: 56, height: 44 };

test.each([
  [0.27, 0.5, "swamp"],
  [0.28, 0.5, "grassland"],
  [0.72, 0.5, "grassland"],
  [0.73, 0.1, "mountain"],
  [0.39, 0.71, "swamp"],
  [0.4, 0.71, "forest"],
  [0.39, 0.7, "forest"],
  [0.61, 0.34, "desert"],
  [0.6, 0.34, "grassland"],
  [0.61, 0.35, "grassland"],
  [0.5, 0.56, "forest"],
  [0.5, 0.55, "grassland"],
])("elevation %f with moisture %f is %s", (elevation, moisture, biome) => {
  expect(TILES[classify(elevation, moisture)]).toBe(biome);
});

test("stretching makes a field run from 0 to 1", () => {
  expect([...stretch(Float64Array.of(0.25, 0.5, 0.375))]).toEqual([0, 1, 0.5]);
});

test("low ground is sea where it reaches the edge, passes are grassland, and specks of land sink", () => {
  const heights = drawn(`
    0000000000000
    0555599555000
    0505559555040
    0555599555000
    0555599555000
    0000000000000`).replaceAll("\n", "");
  const elevation = Float64Array.from(heights, (digit) => Number(digit) / 10);
  const map = shapeLand(
    { width: 13, height: 6 },
    { elevation, moisture: elevation.map(() => 0.6) },
    createRandom(1),
  );
  expect(formatMap(map)).toBe(
    drawn(`
      ~~~~~~~~~~~~~
      ~ffff^^fff~~~
      ~f%fff,fff~%~
      ~ffff^^fff~~~
      ~ffff^^fff~~~
      ~~~~~~~~~~~~~`),
  );
  expect([biomeAt(map, [0, 0]), biomeAt(map, [1, 1])]).toEqual(["swamp", "forest"]);
});

test.each([
  { width: 100, height: 80, scale: 1 },
  { ...SHORT, scale: 0.55 },
])("500 islands of $width×$height have all that a campaign needs", ({ scale, ...size }) => {
  const edge = rim(size, 1);
  const sea = tileCode("sea");
  const area = size.width * size.height;
  const finder = new Pathfinder(size, 8);
  const apart = (points: readonly Point[], tiles: number) =>
    pairs(points).every(([one, other]) => chebyshev(one, other) >= tiles * scale);

  const broken = brokenPromises(500, (random) => {
    const { map, home, sites, factionStarts, elevation } = generateOverworld(size, random);
    const all = (kind: SiteKind) => sites.filter((site) => site.kind === kind).map((site) => site.at);
    const height = (at: Point) => elevation[indexOf(map, at)] ?? 0;
    const steps = finder.distances(map.walkable, [indexOf(map, home)]);
    const marches = factionStarts.map((at) => steps[indexOf(map, at)] ?? 0);
    const places = [...sites.map((site) => site.at), ...factionStarts];
    const corner = ([x, y]: Point) => (y < size.height / 2 ? "N" : "S") + (x < size.width / 2 ? "W" : "E");
    return {
      connected: isConnected(map),
      "sea all round": edge.every((index) => map.tiles[index] === sea),
      "plenty of land": count(map, "grassland", "forest", "desert") >= 0.42 * area,
      mountains: count(map, "mountain") >= 0.015 * area,
      forest: count(map, "forest") >= 0.06 * area,
      desert: count(map, "desert") >= 0.01 * area,
      "the usual sites":
        sites.map((site) => site.kind.slice(0, 2)).join() === "to,to,to,te,te,wa,wa,wa,gu,gu",
      "home is the first town": String(all("town")[0]) === String(home),
      "places on land, with room": places.every((at) => isWalkable(map, at)) && apart(places, 5),
      "towns on grass or in forest": all("town").every((at) =>
        ["grassland", "forest"].includes(tileAt(map, at)),
      ),
      "temples high or in desert": all("temple").every(
        (at) => height(at) > 0.55 || tileAt(map, at) === "desert",
      ),
      "watchtowers high": all("watchtower").every((at) => height(at) > 0.5),
      "guild halls near a town": all("guild_hall").every((at) =>
        all("town").some((town) => manhattan(town, at) <= 20 * scale),
      ),
      spacing: apart(all("town"), 12) && apart(all("temple"), 15) && apart(all("watchtower"), 10),
      "a faction in each corner": factionStarts.map(corner).join() === "NW,NE,SE,SW",
      "factions apart": apart(factionStarts, 34),
      "factions far from home": Math.min(...marches) >= 22 * scale,
      "none over twice as far as another": Math.max(...marches) <= 2 * Math.min(...marches),
    };
  });
  expect(broken).toEqual([]);
});

test("a campaign can ask for other numbers of sites", () => {
  const { sites } = generateOverworld(SHORT, createRandom(1), { sites: { town: 9, temple: 0 } });
  const counts = ["town", "temple", "watchtower"].map(
    (kind) => sites.filter((site) => site.kind === kind).length,
  );
  expect(counts).toEqual([9, 0, 3]);
});

test("sites that cannot be had are refused", () => {
  expect(() => generateOverworld(SHORT, createRandom(1), { sites: { town: 0 } })).toThrow(
    "1 to 1000 town sites, not 0",
  );
  expect(() =>
    generateOverworld({ width: 32, height: 24 }, createRandom(1), { sites: { town: 200 } }),
  ).toThrow("No 32x24 island had room for 207 sites");
});
