import { describe, expect, test } from "vitest";
import { PURGE_BOTS } from "../../src/bots/by-name.ts";
import type { Point } from "../../src/core/grid.ts";
import { createRandom } from "../../src/core/random.ts";
import type { PuzzleAction } from "../../src/puzzle/actions.ts";
import { cellAt } from "../../src/puzzle/cell.ts";
import { struckBy } from "../../src/puzzle/forecast.ts";
import type { Power } from "../../src/puzzle/party/power.ts";
import { alliesOf, boostersLeft } from "../../src/puzzle/party/queries.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import type { PuzzleState } from "../../src/puzzle/state.ts";
import { KINDS, levelFrom, only, play, puzzleFrom, swap, tap } from "./drawn.ts";
import { garden, LONE, wait } from "./garden.ts";
import { ally, party } from "./parties.ts";

const power = (at: Point, index = 0): PuzzleAction => ({ type: "power", ally: index, at });
const healths = (game: PuzzleState) => alliesOf(game).map(({ health }) => health);
const charges = (game: PuzzleState) => alliesOf(game).map(({ charge }) => charge);
const reason = (game: PuzzleState, action: PuzzleAction) => puzzleRules.refusal(game, action)?.reason;

/** Rocks keep new gems out, so nothing cascades. */
const THREE = `
  H9 H9 H9 H9 X H9
  1  1  2  1  X |
  X  X  X  X  X X`;
const FOUR = `
  H9 H9 H9 H9 X H9
  1  1  2  1  X |
  X  X  1  X  X X`;
const MATCH = swap([2, 1], [3, 1]);

describe("charging", () => {
  test("each gem matched charges every ally of its colour, up to what the power takes", () => {
    const game = puzzleFrom(THREE, {}, party([ally(), ally({ color: 2 }), ally({}, { charge: 5 })]));
    play(game, MATCH);
    expect(charges(game)).toEqual([3, 0, 6]);
  });

  test("so do the gems that an arrow clears, and the one that becomes an arrow", () => {
    const fired = puzzleFrom(THREE.replace("2", "-"), {}, party([ally()]));
    play(fired, tap([2, 1]));
    const matched = puzzleFrom(FOUR, {}, party([ally()]));
    play(matched, swap([2, 1], [2, 2]));
    expect([charges(fired), charges(matched)]).toEqual([[3], [4]]);
  });

  test("boosters and powers charge nothing", () => {
    const game = puzzleFrom(THREE, {}, party([ally(), ally({}, { charge: 6 })]));
    play(game, { type: "hammer", at: [3, 1] });
    play(game, power([0, 1], 1));
    expect(charges(game)).toEqual([0, 0]);
  });

  test("an ally who is down to 1 health gathers no charge", () => {
    const game = puzzleFrom(THREE, {}, party([ally({}, { health: 1 }), ally({}, { health: 2 })]));
    play(game, MATCH);
    expect(charges(game)).toEqual([0, 3]);
  });
});

describe("powers", () => {
  const armed = (shape: Partial<Power>, drawing = LONE) =>
    garden(drawing, {}, party([ally(shape, { charge: 6 })]));
  const picture = (cells: readonly Point[]) =>
    [0, 1, 2, 3, 4]
      .map((y) =>
        [0, 1, 2, 3, 4].map((x) => (cells.some((at) => `${at}` === `${[x, y]}`) ? "#" : ".")).join(""),
      )
      .join(" ");

  test.each<[Partial<Power>, string]>([
    [{ area: "square", reach: 1 }, "..... ###.. ###.. ###.. ....."],
    [{ area: "diamond", reach: 2 }, ".#... ###.. ####. ###.. .#..."],
    [{ area: "row", reach: 15 }, "..... ..... ##### ..... ....."],
    [{ area: "column", reach: 1 }, "..... .#... .#... .#... ....."],
    [{ area: "cross", reach: 2 }, ".#... .#... ####. .#... .#..."],
    [{ area: "diamond", reach: 2, effect: "cleanse" }, "..... ..... ..#.. ..... ....."],
  ])("%j hits its area", (shape, hit) => {
    expect(picture(struckBy(armed(shape), power([1, 2])))).toBe(hit);
  });

  test("a power spends its charge and no move, and the spreaders get no turn", () => {
    const game = armed({ reach: 0 });
    const events = play(game, power([0, 0]));
    expect([charges(game), game.movesUsed, only("aged", events), only("spread", events)]).toEqual([
      [0],
      0,
      [],
      [],
    ]);
  });

  test("its kill holds nothing back", () => {
    const game = armed({ reach: 0, effect: "cleanse" }, LONE.replace("1", "S6"));
    play(game, power([0, 0]));
    expect(only("spread", wait(game))).toHaveLength(1);
  });

  test("it can win the level", () => {
    const game = garden(LONE, { spreader_target: true }, party([ally({}, { charge: 6 })]));
    play(game, power([2, 2]));
    expect(game.outcome?.won).toBe(true);
  });

  test("it is refused uncharged, unknown, off the board, or with nothing to hit", () => {
    const game = garden(
      LONE,
      {},
      party([ally({ effect: "cleanse" }, { charge: 6 }), ally({}, { charge: 5 })]),
    );
    expect(
      [power([2, 2], 1), power([2, 2], 2), power([2, 2], -1), power([-1, 2]), power([0, 0])].map((action) =>
        reason(game, action),
      ),
    ).toEqual(["not_charged", "no_power", "no_power", "off_board", "nothing_to_cleanse"]);
    expect(reason(garden(LONE), power([2, 2]))).toBe("no_power");
  });

  test.each(["greedy", "search"] as const)("the %s bot aims it where it destroys the most", (bot) => {
    const drawing = LONE.replace("1", "S6").replace("S 3 4", "S 3 S");
    const row = ally({ area: "row", reach: 15, effect: "cleanse" }, { charge: 6 });
    const game = garden(drawing, { spreader_target: true, max_moves: 1 }, party([row]));
    play(game, PURGE_BOTS[bot](game, createRandom(1, "bot")));
    expect(game.spreadersCleared).toBe(2);
  });
});

