import type { Emit } from "../../core/rules.ts";
import {
  BAND,
  bandOf,
  firstOf,
  has,
  lastOf,
  movedDown,
  movedLeft,
  movedRight,
  withoutFirst,
} from "../board/bits.ts";
import { type Board, cellsIn, columnOf, EXITS, looseIn, pieceIn, pointOf, put } from "../board/board.ts";
import { COLLECTIBLE, GAP, OBSTACLE, SPREADER } from "../board/pieces.ts";
import { cellAt, travel } from "../cell.ts";
import type { PuzzleEvent } from "../events.ts";
import { tallyOf } from "../queries.ts";
import type { PuzzleState } from "../state.ts";
import { dropColumns } from "./falling.ts";

/** The columns that hold any of a band's cells, as one row. */
const columnsOf = ({ stride }: Board, cells: number): number => {
  const half = cells | (cells >>> 16);
  return (half | (half >>> stride)) & ((1 << stride) - 1);
};

export const gapColumns = (board: Board): number => {
  let gaps = 0;
  for (let band = 0; band < board.places; band += BAND) gaps |= cellsIn(board, GAP, band);
  return columnsOf(board, gaps);
};

/** Slides one tile into the lowest, then leftmost, gap that can take one. Returns the two columns, or 0. */
function slideOne(state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): number {
  const { board } = state;
  const { stride, firstColumn } = board;
  for (let band = bandOf(board.places - 1); band >= 0; band -= BAND) {
    const underLoose = movedDown(looseIn(board, band), looseIn(board, band - BAND), stride);
    const fedFromLeft = movedRight(underLoose, firstColumn);
    const takers = cellsIn(board, GAP, band) & (fedFromLeft | movedLeft(underLoose, firstColumn));
    if (takers === 0) continue;
    const lowestRow = lastOf(takers) & -stride;
    const to = band + lowestRow + firstOf(takers >> lowestRow);
    const from = to - stride + (has(fedFromLeft, to) ? -1 : 1);
    put(board, to, pieceIn(board, from));
    put(board, from, GAP);
    emit?.({ type: "slid", ...travel(state, from, to) });
    return (1 << columnOf(board, to)) | (1 << columnOf(board, from));
  }
  return 0;
}

/** Takes the collectibles that rest on an exit, and returns their columns. */
function collect(state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): number {
  const { board, setup } = state;
  let taken = 0;
  for (let band = 0; band < board.places; band += BAND) {
    const arrived = cellsIn(board, COLLECTIBLE, band) & cellsIn(setup.board, EXITS, band);
    for (let rest = arrived; rest !== 0; rest = withoutFirst(rest)) {
      const place = band + firstOf(rest);
      const at = pointOf(board, place);
      const total = ++state.collected;
      emit?.({ type: "collected", at, cell: cellAt(state, at), total, tally: tallyOf(state) });
      put(board, place, GAP);
    }
    taken |= arrived;
  }
  return columnsOf(board, taken);
}

/** Falls, refills, slides and collects until all is at rest. It ends, because tiles only ever move down. */
export const settle = (state: PuzzleState, emit: Emit<PuzzleEvent> | undefined): void => {
  const { board } = state;
  let open = 0;
  let capped = 0;
  let collectibles = state.collectiblesDue;
  let lastGaps = 0;
  let lastBlockers = 0;
  for (let band = 0; band < board.places; band += BAND) {
    const gaps = cellsIn(board, GAP, band);
    const blockers = cellsIn(board, OBSTACLE, band) | cellsIn(board, SPREADER, band);
    const tops = gaps & ~movedDown(gaps, lastGaps, board.stride);
    // Nothing can fall into gaps that start right under an obstacle or a spreader.
    const underBlocker = movedDown(blockers, lastBlockers, board.stride);
    open |= tops & ~underBlocker;
    capped |= tops & underBlocker;
    collectibles |= cellsIn(board, COLLECTIBLE, band);
    lastGaps = gaps;
    lastBlockers = blockers;
  }
  let columns = columnsOf(board, open);
  let starved = capped !== 0;
  do {
    if (dropColumns(state, columns, emit)) starved = true;
    columns = starved ? slideOne(state, emit) : 0;
    if (columns === 0 && collectibles !== 0) columns = collect(state, emit);
  } while (columns !== 0);
};
