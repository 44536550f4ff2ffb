import { expect, test } from "vitest";
import { sumBy } from "../../src/core/numbers.ts";
import { required } from "../../src/core/required.ts";
import { cellsOf } from "../../src/puzzle/cell.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { KINDS, levelFrom, only, play } from "./drawn.ts";
import { apply } from "./plain-rules.ts";

test("a bonus of 998 moves is played in full, but told in few events", () => {
  const level = levelFrom({
    grid_width: 16,
    grid_height: 16,
    num_tile_types: 3,
    max_moves: 999,
    target_score: 1,
  });
  const game = puzzleRules.start(puzzleSetup(level, KINDS), 1);
  const [unwatched, cells] = [puzzleRules.clone(game), cellsOf(game)];
  const move = required(puzzleRules.actions(game)[0], "move");
  const events = play(game, move);
  puzzleRules.play(unwatched, move);

  expect(events.length).toBeLessThan(1500);
  expect(puzzleRules.serialize(game)).toEqual(puzzleRules.serialize(unwatched));
  expect(only("bonus", events).length + sumBy(only("bonus_summed", events), ({ moves }) => moves)).toBe(998);
  expect(sumBy(events, (event) => ("points" in event ? event.points : 0))).toBe(game.score);
  for (const event of events) apply(cells, event);
  expect(cells).toEqual(cellsOf(game));
});
