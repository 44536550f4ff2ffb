import { below } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { BAND, bandOf, firstOf, lastOf, withoutFirst } from "../board/bits.ts";
import { type Board, cellsIn, columnOf, lowerTiles, pieceIn, put } from "../board/board.ts";
import { COLLECTIBLE, GAP, HOLE, isLoose, type Piece } from "../board/pieces.ts";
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

const newTile = (state: PuzzleState): Piece => {
  if (state.collectiblesDue === 0) return 1 + below(state.random, state.setup.level.colours);
  state.collectiblesDue--;
  return COLLECTIBLE;
};

/** Fills the cell at `lowest`, and all above it, with new tiles. */
const refill = (state: PuzzleState, lowest: number, falls: Travel[] | undefined): void => {
  const { board } = state;
  let from = columnOf(board, lowest);
  for (let to = lowest | 0; to >= 0; to -= board.stride) {
    if (pieceIn(board, to) === HOLE) continue;
    put(board, to, newTile(state));
    from -= board.stride;
    falls?.push(travel(state, from, to));
  }
};

/** Empties the cell at `lowest`, and those above it up to a blocker. */
function emptyUpTo(board: Board, blocker: number, lowest: number): void {
  for (let place = lowest; place > blocker; place -= board.stride) {
    if (pieceIn(board, place) !== HOLE) put(board, place, GAP);
  }
}

/** Lets tiles fall into a gap. Returns the obstacle's or spreader's place that cut them off, or a negative one. */
const fallInto = (state: PuzzleState, gap: number, falls: Travel[] | undefined): number => {
  const { board } = state;
  const { stride } = board;
  let to = gap | 0;
  let from = to - stride;
  while (from >= 0) {
    const piece = pieceIn(board, from);
    if (piece === GAP || piece === HOLE) {
      from -= stride;
    } else if (!isLoose(piece)) {
      break;
    } else if (pieceIn(board, to) === HOLE) {
      to -= stride;
    } else {
      const drop = to - from;
      const unfilled = lowerTiles(board, to, drop);
      for (; falls && to > unfilled; to -= stride) falls.push(travel(state, to - drop, to));
      to = unfilled | 0;
      from = to - drop;
    }
  }
  if (from >= 0) emptyUpTo(board, from, to);
  else refill(state, to, falls);
  return from;
};

/** Lets these columns fall and refill. Tells whether gaps remain in them, under an obstacle or a spreader. */
export function dropColumns(
  state: PuzzleState,
  columns: number,
  emit: Emit<PuzzleEvent> | undefined,
): boolean {
  const { board } = state;
  const falls: Travel[] | undefined = emit && [];
  let starved = false;
  for (let rest = columns | 0; rest !== 0; rest = withoutFirst(rest)) {
    const x = firstOf(rest);
    for (let gap = lowestGap(board, x, board.places); gap >= 0; ) {
      const blocker = fallInto(state, gap, falls);
      if (blocker < 0) break;
      starved = true;
      gap = lowestGap(board, x, blocker);
    }
  }
  if (falls?.length) emit?.({ type: "fell", tiles: falls });
  return starved;
}
