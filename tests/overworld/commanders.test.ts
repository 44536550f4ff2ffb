import { describe, expect, test } from "vitest";
import { reachOf, routeOf } from "../../src/overworld/systems/movement.ts";
import { squadsOf } from "../../src/overworld/world.ts";
import { attempt, commander, endTurns, faction, give, worldFrom } from "./lands.ts";

const ROAD = `@ ${", ".repeat(24)}H , , , G1`;

describe("movement", () => {
  test("a move costs the steps of its walkable eight-way path", () => {
    const world = worldFrom(`
      @ ^ , H
      , ~ , ,
      , , , G1`);
    give(world, { type: "move", commander: commander(world).id, to: [2, 0] });
    expect(commander(world)).toMatchObject({ position: [2, 0], movesLeft: 4, destination: null });
  });

  test("commander movement respects movement points and walkability", () => {
    const world = worldFrom(`
      @ ^ , , H
      , ^ , ^ ^
      , @ , ^ G1`);
    const { id } = commander(world);
    commander(world).movesLeft = 3;
    expect(reachOf(world, commander(world))).toEqual([
      [0, 1],
      [2, 1],
      [0, 2],
      [2, 2],
    ]);
    expect(attempt(world, { type: "move", commander: id, to: [1, 0] })).toBe("not_walkable");
    expect(attempt(world, { type: "move", commander: id, to: [-1, 0] })).toBe("not_walkable");
    expect(attempt(world, { type: "move", commander: id, to: [1, 2] })).toBe("occupied");
    expect(attempt(world, { type: "move", commander: id, to: [4, 2] })).toBe("no_path");
  });

  test("movement points restore on End Turn", () => {
    const world = worldFrom(ROAD);
    give(world, { type: "move", commander: commander(world).id, to: [8, 0] });
    expect(reachOf(world, commander(world))).toEqual([]);
    endTurns(world);
    expect(commander(world)).toMatchObject({ position: [8, 0], movesLeft: 8 });
  });

  test("an order beyond reach carries over, and takes the turns that its route says", () => {
    const world = worldFrom(ROAD);
    expect(routeOf(world, commander(world), [20, 0])).toMatchObject({ stepsNow: 8, turns: 2 });
    give(world, { type: "move", commander: commander(world).id, to: [20, 0] });
    endTurns(world);
    expect(commander(world)).toMatchObject({ position: [16, 0], destination: [20, 0] });
    endTurns(world);
    expect(commander(world)).toMatchObject({ position: [20, 0], destination: null, movesLeft: 4 });
  });

  test("a halted commander stays put", () => {
    const world = worldFrom(ROAD);
    const { id } = commander(world);
    give(world, { type: "move", commander: id, to: [20, 0] });
    give(world, { type: "halt", commander: id });
    endTurns(world);
    expect(commander(world).position).toEqual([8, 0]);
    expect(attempt(world, { type: "halt", commander: id })).toBe("no_order");
  });

  test("when a raid is announced a marching commander waits for new orders, and without any loses no ground", () => {
    const world = worldFrom(ROAD);
    faction(world).intent = "raid";
    give(world, { type: "move", commander: commander(world).id, to: [24, 0] });
    endTurns(world);
    expect(commander(world)).toMatchObject({ position: [8, 0], movesLeft: 8 });
    endTurns(world);
    expect(commander(world).position).toEqual([24, 0]);
  });

  test("a march stops short of a tile that another commander has taken", () => {
    const world = worldFrom("@ , , , , , , , @ , , , , H G1");
    give(world, { type: "move", commander: commander(world).id, to: [11, 0] });
    expect(commander(world).position).toEqual([7, 0]);
    give(world, { type: "move", commander: commander(world, 1).id, to: [11, 0] });
    endTurns(world);
    expect(commander(world)).toMatchObject({ position: [10, 0], destination: null });
  });
});

describe("recruiting", () => {
  test("commander recruitment requires gold, a player-owned node and room in the roster", () => {
    const world = worldFrom("?t@ H G1");
    const recruit = { type: "recruit", commander: commander(world).id } as const;
    expect(attempt(world, recruit)).toBe("wrong_place");
    give(world, { type: "move", commander: recruit.commander, to: [1, 0] });
    world.stock = { ...world.stock, gold: 499 };
    expect(attempt(world, recruit)).toBe("cannot_afford");
    world.stock = { ...world.stock, gold: 1000 };
    give(world, recruit);
    expect(world.stock.gold).toBe(500);
    expect(commander(world, 1)).toMatchObject({ position: [1, 0], spells: ["zap"], mana: 30 });
    expect(squadsOf(world, commander(world, 1).id)).toHaveLength(1);
    expect(world.commanders.map(({ name }) => name).sort()).toEqual(["Ada", "Bran"]);
    expect(attempt(world, recruit)).toBe("limit_reached");
  });
});
