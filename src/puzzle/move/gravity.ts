import { below } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { type Board, blockersIn, firstOf, has, looseIn, maskOf, pieceAt, put } from "../board/board.ts";
import { COLLECTIBLE, GAP, HOLE, isLoose, type Piece } from "../board/pieces.ts";
import { describePiece } from "../cell.ts";
import type { PuzzleEvent, Travel } from "../events.ts";
import { tallyOf } from "../queries.ts";
import type { PuzzleState } from "../state.ts";

/** The nearest row above `y` that is no hole, or -1. */
function cellAbove(board: Board, x: number, y: number): number {
  let row = y - 1;
  while (row >= 0 && pieceAt(board, x, row) === HOLE) row--;
  return row;
}

/** The nearest row above `y` that is a gap, or -1. */
function gapAbove(board: Board, x: number, y: number): number {
  let row = y - 1;
  while (row >= 0 && pieceAt(board, x, row) !== GAP) row--;
  return row;
}

function newTile(state: PuzzleState): Piece {
  if (state.collectiblesDue === 0) return 1 + below(state.random, state.setup.level.colours);
  state.collectiblesDue--;
  return COLLECTIBLE;
}

/** The journey of the tile that has just arrived at `x`, `y`. */
function travel({ setup, board }: PuzzleState, fromX: number, fromY: number, x: number, y: number): Travel {
  return { from: [fromX, fromY], to: [x, y], cell: describePiece(setup, pieceAt(board, x, y), x, y) };
}

/** Lets these columns fall and refill. Tells whether gaps remain in them, under an obstacle or a spreader. */
function dropColumns(state: PuzzleState, columns: number, emit: Emit<PuzzleEvent> | undefined): boolean {
  const { board } = state;
  const falls: Travel[] | undefined = emit && [];
  let starved = false;
  let floor = board.height;
  while (floor > 0 && (maskOf(board, GAP, floor - 1) & columns) === 0) floor--;
  for (let rest = columns; rest !== 0; rest &= rest - 1) {
    const x = firstOf(rest);
    let to = gapAbove(board, x, floor);
    for (let from = to - 1; from >= 0; from--) {
      const piece = pieceAt(board, x, from);
      if (isLoose(piece)) {
        put(board, x, to, piece);
        falls?.push(travel(state, x, from, x, to));
        to = cellAbove(board, x, to);
      } else if (piece !== HOLE && piece !== GAP) {
        for (; to > from; to = cellAbove(board, x, to)) put(board, x, to, GAP);
        starved = true;
        to = gapAbove(board, x, from);
        from = to;
      }
    }
    for (let from = -1; to >= 0; from--, to = cellAbove(board, x, to)) {
      put(board, x, to, newTile(state));
      falls?.push(travel(state, x, from, x, to));
    }
  }
  if (falls?.length) emit?.({ type: "fell", tiles: falls });
  return starved;
}

/** Slides one tile into the lowest, then leftmost, gap that can take one. Returns the two columns, or 0. */
function slideOne(state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): number {
  const { board } = state;
  for (let y = board.height - 1; y > 0; y--) {
    const gaps = maskOf(board, GAP, y);
    if (gaps === 0) continue;
    const loose = looseIn(board, y - 1);
    const takers = gaps & ((loose << 1) | (loose >> 1));
    if (takers === 0) continue;
    const x = firstOf(takers);
    const from = has(loose << 1, x) ? x - 1 : x + 1;
    put(board, x, y, pieceAt(board, from, y - 1));
    put(board, from, y - 1, GAP);
    emit?.({ type: "slid", ...travel(state, from, y - 1, x, y) });
    return (1 << x) | (1 << from);
  }
  return 0;
}

/** Takes the collectibles that rest on an exit, and returns their columns. */
function collect(state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): number {
  const { board, setup } = state;
  let columns = 0;
  for (let rows = setup.exitRows; rows !== 0; rows &= rows - 1) {
    const y = firstOf(rows);
    const arrived = maskOf(board, COLLECTIBLE, y) & (setup.exits[y] ?? 0);
    for (let rest = arrived; rest !== 0; rest &= rest - 1) {
      const x = firstOf(rest);
      const total = ++state.collected;
      emit?.({
        type: "collected",
        at: [x, y],
        cell: describePiece(setup, pieceAt(board, x, y), x, y),
        total,
        tally: tallyOf(state),
      });
      put(board, x, y, GAP);
    }
    columns |= arrived;
  }
  return columns;
}

/** Falls, refills, slides and collects until all is at rest. It ends, because tiles only ever move down. */
export function settle(state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): void {
  const { board } = state;
  let columns = 0;
  let starved = false;
  let gapsAbove = 0;
  for (let y = 0; y < board.height; y++) {
    const gaps = maskOf(board, GAP, y);
    const tops = gaps & ~gapsAbove;
    gapsAbove = gaps;
    if (tops === 0) continue;
    // Nothing can fall into gaps that start right under an obstacle or a spreader.
    const capped = tops & blockersIn(board, y - 1);
    columns |= tops ^ capped;
    starved ||= capped !== 0;
  }
  do {
    if (dropColumns(state, columns, emit)) starved = true;
    columns = (starved && slideOne(state, emit)) || collect(state, emit);
  } while (columns !== 0);
}
