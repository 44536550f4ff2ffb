import { describe, expect, test } from "vitest";
import type { Point } from "../../src/core/grid.ts";
import { goalsOf, puzzleResult, spreaderCells, spreaderCount } from "../../src/puzzle/queries.ts";
import { firstWave, only, play, puzzleFrom, swap, tap, wordAt } from "./drawn.ts";

import { garden, lone, wait } from "./garden.ts";

const TWO_APART = `
  S 2 3 4 X 5
  1 1 2 1 X 3
  3 4 5 2 X S`;
const MATCH_BESIDE = swap([2, 1], [3, 1]);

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
    expect(only("held_back", events)).toEqual([{ type: "held_back", spreaders: [[5, 2]] }]);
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
    expect([only("spread", events).length, only("held_back", events).length]).toEqual([0, 1]);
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
    play(game, { type: "add_spreader", at: [5, 2] });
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
