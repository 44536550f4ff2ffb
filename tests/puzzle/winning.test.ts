import { expect, test } from "vitest";
import { greedyPuzzleBot } from "../../src/bots/puzzle/greedy-bot.ts";
import { puzzleValue } from "../../src/bots/puzzle/value.ts";
import { createRandom } from "../../src/core/random.ts";
import { goalsOf, puzzleResult, starsOf } from "../../src/puzzle/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { only, play, puzzleFrom, swap } from "./drawn.ts";

// The match scores 330 and, under the rocks, nothing falls in to add to it.
const ONE_MATCH = `
  H9 H9 H9 H9 H9 X 3 4 5
  1  2  1  1  X  X 4 5 -
  X  X  X  X  X  X 5 3 4`;
const MATCH = swap([0, 1], [1, 1]);

test("a win on the last move counts; a point short, the moves have run out", () => {
  const outcome = (target_score: number) => {
    const game = puzzleFrom(ONE_MATCH, { max_moves: 1, target_score });
    play(game, MATCH);
    return game.outcome;
  };
  expect(outcome(330)).toEqual({ won: true, reason: "score reached" });
  expect(outcome(331)).toEqual({ won: false, reason: "out of moves" });
});

test("every target above 0 must be met, and then the score does not matter", () => {
  const game = puzzleFrom("1 2 1 1 -\n3 4 H1 C 5\n4 5 6 2 3", {
    collectible_target: 1,
    unmovable_target: 1,
    target_score: 1,
  });
  play(game, { type: "hammer", at: [2, 1] });
  expect(goalsOf(game)).toEqual([
    { kind: "collectibles", reached: 0, target: 1, met: false },
    { kind: "obstacles", reached: 1, target: 1, met: true },
  ]);
  expect(game.outcome).toBeUndefined();
  play(game, { type: "hammer", at: [3, 2] });
  expect(game.outcome).toEqual({ won: true, reason: "goals met" });
});

test("leftover move i fires a four-way arrow and adds 100 × i", () => {
  const game = puzzleFrom(ONE_MATCH, { max_moves: 4, target_score: 300 });
  const events = play(game, MATCH);
  expect(only("bonus", events).map(({ points, movesLeft }) => [points, movesLeft])).toEqual([
    [100, 2],
    [200, 1],
    [300, 0],
  ]);
  for (const bonus of only("bonus", events)) {
    expect(events[events.indexOf(bonus) + 1]).toMatchObject({
      type: "wave",
      fired: expect.arrayContaining([{ at: bonus.at, arrow: "four-way" }]),
    });
  }
  expect(puzzleResult(game)).toMatchObject({ movesUsed: 1, movesLeft: 3 });
  expect(events.at(-1)).toEqual({ type: "ended", won: true, reason: "score reached", stars: 3 });
});

test.each([
  [331, 0],
  [221, 1],
  [220, 2],
  [166, 2],
  [165, 3],
])("330 points against a target of %i are %i stars", (target_score, stars) => {
  const game = puzzleFrom(ONE_MATCH, { max_moves: 1, target_score });
  play(game, MATCH);
  expect(starsOf(game)).toBe(stars);
});

test("half the moves left are three stars at any score", () => {
  const stars = (movesUsed: number) => {
    const game = puzzleFrom(ONE_MATCH.replace("H9 H9", "H9 H1"), {
      unmovable_target: 1,
      target_score: 1_000_000,
    });
    game.movesUsed = movesUsed - 1;
    play(game, MATCH);
    return starsOf(game);
  };
  expect([stars(10), stars(11)]).toEqual([3, 1]);
});

test("giving up loses, and nothing is accepted afterwards", () => {
  const game = puzzleFrom(ONE_MATCH);
  expect(play(game, { type: "give_up" })).toEqual([
    { type: "ended", won: false, reason: "gave up", stars: 0 },
  ]);
  expect(puzzleRules.play(game, MATCH)?.reason).toBe("game_over");
});

test("the greedy bot prefers progress to points, and values a win above all", () => {
  const game = puzzleFrom(
    `H9 H9 H9 H9 X H9 H9 H9 H9 H9 H9
     1  2  1  1  X 3  3  4  3  4  4
     X  X  X  S  X X  X  X  X  X  X`,
    { spreader_target: true },
  );
  const before = puzzleValue(game);
  const choice = greedyPuzzleBot(game, createRandom(1, "bot"));
  expect(choice).toEqual(MATCH);
  play(game, choice);
  expect(before).toBeLessThan(0.9);
  expect(puzzleValue(game)).toBeGreaterThan(0.9);
});
