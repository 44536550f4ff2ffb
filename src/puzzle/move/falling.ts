import type { Emit } from "../../core/rules.ts";
import { BAND, bandOf, firstOf, lastOf, withoutFirst } from "../board/bits.ts";
import { type Board, cellsIn, columnOf, lowerTiles, pieceIn, put } from "../board/board.ts";
import { anyColour } from "../board/dealing.ts";
import { COLLECTIBLE, GAP, HOLE, isLoose } from "../board/pieces.ts";
import { travel } from "../cell.ts";
import type { PuzzleEvent, Travel } from "../events.ts";
import type { PuzzleState } from "../state.ts";

/** The lowest gap of column `x` that comes before the place `limit`, or -1. */
const lowestGap = (board: Board, x: number, limit: number): number => {
  let before = ~(-1 << limit);
  for (let band = bandOf(limit); band >= 0; band -= BAND, before = -1) {
    const gaps = cellsIn(board, GAP, band) & (board.firstColumn << x) & before;
    if (gaps !== 0) return band + lastOf(gaps);
  }
  return -1;
};

/** Fills a column from the cell at `lowest` to the top: first with the collectibles due, then with colours. */
const refill = (state: PuzzleState, lowest: number): void => {
  const { board, random } = state;
  const { colours } = state.setup;
  for (let place = lowest | 0; place >= 0; place = (place - board.stride) | 0) {
    if (pieceIn(board, place) === HOLE) continue;
    if (state.collectiblesDue === 0) {
      put(board, place, anyColour(random, colours));
    } else {
      state.collectiblesDue--;
      put(board, place, COLLECTIBLE);
    }
  }
};

function reportRefill(state: PuzzleState, lowest: number, falls: Travel[]): void {
  const { board } = state;
  let from = columnOf(board, lowest);
  for (let to = lowest; to >= 0; to -= board.stride) {
    if (pieceIn(board, to) === HOLE) continue;
    from -= board.stride;
    falls.push(travel(state, from, to));
  }
}

/** Empties the cell at `lowest`, and those above it up to a blocker. */
function emptyUpTo(board: Board, blocker: number, lowest: number): void {
  for (let place = lowest | 0; place > blocker; place -= board.stride) {
    if (pieceIn(board, place) !== HOLE) put(board, place, GAP);
  }
}

/** Lets these columns fall and refill. Tells whether gaps remain in them, under an obstacle or a spreader. */
export const dropColumns = (
  state: PuzzleState,
  columns: number,
  emit: Emit<PuzzleEvent> | undefined,
): boolean => {
  const { board } = state;
  const { stride } = board;
  const falls: Travel[] | undefined = emit && [];
  let starved = false;
  for (let rest = columns | 0; rest !== 0; rest = withoutFirst(rest)) {
    const x = firstOf(rest);
    let to = lowestGap(board, x, board.places) | 0;
    for (let from = (to - stride) | 0; from >= 0; ) {
      const piece = pieceIn(board, from);
      if (piece === GAP || piece === HOLE) {
        from = (from - stride) | 0;
      } else if (!isLoose(piece)) {
        emptyUpTo(board, from, to);
        starved = true;
        to = lowestGap(board, x, from) | 0;
        from = (to - stride) | 0;
      } else if (pieceIn(board, to) === HOLE) {
        to = (to - stride) | 0;
      } else {
        const drop = (to - from) | 0;
        const unfilled = lowerTiles(board, to, drop) | 0;
        for (; falls !== undefined && to > unfilled; to = (to - stride) | 0)
          falls.push(travel(state, to - drop, to));
        to = unfilled;
        from = (to - drop) | 0;
      }
    }
    refill(state, to);
    if (falls !== undefined) reportRefill(state, to, falls);
  }
  if (falls?.length) emit?.({ type: "fell", tiles: falls });
  return starved;
};
