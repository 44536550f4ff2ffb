import { describe, expect, test } from "vitest";
import type { Point } from "../../src/core/grid.ts";
import type { PuzzleAction } from "../../src/puzzle/actions.ts";
import { cellAt } from "../../src/puzzle/cell.ts";
import { formatBoard } from "../../src/puzzle/notation.ts";
import { spreaderCount } from "../../src/puzzle/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { firstWave, KINDS, levelFrom, only, play, puzzleFrom, swap, tap, wordAt } from "./drawn.ts";

const hammer = (at: Point): PuzzleAction => ({ type: "hammer", at });

describe("swaps", () => {
  const BOARD = `
    1 2 1 1  5
    3 4 X H1 6
    5 5 C 5  S`;

  test.each<[string, PuzzleAction]>([
    ["no_match", swap([0, 0], [0, 1])],
    ["no_match", swap([2, 0], [3, 0])],
    ["not_neighbours", swap([0, 0], [1, 1])],
    ["not_neighbours", swap([0, 0], [0, 0])],
    ["off_board", swap([0, 0], [-1, 0])],
    ["cannot_move", swap([1, 1], [2, 1])],
    ["cannot_move", swap([3, 0], [3, 1])],
    ["cannot_move", swap([3, 2], [4, 2])],
    ["not_an_arrow", tap([0, 0])],
    ["off_board", tap([5, 0])],
    ["nothing_to_break", hammer([2, 2])],
  ])("%s: %j", (reason, action) => {
    expect(puzzleRules.play(puzzleFrom(BOARD), action)?.reason).toBe(reason);
  });

  test("a swap is listed once and accepted either way round", () => {
    const game = puzzleFrom(BOARD);
    expect(puzzleRules.actions(game)).toEqual([swap([0, 0], [1, 0]), swap([2, 2], [3, 2])]);
    play(game, swap([1, 0], [0, 0]));
    expect(game.movesUsed).toBe(1);
  });

  test("swapping an arrow does not fire it, and nor does a match beside it", () => {
    const game = puzzleFrom("2 3 4 5\n3 4 5 6\n1 - 1 1");
    expect(firstWave(game, swap([0, 2], [1, 2])).fired).toEqual([]);
    expect(wordAt(game, [0, 2])).toBe("-");
  });

  test("a match that the layout forces stands until the first move", () => {
    const level = levelFrom({ layout: "0 0 0 0\n0 0 0 0\nX X X X\nX 1 1 1" });
    const game = puzzleRules.start(puzzleSetup(level, KINDS), 1);
    expect(formatBoard(game)).toMatch(/X 1 1 1$/);
    const { cleared } = firstWave(game, puzzleRules.actions(game)[0] ?? tap([0, 0]));
    expect(cleared).toContainEqual({ at: [3, 3], colour: 1 });
  });
});

