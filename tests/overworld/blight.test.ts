import { describe, expect, test } from "vitest";
import { chebyshev, type Point } from "../../src/core/grid.ts";
import { sumBy } from "../../src/core/numbers.ts";
import { frontOf } from "../../src/overworld/blight/front.ts";
import { blightOf, blightOutlook } from "../../src/overworld/blight/outlook.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { addModifiers } from "../../src/overworld/figures.ts";
import { BLIGHT_SHAPES, factionBlightSchema } from "../../src/overworld/files/blight.ts";
import { blightWinsNext } from "../../src/overworld/prospects.ts";
import { conquer } from "../../src/overworld/systems/conquest.ts";
import { doomOf } from "../../src/overworld/systems/doom.ts";
import { raidTarget } from "../../src/overworld/systems/raids.ts";
import { incomeOf, servicesAt } from "../../src/overworld/systems/upkeep.ts";
import { setSquads } from "../../src/overworld/world.ts";
import { stainsOf, withBlight } from "./blighted.ts";
import { attempt, commander, endTurns, faction, node, ofType, worldFrom } from "./lands.ts";

const field = (...rows: string[]) => rows.join("\n");
const open = (width: number) => Array(width).fill(",").join(" ");

describe("spreading", () => {
  test("a threat takes two tiles a level each turn: the hatched ones", () => {
    const world = worldFrom("G2 , , , , , , , , H", withBlight());
    expect(stainsOf(world)).toBe("xx........");
    expect(blightOf(world)).toMatchObject({
      next: [
        [2, 0],
        [3, 0],
        [4, 0],
        [5, 0],
      ],
      share: 0.2,
    });
    endTurns(world);
    expect(stainsOf(world)).toBe("xxxxxx....");
  });

  test("there is none where the content has none", () => {
    const world = worldFrom("G2 , , H");
    endTurns(world);
    expect(blightOf(world)).toEqual({ tiles: [], next: [], share: 0 });
  });

  test("suppression slows it, and the hatching shows that at once", () => {
    const suppressing = withBlight({}, ({ influence }) =>
      Object.assign(influence.suppression, { growthPenalty: 0.5, nodeTypeMultipliers: {} }),
    );
    const world = worldFrom(field("G2 , , , , , , , , , , , , H", `@ ${open(13)}`), suppressing);
    world.stock = { gold: 99, iron: 99, wood: 99, stone: 99 };
    expect(blightOf(world).next).toHaveLength(4);
    expect(attempt(world, { type: "build", nodeType: "town", at: [2, 1] })).toBeUndefined();
    expect(blightOf(world).next).toHaveLength(2);
  });

  test("mountains stop it", () => {
    const world = worldFrom("G2 , , ^ , H", withBlight());
    endTurns(world, 3);
    expect(stainsOf(world)).toBe("xxx...");
  });

  test("a faction takes no more than its cap, however many threats it has", () => {
    const world = worldFrom(
      field(`G5 ${open(8)} G5`, open(10), open(10), `H ${open(9)}`),
      withBlight({ mostPerTurn: 0.1 }),
    );
    const taken = () => blightOutlook(world).map(({ next }) => next.length);
    expect(taken()).toEqual([2, 2]);
    addModifiers(world, faction(world, "Gremlins").id, [{ figure: "spread", add: 0, times: 0.5 }]);
    expect(taken()).toEqual([1, 1]);
  });

  test("a threat that is hemmed in feeds its faction's front", () => {
    const world = worldFrom("G1 G1 , , , , , H", withBlight());
    endTurns(world);
    expect(stainsOf(world)).toBe("xxxxxx..");
  });

  test("each shape grows differently", () => {
    const rows = Array.from({ length: 15 }, (_, y) =>
      y === 7 ? `H ${open(9)} G5 f f f f` : y === 0 ? `${open(10)} ?t ${open(4)}` : open(15),
    );
    const stains = BLIGHT_SHAPES.map((shape) => {
      const factions = [factionBlightSchema.parse({ faction: "Gremlins", shape })];
      return blightOf(worldFrom(field(...rows), withBlight({ factions, startTiles: 8 }))).tiles;
    });
    expect(new Set(stains.map(String)).size).toBe(BLIGHT_SHAPES.length);
    const towardsHome = (tiles: Point[] = []) => -sumBy(tiles, ([x]) => x);
    expect(towardsHome(stains[BLIGHT_SHAPES.indexOf("wedge")])).toBe(
      Math.max(...stains.map((tiles) => towardsHome(tiles))),
    );
  });
});

test("destroying a threat washes its tiles, and holds back its own faction for that turn alone", () => {
  const world = worldFrom("G2 , ^ G1 , , , ^ N1 , , , , H", withBlight());
  conquer(world, node(world, [0, 0]));
  expect(stainsOf(world)).toBe("...x....x.....");
  expect(ofType(endTurns(world), "blight_held_back")).toMatchObject([{ faction: { name: "Gremlins" } }]);
  expect(stainsOf(world)).toBe("...x....xxx...");
  endTurns(world);
  expect(stainsOf(world)).toBe("...xxx..xxxxx.");
});

