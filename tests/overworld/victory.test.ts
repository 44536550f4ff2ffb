import { describe, expect, test } from "vitest";
import { conquer } from "../../src/overworld/systems/conquest.ts";
import { doomOf, doomTrend } from "../../src/overworld/systems/doom.ts";
import { type Change, endTurns, faction, node, ofType, worldFrom } from "./lands.ts";

const tight: Change = ({ config }) => {
  config.victoryConditions = { highIntensityThreshold: 4, maxHighIntensityThreats: 2, maxThreatInfluence: 9 };
};

function outcomeOf(...[drawing, change, options]: Parameters<typeof worldFrom>) {
  const world = worldFrom(drawing, change, options);
  endTurns(world);
  return world.outcome;
}

describe("the end of the game", () => {
  test("summed intensity above the limit loses, and at the limit does not", () => {
    expect(outcomeOf("G3 G3 G3 H", tight)).toBeUndefined();
    expect(outcomeOf("G3 G3 G3 G1 H", tight)).toEqual({ won: false, reason: "threats overran the land" });
  });

  test("too many high threats lose", () => {
    expect(outcomeOf("G4 G3 H", tight)).toBeUndefined();
    expect(outcomeOf("G4 G4 H", tight)).toEqual({ won: false, reason: "too many threats grew strong" });
  });

  test("losing the home town loses the game, in the tick in which it falls", () => {
    const world = worldFrom("G1 , H +t");
    faction(world).intent = "raid";
    expect(ofType(endTurns(world, 3), "game_ended")).toMatchObject([
      { outcome: { reason: "the home town fell" }, census: { tick: 3 } },
    ]);
  });

  test("a captured place counts for neither victory nor doom", () => {
    expect(doomOf(worldFrom("G1 G5t G5t H", tight)).value).toBe(10);
    expect(outcomeOf("G5t H")).toEqual({ won: true, reason: "every threat destroyed" });
  });

  test("conditions are checked in order: defeat, survival, no threat left, the chosen faction", () => {
    const survive = { victory: { kind: "survive", turns: 1 } } as const;
    const defeat = { victory: { kind: "defeat", faction: "gremlins" } } as const;
    expect(outcomeOf("G4 G4 H", tight, survive)?.won).toBe(false);
    expect(outcomeOf("H", tight, survive)?.reason).toBe("held out to the end");
    expect(outcomeOf("H", tight, defeat)?.reason).toBe("every threat destroyed");

    const world = worldFrom("G1 N1 H", tight, defeat);
    endTurns(world);
    expect(world.outcome).toBeUndefined();
    conquer(world, node(world, [0, 0]));
    endTurns(world);
    expect(world.outcome).toEqual({ won: true, reason: "the chosen faction defeated" });
  });
});

describe("the doom meter", () => {
  test("it shows the nearer of the two defeats", () => {
    expect(doomOf(worldFrom("G3 G3 H", tight))).toMatchObject({ value: 60, nearer: "intensity" });
    expect(doomOf(worldFrom("G4 H", tight))).toMatchObject({ value: 50, nearer: "highThreats" });
  });

  test("a size of campaign can scale both limits", () => {
    const world = worldFrom("G4 H", (lands) => {
      tight(lands);
      lands.rules.sizes.short.doomScale = 2;
    });
    expect(doomOf(world)).toMatchObject({ intensity: { fatal: 19 }, highThreats: { fatal: 4 } });
  });

  test("its trend is the rise that growth will bring over five turns", () => {
    const world = worldFrom("G1 , , , , , H", tight);
    expect(doomTrend(world)).toBe(0);
    endTurns(world, 5);
    const [trend, before] = [doomTrend(world), doomOf(world).value];
    endTurns(world, 5);
    expect([trend, doomOf(world).value - before]).toEqual([2, 10]);
  });
});