describe("groups", () => {
  test.each<[string, string, PuzzleAction, Point, string, number]>([
    [
      "four across leave a row arrow on the swapped cell",
      "3 1 4 5\n1 2 1 1\n4 5 6 3",
      swap([1, 0], [1, 1]),
      [1, 1],
      "row",
      3,
    ],
    [
      "four down leave a column arrow",
      "1 3 4\n2 1 5\n1 4 6\n1 5 3",
      swap([0, 1], [1, 1]),
      [0, 1],
      "column",
      3,
    ],
    [
      "five in line leave a four-way arrow",
      "3 4 1 5 6\n1 1 2 1 1\n4 5 6 3 2",
      swap([2, 0], [2, 1]),
      [2, 1],
      "four-way",
      4,
    ],
    [
      "an L leaves a four-way arrow",
      "3 1 4 5\n4 1 5 6\n1 2 1 1",
      swap([0, 2], [1, 2]),
      [1, 2],
      "four-way",
      4,
    ],
    [
      "away from the swap, a run's arrow is at half its length",
      "5 2 5 5\n3 4 6 2\n1 1 1 1",
      swap([0, 0], [1, 0]),
      [2, 2],
      "row",
      6,
    ],
    [
      "away from the swap, it is on the crossing",
      "5 2 5 5\n3 4 1 2\n4 3 1 6\n1 1 1 2",
      swap([0, 0], [1, 0]),
      [2, 3],
      "four-way",
      7,
    ],
  ])("%s", (_, board, action, at, arrow, tiles) => {
    const wave = firstWave(puzzleFrom(board), action);
    expect(wave.made).toEqual([{ at, arrow, colour: 1 }]);
    expect([wave.cleared.length, wave.points]).toEqual([tiles, tiles * 110]);
  });

  test("runs that only touch are separate groups", () => {
    expect(
      firstWave(puzzleFrom("1 1 2 1 2 2\n3 4 5 6 3 4\n4 5 6 3 4 5"), swap([2, 0], [3, 0])),
    ).toMatchObject({ made: [], points: 660 });
    expect(firstWave(puzzleFrom("1 1 1 3\n1 1 2 1\n4 5 6 3"), swap([2, 1], [3, 1]))).toMatchObject({
      made: [],
      points: 660,
    });
  });

  test("each later wave scores ten more a tile", () => {
    const game = puzzleFrom("H9 X X 4 5 6\n2 X X 5 6 4\n1 X X X X X\n3 1 X X X X\n1 2 2 X X X");
    const waves = only("wave", play(game, swap([0, 3], [1, 3])));
    expect(waves.map(({ wave, points }) => [wave, points])).toEqual([
      [1, 330],
      [2, 360],
    ]);
    expect(game.score).toBe(690);
  });

  test("a cascade ends after 100 waves, though every refill matches", () => {
    const game = puzzleFrom("1 1 2\nX X 1\nX X X", { target_score: 1_000_000 });
    game.random.next = () => 0;
    expect(only("wave", play(game, swap([2, 0], [2, 1])))).toHaveLength(100);
  });
});

describe("arrows", () => {
  test("an arrow clears its line across everything, spares collectibles and itself scores nothing", () => {
    const wave = firstWave(puzzleFrom("- 1 X H2 C 2\n3 4 5 H1 1 3\n2 3 4 5 6 1"), tap([0, 0]));
    expect(wave.cleared.map(({ at }) => at)).toEqual([
      [1, 0],
      [5, 0],
    ]);
    expect(wave.hits).toMatchObject([{ at: [3, 0], after: { hits: 1, fullHits: 2 } }]);
    expect(wave.points).toBe(220);
  });

  test("arrows fire each other in one wave, and what two lines cross is hit once", () => {
    const wave = firstWave(puzzleFrom("H3 1 -\n2 3 4\n| 5 *"), tap([2, 2]));
    expect(wave.fired.map(({ arrow }) => arrow)).toEqual(["four-way", "row", "column"]);
    expect(wave.hits).toMatchObject([{ at: [0, 0], after: { hits: 2 } }]);
  });
});

describe("obstacles", () => {
  test("an obstacle takes one hit a wave, however many matched cells are beside it", () => {
    const wave = firstWave(puzzleFrom("3 1 4 5\n4 1 H3 6\n1 2 1 1"), swap([0, 2], [1, 2]));
    expect(wave.hits).toMatchObject([{ after: { hits: 2 } }]);
  });

  test.each([
    ["crate", { kind: "colour", colour: 3 }],
    ["chest", { kind: "collectible", type: "gem" }],
    ["rock", { kind: "gap" }],
  ])("a broken %s leaves %j", (type, after) => {
    const game = puzzleFrom(`1 2 1 1\n3 4 H1:${type} 5\n4 5 6 2`, {
      hard_reveals: { Crate: { type: "tile", value: 3 }, chest: { type: "collectible", value: "gem" } },
    });
    expect(firstWave(game, swap([0, 0], [1, 0])).hits).toMatchObject([{ after }]);
    expect(game.obstaclesBroken).toBe(1);
  });
});

