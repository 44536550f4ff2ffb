import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { sumBy } from "../../src/core/numbers.ts";
import { chance, createRandom, pick } from "../../src/core/random.ts";
import type { PuzzleAction } from "../../src/puzzle/actions.ts";
import { type Cell, cellsOf } from "../../src/puzzle/cell.ts";
import type { PuzzleEvent } from "../../src/puzzle/events.ts";
import { spreaderCount } from "../../src/puzzle/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { type PuzzleSetup, puzzleSetup } from "../../src/puzzle/setup.ts";
import type { PuzzleState } from "../../src/puzzle/state.ts";
import { setups } from "./arbitraries.ts";
import { KINDS, levelFrom, only, swap } from "./drawn.ts";
import {
  apply,
  at,
  type Cells,
  isLoose,
  isMatched,
  legalSwaps,
  pointsOf,
  unsettledGaps,
} from "./plain-rules.ts";

interface Step {
  readonly before: PuzzleState;
  readonly after: PuzzleState;
  readonly cellsBefore: Cells;
  readonly cells: Cells;
  readonly events: PuzzleEvent[];
}

/** Random moves, with a booster now and then. */
function* stepsOf(setup: PuzzleSetup, seed: number): Generator<Step> {
  const random = createRandom(seed, "bot");
  let before = puzzleRules.start(setup, seed);
  let cellsBefore = cellsOf(before);
  while (!before.outcome) {
    const booster: PuzzleAction = {
      type: pick(random, ["hammer", "bomb", "shuffle"] as const),
      at: pick(random, pointsOf(cellsBefore)),
    };
    const action = chance(random, 0.15) ? booster : pick(random, puzzleRules.actions(before));
    const after = puzzleRules.clone(before);
    const events: PuzzleEvent[] = [];
    if (puzzleRules.play(after, action, (event) => events.push(event))) continue;
    const cells = cellsOf(after);
    yield { before, after, cellsBefore, cells, events };
    [before, cellsBefore] = [after, cells];
  }
}

let steps: Step[] = [];

beforeAll(() => {
  // Random layouts seldom starve to death, so a few games are played on one that must.
  const choked = puzzleSetup(
    levelFrom({ layout: "H9 H9 H9 H9\n0 0 0 0\n0 0 0 0\n0 0 0 0", unmovable_target: 4 }),
    KINDS,
  );
  steps = [...fc.sample(setups, { seed: 1, numRuns: 80 }), choked, choked, choked].flatMap((setup, seed) => [
    ...stepsOf(setup, seed),
  ]);
});

const countOf = (cells: Cells, kind: Cell["kind"]) =>
  cells.flat().filter((cell) => cell.kind === kind).length;
const matchesIn = (cells: Cells) => pointsOf(cells).filter((point) => isMatched(cells, point));

/** Each event of a step, with the board as a screen shows it just before. */
function* shown({ cellsBefore, events }: Step): Generator<[PuzzleEvent, Cells]> {
  const cells = cellsBefore.map((row) => [...row]);
  for (const event of events) {
    yield [event, cells];
    apply(cells, event);
  }
}

test("the random games reach every rule that the other tests speak of", () => {
  const types = new Set(steps.flatMap(({ events }) => events.map(({ type }) => type)));
  expect([...types].sort().join(" ")).toBe(
    "aged bonus boosted collected ended fell held_back mutated shuffled slid spread swapped tapped wave",
  );
  expect(steps.some(({ after }) => after.outcome?.reason === "no moves")).toBe(true);
});

test("no match stands at the start, or at rest", () => {
  expect(steps.flatMap(({ cellsBefore, cells }) => [...matchesIn(cellsBefore), ...matchesIn(cells)])).toEqual(
    [],
  );
});

test("a dead board never goes unnoticed: the moves listed are exactly those on the board, and never none", () => {
  for (const { before, cellsBefore } of steps) {
    const listed = puzzleRules.actions(before);
    const swaps = listed.flatMap((action) =>
      action.type === "swap" ? [[action.from, action.to].join()] : [],
    );
    expect(swaps.sort()).toEqual(legalSwaps(cellsBefore).map(String).sort());
    expect(listed.length - swaps.length).toBe(countOf(cellsBefore, "arrow"));
    expect(listed).not.toEqual([]);
  }
});

