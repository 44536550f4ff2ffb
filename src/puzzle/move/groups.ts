import type { Swap } from "../actions.ts";
import { BAND, firstOf, movedDown } from "../board/bits.ts";
import {
  ACROSS,
  type Board,
  cellsIn,
  columnOf,
  DOWN,
  isMarked,
  matchedIn,
  PENDING,
  pieceAt,
  pieceIn,
  placeOf,
  pointOf,
  put,
  removeMark,
  setMarks,
} from "../board/board.ts";
import { COLUMN_ARROW, FOUR_WAY_ARROW, ROW_ARROW } from "../board/pieces.ts";
import { arrowOf } from "../cell.ts";
import type { Wave } from "../events.ts";

/** Follows the runs of one colour from a cell, takes them out of `PENDING` and counts their cells. */
const gather = (board: Board, place: number, colour: number): number => {
  if (!isMarked(board, PENDING, place) || pieceIn(board, place) !== colour) return 0;
  removeMark(board, PENDING, place);
  let size = 1;
  if (isMarked(board, ACROSS, place)) {
    if (columnOf(board, place) > 0) size += gather(board, place - 1, colour);
    if (columnOf(board, place + 1) > 0) size += gather(board, place + 1, colour);
  }
  if (isMarked(board, DOWN, place)) {
    size += gather(board, place - board.stride, colour) + gather(board, place + board.stride, colour);
  }
  return size;
};

/** The swapped tiles are unlike, so at most one of them has a group's colour. */
function swappedPlace(board: Board, { from, to }: Swap, colour: number): number {
  const at = pieceAt(board, to[0], to[1]) === colour ? to : from;
  return placeOf(board, at[0], at[1]);
}

/** `start` is a crossing of the group or, if it has none, the first cell of its run. Returns the arrows made. */
function leaveArrow(board: Board, start: number, swap: Swap | undefined, report: Wave | undefined): number {
  const colour = pieceIn(board, start);
  const swapped = swap ? swappedPlace(board, swap, colour) : -1;
  const swappedWasPending = isMarked(board, PENDING, swapped);
  const size = gather(board, start, colour);
  if (size < 4) return 0;

  const across = isMarked(board, ACROSS, start);
  const down = isMarked(board, DOWN, start);
  const straight = across ? ROW_ARROW : COLUMN_ARROW;
  const arrow = size === 4 ? straight : FOUR_WAY_ARROW;
  const middle = start + placeOf(board, down ? 0 : size >> 1, across ? 0 : size >> 1);
  const place = swappedWasPending && !isMarked(board, PENDING, swapped) ? swapped : middle;
  put(board, place, arrow);
  report?.made.push({ at: pointOf(board, place), arrow: arrowOf(arrow), colour });
  return 1;
}

/** Nearly every wave is plain threes, which this rules out without following any run. */
const mayHoldFour = (board: Board): boolean => {
  let long = 0;
  let lastDown = 0;
  let lastPairs = 0;
  let lastThrees = 0;
  for (let band = 0; band < board.places; band += BAND) {
    const across = cellsIn(board, ACROSS, band);
    const down = cellsIn(board, DOWN, band);
    const pairs = down & movedDown(down, lastDown, board.stride);
    const threes = pairs & movedDown(pairs, lastPairs, board.stride);
    long |= (across & (down | (across >>> 3))) | (threes & movedDown(threes, lastThrees, board.stride));
    lastDown = down;
    lastPairs = pairs;
    lastThrees = threes;
  }
  return long !== 0;
};

/** Turns one cell of each matched group of four or more into an arrow. Returns how many. */
export const leaveArrows = (board: Board, swap: Swap | undefined, report: Wave | undefined): number => {
  if (!mayHoldFour(board)) return 0;
  let made = 0;
  for (let band = 0; band < board.places; band += BAND)
    setMarks(board, PENDING, band, matchedIn(board, band));
  for (let band = 0; band < board.places; band += BAND) {
    const crossings = cellsIn(board, ACROSS, band) & cellsIn(board, DOWN, band);
    while ((crossings & cellsIn(board, PENDING, band)) !== 0) {
      made += leaveArrow(board, band + firstOf(crossings & cellsIn(board, PENDING, band)), swap, report);
    }
  }
  for (let band = 0; band < board.places; band += BAND) {
    while (cellsIn(board, PENDING, band) !== 0) {
      made += leaveArrow(board, band + firstOf(cellsIn(board, PENDING, band)), swap, report);
    }
  }
  return made;
};