describe("falling", () => {
  test("tiles fall through holes, and new ones enter from above", () => {
    const game = puzzleFrom("6 2 3 4\nX 3 4 5\n5 1 2 -\n1 4 5 3");
    expect(only("fell", play(game, hammer([0, 3])))[0]?.tiles).toMatchObject([
      { from: [0, 2], to: [0, 3], cell: { colour: 5 } },
      { from: [0, 0], to: [0, 2], cell: { colour: 6 } },
      { from: [0, -1], to: [0, 0] },
    ]);
  });

  test("a gap under an obstacle takes the tile diagonally above, the left one first", () => {
    const slide = (left: string) =>
      only("slid", play(puzzleFrom(`${left} H9 2 -\n3 4 5 6\n4 5 6 1`), hammer([1, 1])))[0];
    expect(slide("1")).toMatchObject({ from: [0, 0], to: [1, 1], cell: { colour: 1 } });
    expect(slide("X")).toMatchObject({ from: [2, 0], to: [1, 1], cell: { colour: 2 } });
  });

  test("nothing slides into a gap that falling can fill", () => {
    expect(only("slid", play(puzzleFrom("1 2 3 -\n3 4 5 6\n4 5 6 1"), hammer([1, 2])))).toEqual([]);
  });

  test("spreaders starve the cells that nothing reaches", () => {
    const game = puzzleFrom("1 2 3 -\nS S S 4\n5 6 1 2");
    play(game, hammer([1, 2]));
    expect(wordAt(game, [1, 2])).toBe("_");
  });
});

describe("collectibles", () => {
  test("one is collected on its column's lowest cell, and falling resumes", () => {
    const game = puzzleFrom("6 2 3 -\nC 3 4 5\n1 5 2 4\nX 4 5 3");
    expect(only("collected", play(game, hammer([0, 2])))).toMatchObject([
      { type: "collected", at: [0, 2], cell: { kind: "collectible", type: "coin" }, total: 1 },
    ]);
    expect(wordAt(game, [0, 2])).toBe("6");
  });

  test("one that starts on an exit is collected with the first move", () => {
    const game = puzzleFrom("1 2 1 1\n3 4 5 6\nC 5 6 2");
    play(game, swap([0, 0], [1, 0]));
    expect(game.collected).toBe(1);
  });

  test("new tiles are collectibles until those collected, in play and hidden reach the target", () => {
    const game = puzzleFrom("1 2 1 1\nC 4 5 6\n4 5 6 H9:chest", {
      collectible_target: 4,
      hard_reveals: { chest: { type: "collectible" } },
    });
    play(game, swap([0, 0], [1, 0]));
    expect([1, 2, 3].map((x) => cellAt(game, [x, 0]).kind)).toEqual(["collectible", "collectible", "colour"]);
  });
});

describe("boosters and dead boards", () => {
  test("a bomb strikes three by three, and fires the arrows in it", () => {
    const game = puzzleFrom("1 S 2 3\nC 4 H2 5\n6 1 - 2\n3 4 5 6");
    const wave = firstWave(game, { type: "bomb", at: [1, 1] });
    expect([wave.cleared.length, wave.hits.length, wave.fired.length]).toEqual([6, 2, 1]);
    expect([spreaderCount(game), game.movesUsed]).toEqual([0, 0]);
  });

  test("a shuffle moves the colours and nothing else", () => {
    const game = puzzleFrom("1 2 1 1\n3 S C 6\n- 5 H2 2\n2 3 3 4");
    const before = formatBoard(game);
    play(game, { type: "shuffle" });
    expect(formatBoard(game)).not.toBe(before);
    expect(formatBoard(game).replace(/\b\d/g, "?")).toBe(before.replace(/\b\d/g, "?"));
    expect([...formatBoard(game)].sort()).toEqual([...before].sort());
  });

  // Tapping the arrow changes nothing to its left.
  const lastArrow = (rows: string[]) =>
    puzzleFrom(rows.map((row, y) => `${row} X ${["H9", "|", "X"][y]}`).join("\n"));

  test("a dead board is reshuffled for free", () => {
    const game = lastArrow(["1 2 3", "4 5 6", "1 2 1"]);
    expect(only("shuffled", play(game, tap([4, 1])))).toMatchObject([{ redrawn: false }]);
    expect([game.movesUsed, game.outcome]).toEqual([1, undefined]);
  });

  test("when no order of its colours has a move, they are redrawn", () => {
    const game = lastArrow(["1 2 3", "4 5 6", "1 2 3"]);
    expect(only("shuffled", play(game, tap([4, 1])))).toMatchObject([{ redrawn: true }]);
  });

  test("when no colours would have a move, the level is lost and the board left as it was", () => {
    const game = lastArrow(["1 C 3", "C C C", "2 H9 4"]);
    play(game, tap([4, 1]));
    expect(game.outcome).toEqual({ won: false, reason: "no moves" });
    expect(formatBoard(game)).toMatch(/^1 C 3/);
  });
});