test("a shuffle always ends: with the same tiles and a move, or with a board that truly has none", () => {
  for (const step of steps) {
    for (const [event, cells] of shown(step)) {
      if (event.type !== "shuffled" || event.redrawn) continue;
      expect(event.tiles.map(({ from }) => at(cells, from))).toEqual(event.tiles.map(({ cell }) => cell));
      expect(new Set(event.tiles.map(({ from }) => from.join())).size).toBe(countOf(cells, "colour"));
      expect(step.after.outcome).toBeUndefined();
    }
    if (step.after.outcome?.reason === "no moves") expect(legalSwaps(step.cells)).toEqual([]);
  }
});

test("no tile is stuck at a hole or bounces: each only goes down, and no gap is left that one could reach", () => {
  const travels = steps.flatMap(({ events }) => [
    ...only("fell", events).flatMap(({ tiles }) => tiles),
    ...only("slid", events),
  ]);
  expect(travels.filter(({ from, to, cell }) => to[1] <= from[1] || !isLoose(cell))).toEqual([]);
  expect(steps.flatMap(({ cells }) => unsettledGaps(cells))).toEqual([]);
  expect(
    steps.filter(({ cells, cellsBefore }) => countOf(cells, "hole") !== countOf(cellsBefore, "hole")),
  ).toEqual([]);
});

test("matches are checked only when falling has ended, and then all of them are cleared", () => {
  for (const step of steps) {
    for (const [event, cells] of shown(step)) {
      if (event.type !== "wave" || event.wave === 1) continue;
      expect(unsettledGaps(cells)).toEqual([]);
      const taken = [...event.cleared, ...event.made].map((tile) => tile.at.join());
      expect(taken.sort()).toEqual(matchesIn(cells).map(String).sort());
    }
  }
});

test("a swap that is refused changes nothing", () => {
  for (const { before, cellsBefore } of steps.filter((_, index) => index % 8 === 0)) {
    const legal = legalSwaps(cellsBefore).map(String);
    const game = puzzleRules.clone(before);
    const refused = pointsOf(cellsBefore)
      .flatMap(([x, y]) => [swap([x, y], [x + 1, y]), swap([x, y], [x, y + 1])])
      .filter((action) => action.type === "swap" && !legal.includes([action.from, action.to].join()));
    expect(refused.filter((action) => !puzzleRules.play(game, action))).toEqual([]);
    expect(puzzleRules.serialize(game)).toEqual(puzzleRules.serialize(before));
  }
});

test("every kill is counted, be it by a match, an arrow, a cure, a booster or the bonus", () => {
  for (const { before, after, cellsBefore, cells, events } of steps) {
    const born = sumBy(only("spread", events), ({ births }) => births.length);
    const lost = (kind: Cell["kind"]) => countOf(cellsBefore, kind) - countOf(cells, kind);
    expect([
      after.spreadersCleared - before.spreadersCleared,
      after.obstaclesBroken - before.obstaclesBroken,
      spreaderCount(after),
    ]).toEqual([lost("spreader") + born, lost("obstacle"), countOf(cells, "spreader")]);
  }
});

test("neither the cap nor the spread limit is ever exceeded, and a kill stops all spreading", () => {
  for (const { before, after, events } of steps) {
    for (const { births } of only("spread", events)) {
      const { maxSpreaders, spreadLimit } = after.setup.level;
      expect(spreaderCount(after)).toBeLessThanOrEqual(maxSpreaders);
      expect(births.length).toBeLessThanOrEqual(spreadLimit || maxSpreaders);
      expect(after.spreadersCleared).toBe(before.spreadersCleared);
    }
  }
});

test("the events alone carry a screen from one board and score to the next", () => {
  for (const { before, after, cellsBefore, cells, events } of steps) {
    const screen = cellsBefore.map((row) => [...row]);
    for (const event of events) apply(screen, event);
    expect(JSON.stringify(screen)).toBe(JSON.stringify(cells));
    expect(before.score + sumBy(events, (event) => ("points" in event ? event.points : 0))).toBe(after.score);
  }
});

test("an event's tally counts the spreaders on show, and the last has the move's score", () => {
  for (const step of steps) {
    let score = step.before.score;
    for (const [event, cells] of shown(step)) {
      if (event.type === "collected") expect(event.tally.spreaders).toBe(countOf(cells, "spreader"));
      if ("tally" in event) score = event.tally.score;
    }
    expect(score).toBe(step.after.score);
  }
});
