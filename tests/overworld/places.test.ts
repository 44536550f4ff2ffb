import { describe, expect, test } from "vitest";
import { PLAYER } from "../../src/overworld/components.ts";
import { placementTiles } from "../../src/overworld/orders/building.ts";
import { checkOrder } from "../../src/overworld/orders/check-order.ts";
import { incomeOf } from "../../src/overworld/systems/upkeep.ts";
import { setSquads, squadsOf } from "../../src/overworld/world.ts";
import { attempt, commander, endTurns, give, node, worldFrom } from "./lands.ts";

describe("building", () => {
  const ISLAND = "H ^ ?t , , , , , @ , , , , G1";
  const build = (x: number) => ({ type: "build", nodeType: "watchtower", at: [x, 0] }) as const;

  test("a place needs walkable, empty ground within range of a place or a commander", () => {
    const world = worldFrom(ISLAND);
    expect(placementTiles(world).map(([x]) => x)).toEqual([3, 5, 6, 7, 8, 9, 10, 11]);
    expect([1, 2, 4, 12].map((x) => attempt(world, build(x)))).toEqual([
      "not_walkable",
      "occupied",
      "out_of_range",
      "out_of_range",
    ]);
    expect(attempt(world, { ...build(3), nodeType: "warren" })).toBe("unknown");
  });

  test("it is paid for, named, and limited in number", () => {
    const world = worldFrom(ISLAND);
    give(world, build(3));
    give(world, build(4));
    expect(world.stock).toMatchObject({ wood: 80, stone: 90 });
    expect(node(world, [3, 0])).toMatchObject({
      owner: PLAYER,
      name: expect.stringMatching(/^(Ash|Birch) Watch$/),
    });
    expect(new Set(world.nodes.map(({ name }) => name)).size).toBe(world.nodes.length);
    expect(attempt(world, build(5))).toBe("limit_reached");
    expect(placementTiles(world)).toEqual([]);
  });

  test("a refusal says what is lacking", () => {
    const world = worldFrom(ISLAND);
    world.stock = { ...world.stock, wood: 4 };
    expect(checkOrder(world, build(3))).toMatchObject({
      message: "That costs 10 wood, 5 stone. You are 6 wood short.",
    });
  });
});

describe("places", () => {
  test("each player settlement yields gold and materials every turn", () => {
    const world = worldFrom("H +g +w ?t G2t , , G1");
    expect(incomeOf(world)).toEqual({ gold: 60, iron: 0, wood: 1, stone: 2 });
    endTurns(world, 2);
    expect(world.stock).toEqual({ gold: 1120, iron: 0, wood: 102, stone: 104 });
  });

  test("towns heal and temples restore mana, neutral ones too; in the field both come slowly", () => {
    const world = worldFrom("H ?t@ ?s@ @ G2t@ , , G1");
    for (const weary of world.commanders) {
      weary.mana = 0;
      setSquads(
        world,
        weary.id,
        squadsOf(world, weary.id).map((squad) => ({ ...squad, health: 1 })),
      );
    }
    endTurns(world);
    expect(world.commanders.map(({ id }) => squadsOf(world, id)[0]?.health)).toEqual([16, 4, 4, 4]);
    expect(world.commanders.map(({ mana }) => mana)).toEqual([1, 10, 1, 1]);
    endTurns(world, 3);
    expect([squadsOf(world, commander(world).id)[0]?.health, commander(world, 1).mana]).toEqual([30, 30]);
  });

  test("temples teach spells", () => {
    const world = worldFrom("H@ ?s G1");
    const learn = { type: "learn", commander: commander(world).id, spell: "blast" } as const;
    expect(checkOrder(world, learn)).toMatchObject({ message: expect.stringContaining("to any shrine") });
    give(world, { type: "move", commander: learn.commander, to: [1, 0] });
    give(world, learn);
    expect([commander(world).spells, world.stock.gold]).toEqual([["zap", "blast"], 800]);
    expect(attempt(world, learn)).toBe("already_known");
  });

  test("a commander claims a neutral place for gold", () => {
    const world = worldFrom("H ?t@ G1");
    const claim = { type: "claim", commander: commander(world).id } as const;
    give(world, claim);
    expect([node(world, [1, 0]).owner, world.stock.gold]).toEqual([PLAYER, 700]);
    expect(attempt(world, claim)).toBe("wrong_place");
  });
});
