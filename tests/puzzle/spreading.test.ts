import { describe, expect, test } from "vitest";
import { cellAt } from "../../src/puzzle/cell.ts";
import { threatsOf } from "../../src/puzzle/forecast.ts";
import type { LevelFile } from "../../src/puzzle/level-file.ts";
import { spreaderCells, spreaderCount } from "../../src/puzzle/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { KINDS, levelFrom, only, play, puzzleFrom, swap, wordAt } from "./drawn.ts";

import { AROUND_LONE, garden, LONE, lone, wait } from "./garden.ts";

describe("grace", () => {
  test("spreaders are placed from the level's layout, with full grace", () => {
    const level = levelFrom({ layout: "0 0 S 0\n0 0 0 0\n0 0 0 0\nS:slow 0 0 0", spreader_type: "lava" });
    const game = puzzleRules.start(puzzleSetup(level, KINDS), 1);
    expect(spreaderCells(game).map((at) => [at, cellAt(game, at)])).toEqual([
      [[2, 0], { kind: "spreader", type: "lava", grace: 2 }],
      [[0, 3], { kind: "spreader", type: "slow", grace: 3 }],
    ]);
  });

  test("grace drops by one after each move, and stays at 0", () => {
    const game = lone("S", { spreader_grace_moves: 3, max_spreaders: 1 });
    const graces = [1, 2, 3, 4].map(() => wait(game) && wordAt(game, [2, 2]));
    expect(graces).toEqual(["S~2", "S~1", "S~0", "S~0"]);
  });

  test("spreading starts when grace reaches 0: with grace 2, at the end of move 2", () => {
    const game = lone("S", { spreader_grace_moves: 2 });
    wait(game);
    expect(spreaderCount(game)).toBe(1);
    wait(game);
    expect(spreaderCells(game)).toEqual(AROUND_LONE);
  });

  test("a newborn has full grace, and does not spread in the move of its birth even with none", () => {
    const game = lone("S~0", { spreader_grace_moves: 2 });
    wait(game);
    expect(cellAt(game, [2, 1])).toEqual({ kind: "spreader", type: "virus", grace: 2, covers: 5 });

    const hasty = lone("S", { spreader_grace_moves: 0 });
    wait(hasty);
    expect(spreaderCells(hasty)).toEqual(AROUND_LONE);
  });

  test("the grace indicator is told each new number", () => {
    const game = lone("S", { spreader_grace_moves: 3 });
    expect(only("aged", wait(game))).toEqual([
      { type: "aged", spreaders: [{ at: [2, 2], cell: { kind: "spreader", type: "virus", grace: 2 } }] },
    ]);
  });
});

describe("conversion", () => {
  test("colours and empty cells are converted", () => {
    const game = garden(`
      H1 H1 H1 1 2
      _  S  H1 4 5
      H1 3  H1 2 1
      1  2  3  5 4`);
    wait(game);
    expect([wordAt(game, [0, 1]), wordAt(game, [1, 2])]).toEqual(["S", "S3"]);
  });

  test.each(["X", "C", "H1", "H3", "-", "|", "*", "+", "i5"])("%s is not converted", (word) => {
    const game = garden(LONE.replace("3 4 5 1 2", `3 4 ${word} 1 2`));
    wait(game);
    expect(spreaderCells(game)).toEqual(AROUND_LONE.slice(1));
  });

  test("another spreader is not converted, and a shared target is converted once", () => {
    const game = garden(`
      S S3~3 X 1 2
      4 S    X 3 4
      X X    X 5 1
      1 2    3 4 5`);
    expect(only("spread", wait(game))[0]?.births.map(({ to }) => to)).toEqual([[0, 1]]);
    expect(wordAt(game, [1, 0])).toBe("S3~2");
  });

  test("the spreading animation is told each source and target", () => {
    expect(only("spread", wait(lone("S:picky")))).toEqual([
      {
        type: "spread",
        births: [
          { from: [2, 2], to: [1, 2], cell: { kind: "spreader", type: "picky", grace: 1, covers: 1 } },
        ],
      },
    ]);
  });

  test("the cells under threat are those that the next move loses", () => {
    const game = lone("S", { spreader_grace_moves: 2, spreader_spread_limit: 3 });
    expect(threatsOf(game)).toEqual({ reaches: [], most: 0 });
    wait(game);
    expect(threatsOf(game).reaches.map(({ to }) => to)).toEqual(AROUND_LONE.toSpliced(2, 1));
    expect(threatsOf(game).most).toBe(3);
    expect(threatsOf(lone("S:random")).most).toBe(1);
    expect(threatsOf(lone("S", { max_spreaders: 1 })).reaches).toEqual([]);
  });
});

