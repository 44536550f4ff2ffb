import { describe, expect, test } from "vitest";
import type { Point } from "../../src/core/grid.ts";
import { cellAt } from "../../src/puzzle/cell.ts";
import type { LevelFile } from "../../src/puzzle/level-file.ts";
import { goalsOf, puzzleResult, spreaderCells, spreaderCount, threatsOf } from "../../src/puzzle/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import type { PuzzleState } from "../../src/puzzle/state.ts";
import { firstWave, KINDS, levelFrom, only, play, puzzleFrom, swap, tap, wordAt } from "./drawn.ts";

/**
 * Draws the rows with two columns added on the right: holes, then column arrows under a rock. Tapping one
 * passes a move and touches nothing on the left.
 */
function garden(drawing: string, settings: Partial<LevelFile> = {}): PuzzleState {
  const rows = drawing.trim().split("\n");
  const walled = rows.map(
    (row, y) => `${row} X ${y === 0 ? "H9 X H9 X H9 X H9" : y === 1 ? "| X | X | X |" : "X X X X X X X"}`,
  );
  return puzzleFrom(walled.join("\n"), { spreader_grace_moves: 1, ...settings });
}

function wait(game: PuzzleState) {
  const arrow = puzzleRules.actions(game).findLast((action) => action.type === "tap");
  return play(game, arrow ?? tap([0, 0]));
}

const LONE = `
  1 2 3 4 5
  3 4 5 1 2
  5 1 S 3 4
  2 3 4 5 1
  4 5 1 2 3`;
const AROUND_LONE: Point[] = [
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 2],
  [2, 3],
];
const lone = (word: string, settings?: Partial<LevelFile>) => garden(LONE.replace("S", word), settings);

const TWO_APART = `
  S 2 3 4 X 5
  1 1 2 1 X 3
  3 4 5 2 X S`;
const MATCH_BESIDE = swap([2, 1], [3, 1]);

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
    play(game, { type: "add-spreader", at: [1, 0] });
    expect([wordAt(game, [1, 0]), game.movesUsed]).toEqual(["S2", 0]);
    expect(puzzleRules.play(game, { type: "add-spreader", at: [0, 0] })?.reason).toBe("at-the-cap");
    expect(puzzleRules.play(game, { type: "add-spreader", at: [2, 2] })?.reason).toBe("cannot-convert");
  });
});

describe("destruction", () => {
  test("a match beside a spreader destroys it, and the count drops", () => {
    const game = puzzleFrom(TWO_APART);
    play(game, MATCH_BESIDE);
    expect(puzzleResult(game)).toMatchObject({ spreadersLeft: 1, spreadersCleared: 1 });
  });

  test("it reveals the colour it covered, which survives the wave; if none, a gap", () => {
    const left = (word: string) =>
      firstWave(puzzleFrom(TWO_APART.replace("S", word)), MATCH_BESIDE).hits[0]?.after;
    expect([left("S6"), left("S")]).toEqual([{ kind: "colour", colour: 6 }, { kind: "gap" }]);

    const game = puzzleFrom("- 1 S6 2\n3 4 5 1\n2 3 4 5");
    expect(firstWave(game, tap([0, 0])).cleared.map(({ colour }) => colour)).toEqual([1, 2]);
    expect(wordAt(game, [2, 0])).toBe("6");
  });

  test.each<[string, string, Point[]]>([
    ["a row arrow", "-", [[0, 2]]],
    ["a column arrow", "|", [[2, 0]]],
    [
      "a four-way arrow",
      "*",
      [
        [2, 0],
        [0, 2],
      ],
    ],
  ])("%s destroys the spreaders on its lines, and none beside them", (_, arrow, destroyed) => {
    const game = puzzleFrom(`
      1 2 S 4
      3 S 5 1
      S 4 ${arrow} 2
      2 3 1 5`);
    expect(firstWave(game, tap([2, 2])).hits.map(({ at }) => at)).toEqual(destroyed);
  });

  test("the bonus destroys spreaders and counts them, and nothing spreads during it", () => {
    const game = puzzleFrom(
      `1 2 1 1 X S
       3 4 5 6 X S
       4 5 6 2 X S`,
      { target_score: 100, spreader_grace_moves: 0 },
    );
    expect(only("spread", play(game, swap([0, 0], [1, 0])))).toEqual([]);
    expect(puzzleResult(game)).toMatchObject({ won: true, spreadersLeft: 0, spreadersCleared: 3 });
  });

  test("a cure that is hit destroys every spreader within two steps", () => {
    const game = puzzleFrom(`
      1 2 1 1 X
      3 4 + X S
      5 6 X S S
      2 3 S 4 5`);
    const { cured, hits } = firstWave(game, swap([0, 0], [1, 0]));
    expect(cured.map(({ to }) => to)).toEqual([
      [4, 1],
      [3, 2],
      [2, 3],
    ]);
    expect(hits[0]).toEqual({ at: [2, 1], before: { kind: "cure" }, after: { kind: "gap" } });
    expect(wordAt(game, [4, 2])).toBe("S~1");
  });
});

