import { offset, type Point, samePoint } from "../../core/grid.ts";
import { drawSeed } from "../../core/random.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import { cellAt } from "../../puzzle/cell.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { greedyPuzzleBot } from "../puzzle/greedy-bot.ts";
import { puzzleValue } from "../puzzle/value.ts";
import type { Judge } from "./skilled-bot.ts";

const CONSPICUOUSNESS = { arrow: 3, longMatch: 2, row: 1, column: 0.5 };

function colourAt(state: PuzzleState, at: Point): number | undefined {
  const cell = cellAt(state, at);
  return cell.kind === "colour" ? cell.colour : undefined;
}

/** How much the match stands out that the tile at `from` makes at `to`; 0 if it makes none. */
function matchAt(state: PuzzleState, from: Point, to: Point): number {
  const colour = colourAt(state, from);
  if (colour === undefined) return 0;
  const alike = (step: Point, last = to): number => {
    const next = offset(last, step);
    return !samePoint(next, from) && colourAt(state, next) === colour ? 1 + alike(step, next) : 0;
  };
  const row = 1 + alike([-1, 0]) + alike([1, 0]);
  const column = 1 + alike([0, -1]) + alike([0, 1]);
  if (Math.max(row, column) > 3) return CONSPICUOUSNESS.longMatch;
  return (row === 3 ? CONSPICUOUSNESS.row : 0) + (column === 3 ? CONSPICUOUSNESS.column : 0);
}

export const judgePuzzle: Judge<PuzzleState, PuzzleAction> = (state, random) => {
  // The greedy bot's next draw, so that every move is judged on the refills that it imagines.
  const seed = drawSeed(random.clone());
  return {
    favourite: greedyPuzzleBot(state, random),
    varies: true,
    worth(action) {
      const imagined = puzzleRules.clone(state);
      puzzleRules.reseed(imagined, seed);
      puzzleRules.play(imagined, action);
      return puzzleValue(imagined);
    },
    conspicuousness: (action) =>
      action.type === "swap"
        ? matchAt(state, action.from, action.to) + matchAt(state, action.to, action.from)
        : CONSPICUOUSNESS.arrow,
  };
};
