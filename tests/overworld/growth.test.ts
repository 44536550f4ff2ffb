import { describe, expect, test } from "vitest";
import { chebyshev, manhattan } from "../../src/core/grid.ts";
import { newWorld } from "../../src/overworld/new-world.ts";
import { growthOutlook } from "../../src/overworld/systems/growth.ts";
import { radiusOf, updateInfluence } from "../../src/overworld/systems/influence.ts";
import { threatsOf } from "../../src/overworld/world.ts";
import { endTurns, node, ofType, setupWith, worldFrom } from "./lands.ts";

describe("growth", () => {
  test("threats grow and evolve each turn: a rate of 0.1 takes ten ticks, not eleven", () => {
    const world = worldFrom("G1 , , , , , , , H");
    expect(growthOutlook(world, node(world, [0, 0])).turnsToGrow).toBe(10);
    endTurns(world, 9);
    expect(growthOutlook(world, node(world, [0, 0]))).toMatchObject({ progress: 0.9, turnsToGrow: 1 });
    expect(ofType(endTurns(world), "threat_evolved")).toMatchObject([{ node: { intensity: 2 } }]);
    expect(growthOutlook(world, node(world, [0, 0])).progress).toBe(0);
  });

  test("a threat at the highest intensity neither grows nor breeds", () => {
    const world = worldFrom("C5 , , , , , , , H");
    endTurns(world, 30);
    expect(threatsOf(world)).toMatchObject([{ intensity: 5 }]);
    expect(growthOutlook(world, node(world, [0, 0])).turnsToGrow).toBeUndefined();
  });

  test("a commander inside the threat's radius contains it, and one outside does not", () => {
    const inside = worldFrom("G1 , @ , , , , H");
    const outside = worldFrom("G1 , , @ , , , H");
    endTurns(inside, 10);
    endTurns(outside, 10);
    expect(growthOutlook(inside, node(inside, [0, 0]))).toMatchObject({
      progress: 0.5,
      containment: { factor: 0.5 },
    });
    expect(node(outside, [0, 0]).intensity).toBe(2);
  });

  test("pressure p scales growth by p, and contained growth by 1 + 0.75 (p - 1) more", () => {
    const rate = (drawing: string) => {
      const world = worldFrom(drawing, undefined, { difficulty: "cruel" });
      return growthOutlook(world, node(world, [0, 0])).rate;
    };
    expect(rate("G1 , , , , H")).toBe(0.2);
    expect(rate("G1 @ , , , H")).toBe(0.175);
  });

  test("necromancers spawn a child within three tiles at the intensity threshold, and at no other level", () => {
    const world = worldFrom(`
      , , , , , , , , , , , , , H
      , , , N1 , , , , , , , , , ,
      , , , , , , , , , , , , , ,`);
    expect(ofType(endTurns(world, 19), "threat_spawned")).toEqual([]);
    const births = ofType(endTurns(world), "threat_spawned");
    expect(node(world, [3, 1]).intensity).toBe(3);
    expect(births).toMatchObject([{ cause: "child", node: { type: "barrow", intensity: 1 } }]);
    expect(births.map((birth) => chebyshev(birth.node.position, [3, 1]) <= 3)).toEqual([true]);
  });

  test("corruption spreads to an adjacent walkable tile at every level", () => {
    const world = worldFrom(`
      , ^ , , , , , H
      ~ C1 , , , , , ,
      , % , , , , , ,`);
    endTurns(world, 10);
    expect(threatsOf(world)).toMatchObject([
      { intensity: 2 },
      { position: [2, 1], intensity: 1, type: "blight" },
    ]);
  });

  test("there is one node a tile, however long threats breed", () => {
    const world = worldFrom("C1 , N1 , , ?t , , , H");
    endTurns(world, 100);
    expect(world.nodes.map(({ position }) => position[0]).sort()).toEqual(
      [...new Set(world.nodes.map(({ position }) => position[0]))].sort(),
    );
    expect(world.nodes.length).toBeGreaterThan(5);
  });
});

describe("influence", () => {
  const net = (drawing: string) => {
    const world = worldFrom(drawing);
    return growthOutlook(world, node(world, [0, 0])).netModifier;
  };

  test("three allies and a watchtower give 1.10, because only two allies count", () => {
    expect(net("G1 G1 G1 G1 +w , , , , , , H")).toBe(1.1);
  });

  test("synergistic threats grow faster, and suppressed threats slower", () => {
    const world = worldFrom("G1 G1 , , , , , , , , G1 , , , , , , , , G1 +w , , , , , H");
    endTurns(world, 4);
    expect([0, 10, 19].map((x) => growthOutlook(world, node(world, [x, 0])).progress)).toEqual([
      0.5, 0.4, 0.24,
    ]);
  });

  test("rivals compete, and a captured place helps its captor", () => {
    expect(net("G1 N1 , , , , , H")).toBe(0.8);
    expect(net("G1 G2t , , , , , H")).toBe(1.25);
  });

  test("zones are diamonds that overlap when the Manhattan distance is at most the sum of the radii", () => {
    const world = worldFrom(`
      G1 , , , , , , , , , H
      , , , +w , , , , , , ,
      , , , ?w , , , , , , ,`);
    const threat = node(world, [0, 0]);
    expect([radiusOf(world, threat), radiusOf(world, node(world, [3, 1]))]).toEqual([2, 2]);
    expect(growthOutlook(world, threat).interactions).toMatchObject([
      { node: { position: [3, 1] }, relationship: "suppression", distance: manhattan([0, 0], [3, 1]) },
    ]);
  });

  test("suppression is the penalty times the type's multiplier, and the strongest two count", () => {
    expect(net("G1 ?t , , , , H")).toBe(0.8);
    expect(net("G1 ?t ?t +w , , , , H")).toBe(0.4);
  });

  test("growth never runs backwards: the net modifier is at least 0", () => {
    const world = worldFrom("G1 +w +w N1 N1 , , , , , H");
    endTurns(world, 3);
    expect(growthOutlook(world, node(world, [0, 0]))).toMatchObject({
      netModifier: 0,
      progress: 0,
      turnsToGrow: undefined,
    });
  });

  test("on a crowded map a tick finds every overlap that comparing all pairs does", () => {
    const crowded = setupWith(({ rules }) =>
      rules.sizes.short.outposts.push(...Array.from({ length: 15 }, (_, index) => 1 + (index % 5))),
    );
    const world = newWorld(crowded, 1);
    const expected = threatsOf(world).map((threat) => growthOutlook(world, threat).netModifier);
    updateInfluence(world);
    expect(world.growth.map(({ netModifier }) => netModifier)).toEqual(expected);
    expect(new Set(expected).size).toBeGreaterThan(3);
  });

  test("influence is logged only when a node's net modifier changes", () => {
    const world = worldFrom("G1 +w , , , , , , , , G1 , , , , , H");
    expect(ofType(endTurns(world, 8), "influence_changed")).toMatchObject([
      { node: { position: [0, 0] }, from: 1, to: 0.6 },
    ]);
  });
});