describe("wounds", () => {
  test("each cell taken wounds every ally, and leaves at least 1 health", () => {
    const game = garden(
      LONE,
      { spreader_spread_limit: 3 },
      party([ally(), ally({}, { health: 4 })], { wound: 2 }),
    );
    expect(wait(game)).toContainEqual(expect.objectContaining({ type: "wounded", changes: [-6, -3] }));
    expect(healths(game)).toEqual([4, 1]);
  });

  test("a spread that is held back wounds nobody", () => {
    const game = puzzleFrom(
      "S 2 3 4 X 5\n1 1 2 1 X 3\n3 4 5 2 X S",
      { spreader_grace_moves: 0 },
      party([ally()], { wound: 2 }),
    );
    expect(only("held_back", play(game, MATCH))).toHaveLength(1);
    expect(healths(game)).toEqual([10]);
  });

  test("with healing, a match of four heals up to full health, and one of three does not", () => {
    const allies = party([ally(), ally({}, { health: 2 })], { healing: 3 });
    const [three, four] = [puzzleFrom(THREE, {}, allies), puzzleFrom(FOUR, {}, allies)];
    play(three, MATCH);
    play(four, swap([2, 1], [2, 2]));
    expect([healths(three), healths(four)]).toEqual([
      [10, 2],
      [12, 5],
    ]);
  });
});

test("boosters of all kinds count towards one limit, and powers do not", () => {
  const game = garden(LONE, {}, party([ally({ reach: 0 }, { charge: 6 })], { boosters: 2 }));
  play(game, { type: "hammer", at: [0, 0] });
  play(game, power([4, 0]));
  expect(boostersLeft(game)).toBe(1);
  play(game, { type: "shuffle" });
  expect(reason(game, { type: "bomb", at: [2, 2] })).toBe("no_boosters");
});

test("boosters wait for the first moves, so they cannot win alone", () => {
  const game = garden(LONE, {}, party([], { boostersAfter: 2 }));
  const reasons = [0, 1].map(() => {
    wait(game);
    return reason(game, { type: "hammer", at: [2, 2] });
  });
  expect(reasons).toEqual(["boosters_not_ready", undefined]);
});

test("awake, the first spreaders have no grace whatever their kind, and their young have theirs", () => {
  const level = levelFrom({ layout: ["0 0 0 0 0 X 0", "0 0 0 0 0 X S:slow", "0 0 0 0 0 X X"] });
  const game = puzzleRules.start(puzzleSetup(level, KINDS, { awake: true }), 1);
  expect(cellAt(game, [6, 1])).toMatchObject({ grace: 0 });
  play(game, PURGE_BOTS.random(game, createRandom(1, "bot")));
  expect(cellAt(game, [6, 0])).toMatchObject({ kind: "spreader", grace: 3 });
});

test("a save whose squads do not fit the level is refused", () => {
  const game = puzzleFrom(THREE, {}, party([ally({}, { charge: 6 })]));
  const saved = puzzleRules.serialize(game);
  for (const other of [
    undefined,
    party([ally(), ally()]),
    party([ally({ charge: 5 })]),
    party([ally({}, { maxHealth: 9 })]),
  ])
    expect(() => puzzleRules.restore(saved, { ...game.setup, party: other })).toThrow("The saved squads");
});