describe("limits", () => {
  const growth = (settings: Partial<LevelFile>) => {
    const game = lone("S", settings);
    return [1, 2, 3].map(() => wait(game) && spreaderCount(game));
  };

  test("a spread limit of 0 lets them grow unchecked", () => {
    expect(growth({ spreader_spread_limit: 0, max_spreaders: 25 })).toEqual([5, 13, 21]);
  });

  test("a spread limit of 1 adds one a move", () => {
    expect(growth({ spreader_spread_limit: 1 })).toEqual([2, 3, 4]);
  });

  test("a spread limit of 2 adds two a move", () => {
    expect(growth({ spreader_spread_limit: 2 })).toEqual([3, 5, 7]);
  });

  test("max_spreaders stops them, even in mid-spread", () => {
    expect(growth({ max_spreaders: 7 })).toEqual([5, 7, 7]);
  });

  test("which target a limit lets through depends on the seed", () => {
    const taken = Array.from({ length: 30 }, (_, seed) => {
      const game = lone("S", { spreader_spread_limit: 1 });
      puzzleRules.reseed(game, seed);
      return only("spread", wait(game))[0]?.births[0]?.to.join();
    });
    expect(new Set(taken).size).toBe(4);
  });

  test("the game remains playable with many spreaders", () => {
    const game = puzzleFrom(`
      1 2 1 1 3 4
      3 4 5 6 2 1
      S S S S S S
      S S S S S S
      S S S S S S`);
    play(game, swap([0, 0], [1, 0]));
    expect(spreaderCount(game)).toBeGreaterThan(12);
    expect(puzzleRules.actions(game).length).toBeGreaterThan(0);
  });

  test("the debug action adds a spreader for free, up to the cap", () => {
    const game = lone("S", { max_spreaders: 2 });
    play(game, { type: "add_spreader", at: [1, 0] });
    expect([wordAt(game, [1, 0]), game.movesUsed]).toEqual(["S2", 0]);
    expect(puzzleRules.play(game, { type: "add_spreader", at: [0, 0] })?.reason).toBe("at_the_cap");
    expect(puzzleRules.play(game, { type: "add_spreader", at: [2, 2] })?.reason).toBe("cannot_convert");
  });
});

describe("kinds", () => {
  const afterOneMove = (word: string) => {
    const game = lone(word);
    wait(game);
    return spreaderCells(game);
  };

  test.each(["virus", "blood", "lava", "constructor"])("%s spreads to its four neighbours", (type) => {
    expect(afterOneMove(`S:${type}`)).toEqual(AROUND_LONE);
  });

  test("fast and slow ones have their own grace, whatever the level's", () => {
    const counts = (word: string) => {
      const game = lone(word, { spreader_grace_moves: 2, max_spreaders: 5 });
      return [1, 2, 3].map(() => wait(game) && spreaderCount(game));
    };
    expect([counts("S:fast"), counts("S:slow")]).toEqual([
      [5, 5, 5],
      [1, 1, 5],
    ]);
  });

  test("a conditional one spreads only onto its colours", () => {
    expect(afterOneMove("S:picky")).toEqual([
      [1, 2],
      [2, 2],
    ]);
  });

  test("a random one takes a single neighbour", () => {
    const cells = afterOneMove("S:random");
    expect(cells).toHaveLength(2);
    expect(AROUND_LONE).toEqual(expect.arrayContaining(cells));
  });

  test("a diagonal one spreads corner to corner", () => {
    expect(afterOneMove("S:diagonal")).toEqual([
      [1, 1],
      [3, 1],
      [2, 2],
      [1, 3],
      [3, 3],
    ]);
  });

  test("a knight leaps", () => {
    expect(afterOneMove("S:knight").join(" ")).toBe("1,0 3,0 0,1 4,1 2,2 0,3 4,3 1,4 3,4");
  });

  test("a mutating one becomes another kind, and spreads as that kind", () => {
    const game = lone("S:egg", { spreader_grace_moves: 2 });
    wait(game);
    expect(cellAt(game, [2, 2])).toMatchObject({ type: "egg", mutatesIn: 1 });
    expect(threatsOf(game).reaches[0]?.to).toEqual([1, 1]);
    expect(only("mutated", wait(game))).toMatchObject([{ at: [2, 2], cell: { type: "diagonal" } }]);
    expect(wordAt(game, [1, 1])).toBe("S4:diagonal");
  });
});
