import { describe, expect, test } from "vitest";
import { tileAt } from "../../src/maps/terrain.ts";
import { NEUTRAL } from "../../src/overworld/components.ts";
import { newWorld } from "../../src/overworld/new-world.ts";
import { formatWorld, parseWorld } from "../../src/overworld/notation.ts";
import { find, put, remove, type Table } from "../../src/overworld/store.ts";
import { isSeat, playerPlaces, squadsOf, territoryOf, threatsOf } from "../../src/overworld/world.ts";
import { endTurns, setupWith } from "./lands.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

describe("a new world", () => {
  const worlds = SEEDS.map((seed) => newWorld(setupWith(), seed));

  test("each faction starts with a seat of the highest intensity, so the game is not won at once", () => {
    const world = newWorld(setupWith(), 1);
    expect(threatsOf(world).map(({ id, intensity }) => [isSeat(world, id), intensity])).toEqual(
      Array(3).fill([true, 5]),
    );
    endTurns(world);
    expect(world.outcome).toBeUndefined();
  });

  test("factions start on Expand, with strength 6 to 10 and one tile", () => {
    const factions = worlds.flatMap((world) =>
      world.factions.map((faction) => ({ ...faction, tiles: territoryOf(world, faction.id) })),
    );
    expect(new Set(factions.map(({ strength }) => strength))).toEqual(new Set([6, 7, 8, 9, 10]));
    expect(factions.every(({ intent, tiles }) => intent === "expand" && tiles.length === 1)).toBe(true);
  });

  test("the player has a home town with a small garrison, and two commanders with three squads each", () => {
    for (const world of worlds) {
      expect(playerPlaces(world).map(({ id }) => squadsOf(world, id).length)).toEqual([1]);
      expect(world.commanders.map(({ id }) => squadsOf(world, id).length)).toEqual([3, 3]);
      expect(new Set(world.commanders.map(({ position }) => `${position}`)).size).toBe(2);
    }
  });

  test("every map has mountains, and a neutral place of every kind", () => {
    for (const world of worlds) {
      const neutral = world.nodes.filter(({ owner }) => owner === NEUTRAL);
      expect(new Set(neutral.map(({ type }) => type))).toEqual(
        new Set(["town", "guild", "shrine", "watchtower"]),
      );
      expect(formatWorld(world)).toContain("^");
      expect(
        world.nodes.every(({ position }) =>
          ["grassland", "forest", "desert"].includes(tileAt(world.map, position)),
        ),
      ).toBe(true);
    }
  });

  test("preferred factions take part if the pack has them, then others by seed, and always the one to defeat", () => {
    const names = (seed: number, faction?: string) => {
      const setup = setupWith(
        ({ rules }) =>
          Object.assign(rules.sizes.short, { factionCount: 2, preferredFactions: ["Elves", "Gremlins"] }),
        faction ? { victory: { kind: "defeat", faction } } : {},
      );
      return newWorld(setup, seed)
        .factions.map(({ name }) => name)
        .join();
    };
    expect(new Set(SEEDS.map((seed) => names(seed)))).toEqual(
      new Set(["Gremlins,Cultists", "Gremlins,Necromancers"]),
    );
    expect(names(1, "Cultists")).toBe("Cultists,Gremlins");
  });

  test("outposts stand between the home town and each seat", () => {
    const world = newWorld(
      setupWith(({ rules }) => rules.sizes.short.outposts.push(1, 2)),
      1,
    );
    expect(threatsOf(world).map(({ intensity }) => intensity)).toEqual([5, 5, 5, 1, 2, 1, 2, 1, 2]);
  });

  test("no rule names a faction or a node type: any ids play", () => {
    const setup = setupWith(({ nodes, encounters }) => {
      for (const [index, definition] of nodes.nodes.entries()) {
        definition.id = ["__proto__", "constructor"][index - 3] ?? `${index}`;
        definition.factionId &&= "player";
      }
      encounters.factions = { player: { strategy: "toString" } };
    });
    const world = newWorld(setup, 1);
    endTurns(world, 5);
    expect(playerPlaces(world)).toMatchObject([{ type: "__proto__" }]);
    expect(world.factions).toMatchObject([{ name: "player" }]);
    expect(world.stock.gold).toBe(1050);
  });

  test("an unknown difficulty or faction is refused with the choices", () => {
    expect(() => setupWith(undefined, { difficulty: "Mild" })).toThrow(
      'There is no difficulty "Mild". Choose one of: Fair, Cruel.',
    );
    expect(() => setupWith(undefined, { victory: { kind: "defeat", faction: "Elves" } })).toThrow(
      "Cultists, Gremlins, Necromancers",
    );
  });
});

test("the notation writes back what it reads", () => {
  const drawing = ["G5! g   f   ~   ?t@", "G2w ^   :@  @   H", "N1  n   %   +g  ,"].join("\n");
  expect(formatWorld(parseWorld(drawing, setupWith()))).toBe(drawing);
  expect(() => parseWorld("H X1", setupWith())).toThrow('"X" starts none of');
  expect(() => parseWorld("H #", setupWith())).toThrow('Row 1, column 2: "#" is not a cell.');
});

test("a table keeps its rows in order of id, however they come and go", () => {
  const table: Table<{ id: number; mark?: string }> = [];
  for (const id of [5, 2, 9, 7]) put(table, { id });
  put(table, { id: 2, mark: "again" });
  remove(table, 7);
  remove(table, 8);
  expect(table).toEqual([{ id: 2, mark: "again" }, { id: 5 }, { id: 9 }]);
  expect([find(table, 5), find(table, 7)]).toEqual([{ id: 5 }, undefined]);
});