describe("a watchtower", () => {
  test.each([
    [0, "xxxxxx..."],
    [1, "xxxx....."],
    [2, "xxx......"],
  ])("with %i squads leaves %s", (squads, stains) => {
    const world = worldFrom("G1 , , , , , +w , H", withBlight());
    for (let squad = 0; squad < squads; squad++) addSquad(world, node(world, [6, 0]).id, "melee");
    endTurns(world, 5);
    expect(stainsOf(world)).toBe(stains);
  });

  test("uses up the growth that it holds", () => {
    const world = worldFrom(", , , , G1 , , +w H", withBlight());
    addSquad(world, node(world, [7, 0]).id, "melee");
    expect(blightOutlook(world)).toMatchObject([{ next: [[3, 0]], held: [[5, 0]] }]);
  });
});

describe("what it costs", () => {
  test("land lost is a measure of doom, and ends the game", () => {
    const world = worldFrom("G1 , , , , , , , , H", withBlight({ fatalShare: 0.5 }));
    expect(doomOf(world)).toMatchObject({ value: 20, nearer: "blight" });
    expect(blightWinsNext(world)).toBe(false);
    endTurns(world);
    expect(blightWinsNext(world)).toBe(true);
    endTurns(world);
    expect(world.outcome).toEqual({ won: false, reason: "blight overran the island" });
  });

  test("nobody recovers on it, and nothing is built on it", () => {
    const world = worldFrom("G2 @ , , , , , @ H", withBlight());
    for (const each of world.commanders) each.mana = 0;
    endTurns(world);
    expect(commander(world, 0).mana).toBe(0);
    expect(commander(world, 1).mana).toBeGreaterThan(0);
    expect(attempt(world, { type: "build", nodeType: "town", at: [2, 0] })).toBe("blighted");
  });

  test("a place blesses every commander, even on blight, while it is yours and not cut off", () => {
    const manaAfterATurn = (board: string, times = 1) => {
      const world = worldFrom(
        board,
        withBlight({ startTiles: 2 }, ({ rules }) => {
          rules.commanders.fieldMana = 0;
          for (const place of rules.places) place.blessing = place.nodeType === "watchtower" ? 4 : 0;
        }),
      );
      addModifiers(world, PLAYER, [{ figure: "blessing", add: 0, times }]);
      commander(world).mana = 0;
      endTurns(world);
      return commander(world).mana;
    };
    expect(manaAfterATurn("G1 @ , , , ^ +w +w H")).toBe(8);
    expect(manaAfterATurn("G1 @ , , , ^ +w +w H", 0.5)).toBe(4);
    expect(manaAfterATurn("G1 @ , , , ^ ?w , H")).toBe(0);
    expect(manaAfterATurn("G1 , +w , G1 ^ @ , H")).toBe(0);
  });

  test("a place that it surrounds stops paying and serving, until it is relieved", () => {
    const world = worldFrom("G1 , +t@ , G1 ^ H", withBlight());
    const paid = incomeOf(world).gold;
    expect(ofType(endTurns(world), "place_cut_off")).toHaveLength(1);
    expect([incomeOf(world).gold, servicesAt(world, [2, 0])]).toEqual([paid / 2, undefined]);
    setSquads(world, commander(world).id, []);
    addSquad(world, world.home, "melee");
    world.stock = { ...world.stock, gold: 99_999 };
    const musterFor = (holder: number) => attempt(world, { type: "muster", holder, role: "melee" });
    expect([musterFor(commander(world).id), musterFor(node(world, [2, 0]).id)]).toEqual([
      "blighted",
      undefined,
    ]);
    expect(attempt(world, { type: "recruit", commander: commander(world).id })).toBe("blighted");
    const events: string[] = [];
    conquer(world, node(world, [0, 0]), ({ type }) => events.push(type));
    expect(events).toContain("place_relieved");
    expect([incomeOf(world).gold, servicesAt(world, [2, 0])?.id]).toEqual([paid, "town"]);
  });

  test("raids set out from its edge", () => {
    const world = worldFrom("G2 , , , , , , , H", withBlight());
    endTurns(world);
    expect(raidTarget(world, faction(world))?.origin).toEqual([5, 0]);
  });

  test("Expand claims a tile at its front, clear of other nodes", () => {
    const world = worldFrom(
      field(`G5 ${open(11)}`, open(12), `${open(11)} H`),
      withBlight({ startTiles: 2 }),
    );
    faction(world).intent = "expand";
    const [{ tile } = { tile: undefined }] = ofType(endTurns(world), "faction_expanded");
    expect(frontOf(world, faction(world).id)).toContainEqual(tile);
    expect(chebyshev(tile ?? [0, 0], [0, 0])).toBeGreaterThanOrEqual(3);
  });
});