describe("holding back", () => {
  const ready = { spreader_grace_moves: 1 };

  test("a match beside one spreader holds back all the others, and the player is told", () => {
    const game = puzzleFrom(TWO_APART, ready);
    const events = play(game, MATCH_BESIDE);
    expect(spreaderCells(game)).toEqual([[5, 2]]);
    expect(only("held-back", events)).toEqual([{ type: "held-back", spreaders: [[5, 2]] }]);
  });

  test("a match away from the spreaders lets them spread", () => {
    const game = puzzleFrom(TWO_APART.replace("S", "6"), ready);
    play(game, MATCH_BESIDE);
    expect(spreaderCells(game)).toEqual([
      [5, 1],
      [5, 2],
    ]);
  });

  test("holding back lasts for one move only", () => {
    const game = garden(TWO_APART);
    play(game, MATCH_BESIDE);
    expect(spreaderCount(game)).toBe(1);
    wait(game);
    expect(spreaderCount(game)).toBe(2);
  });

  // Clearing the 1s drops the 2 into the bottom row.
  const CHAIN = `
    H9 X X X X 5 4 3
    2  X X X X S 6 1
    1  X X X X 4 3 6
    3  1 X X X X X X
    1  2 2 ? X X X X`;

  test("spreading waits until all cascades are over", () => {
    const events = play(puzzleFrom(CHAIN.replace("?", "6"), ready), swap([0, 3], [1, 3]));
    expect(events.map(({ type }) => type).filter((type) => type === "wave" || type === "spread")).toEqual([
      "wave",
      "wave",
      "spread",
    ]);
  });

  test("a spreader destroyed late in a cascade holds back the rest too", () => {
    const events = play(puzzleFrom(CHAIN.replace("?", "S"), ready), swap([0, 3], [1, 3]));
    expect(
      only("wave", events).map(({ hits }) => hits.some(({ before }) => before.kind === "spreader")),
    ).toEqual([false, true]);
    expect([only("spread", events).length, only("held-back", events).length]).toEqual([0, 1]);
  });

  test("a booster costs no move, does not advance grace, and does not hold back the next spread", () => {
    const game = garden(TWO_APART.replace("S 2", "S6 2"));
    play(game, { type: "hammer", at: [0, 0] });
    expect([game.movesUsed, game.spreadersCleared, wordAt(game, [5, 2])]).toEqual([0, 1, "S"]);
    wait(game);
    expect(spreaderCount(game)).toBe(2);
  });
});

describe("the spreader goal", () => {
  const ONE = TWO_APART.replace("X S", "X 4");

  test("with spreader_target, the level is won when the count reaches 0", () => {
    const game = puzzleFrom(ONE, { spreader_target: true, collectible_target: 1 });
    play(game, MATCH_BESIDE);
    expect(game.outcome).toEqual({ won: true, reason: "spreaders cleared" });
  });

  test("it is not won early, by score or by clearing as many as it began with", () => {
    const game = garden("S 2 3 4 X 5\n1 1 2 1 X 3\n3 4 5 2 X 4", { spreader_target: true, target_score: 1 });
    play(game, { type: "add-spreader", at: [5, 2] });
    play(game, MATCH_BESIDE);
    expect([game.spreadersCleared, game.outcome]).toEqual([1, undefined]);
  });

  test("without spreader_target, score wins with spreaders standing", () => {
    const game = puzzleFrom(TWO_APART, { target_score: 300, max_moves: 1 });
    play(game, MATCH_BESIDE);
    expect([game.outcome?.reason, spreaderCount(game)]).toEqual(["score reached", 1]);
  });

  test("the count shown follows the board", () => {
    const game = lone("S", { spreader_target: 3 });
    expect(goalsOf(game)).toEqual([{ kind: "spreaders", left: 1, met: false }]);
    wait(game);
    expect(goalsOf(game)).toEqual([{ kind: "spreaders", left: 5, met: false }]);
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
