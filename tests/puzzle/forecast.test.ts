import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { greedyPuzzleBot } from "../../src/bots/puzzle/greedy-bot.ts";
import { createRandom, pick } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { struckBy, threatsOf } from "../../src/puzzle/forecast.ts";
import { spreaderCount } from "../../src/puzzle/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { type PuzzleSetup, puzzleSetup } from "../../src/puzzle/setup.ts";
import type { PuzzleState } from "../../src/puzzle/state.ts";
import { basePack } from "../support/packs.ts";
import { setups } from "./arbitraries.ts";
import { KINDS, only, play, puzzleFrom, tap } from "./drawn.ts";

/** Tries every move of a position, and notes each birth: "type open", "type freed" or what is wrong with it. */
function tryEveryMove(state: PuzzleState, seen: Set<string>): void {
  const { reaches, most } = threatsOf(puzzleRules.view(state));
  const foretold = new Map(reaches.map(({ from, to, ifFreed }) => [`${from} ${to}`, ifFreed]));
  for (const [luck, action] of puzzleRules.actions(state).entries()) {
    const after = puzzleRules.clone(state);
    puzzleRules.reseed(after, luck);
    const births = only("spread", play(after, action)).flatMap((event) => event.births);
    if (births.length > most) seen.add("wrong: more than the most");
    for (const { from, to, cell } of births) {
      const ifFreed = foretold.get(`${from} ${to}`);
      if (ifFreed === undefined) seen.add(`wrong: ${state.setup.level.name} at ${to}`);
      else if (cell.kind === "spreader") seen.add(`${cell.type} ${ifFreed ? "freed" : "open"}`);
    }
  }
}

function birthsIn(games: readonly PuzzleSetup[]): string[] {
  const seen = new Set<string>();
  for (const [seed, setup] of games.entries()) {
    const [state, random] = [puzzleRules.start({ ...setup, bonus: false }, seed), createRandom(seed, "bot")];
    while (!state.outcome && spreaderCount(state) > 0) {
      tryEveryMove(state, seen);
      puzzleRules.play(state, pick(random, puzzleRules.actions(state)));
    }
  }
  return [...seen];
}

describe("a spread never leaves the forecast", () => {
  const wrong = (births: string[]) => births.filter((birth) => birth.startsWith("wrong"));

  test("in the base levels", () => {
    const births = birthsIn(basePack.levels.map((level) => puzzleSetup(level, basePack.spreaders)));
    expect(wrong(births)).toEqual([]);
    expect(births).toEqual(expect.arrayContaining(["virus open", "virus freed", "conditional freed"]));
  });

  test("on cluttered boards, whatever the kind", () => {
    const births = birthsIn(fc.sample(setups, { seed: 1, numRuns: 300 }));
    expect(wrong(births)).toEqual([]);
    expect(births).toEqual(expect.arrayContaining(KINDS.kinds.map(({ id }) => `${id} open`)));
    expect(births).toEqual(expect.arrayContaining(["picky freed", "random freed", "knight freed"]));
  });

  test("in level 14 on seed 7, where the hint's sixth move frees a cell", () => {
    const state = puzzleRules.start(
      puzzleSetup(required(basePack.levels[13], "level"), basePack.spreaders),
      7,
    );
    const hint = () => greedyPuzzleBot(state, createRandom(state.movesUsed, "bot"));
    while (state.movesUsed < 5) play(state, hint());
    const { reaches, most } = threatsOf(state);
    const [birth] = only("spread", play(state, hint())).flatMap(({ births }) => births);
    expect(reaches).toContainEqual({ from: birth?.from, to: birth?.to, ifFreed: true });
    expect(most).toBe(1);
  });
});

describe("an obstacle is under threat only if a move could break it and spare the spreader", () => {
  const threatened = (drawing: string) =>
    threatsOf(puzzleFrom(drawing, { spreader_grace_moves: 0 })).reaches.map(({ to }) => to.join());

  test("by a match beside it, and then beside the next", () => {
    expect(threatened("S H2 1 2 1 1\nX X 3 4 5 6\nX X 4 5 6 2")).toEqual(["1,0"]);
    expect(threatened("S H2 H1 H1 H1 X\nX X 1 2 1 1\nX X 4 5 6 2")).toEqual(["1,0"]);
    expect(threatened("S H2 X 2 1 1\nX X 3 1 5 6\nX X 4 5 6 2")).toEqual([]);
  });

  test("by an arrow, if one hit is enough", () => {
    expect(threatened("S H1 X 2\nX X X 4\nX | X 5\nX X X 6")).toEqual(["1,0"]);
    expect(threatened("S H2 X 2\nX X X 4\nX | X 5\nX X X 6")).toEqual([]);
    expect(threatened("S H1 X 2\nX X X 4\nX - X 5\nX X X 6")).toEqual([]);
  });
});

test("what an action would strike is told without playing it", () => {
  const game = puzzleFrom("1 - H2\n3 4 5\n4 5 6");
  const before = puzzleRules.serialize(game);
  expect(struckBy(game, tap([1, 0])).sort()).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
  expect(struckBy(game, tap([0, 0]))).toEqual([]);
  expect(puzzleRules.serialize(game)).toEqual(before);
});
