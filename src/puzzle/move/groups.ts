import type { Point } from "../../core/grid.ts";
import type { Swap } from "../actions.ts";
import {
  ACROSS,
  type Board,
  DOWN,
  firstOf,
  has,
  marksIn,
  PENDING,
  pieceAt,
  put,
  setMarks,
} from "../board/board.ts";
import { COLUMN_ARROW, FOUR_WAY_ARROW, ROW_ARROW } from "../board/pieces.ts";
import { arrowOf } from "../cell.ts";
import type { Wave } from "../events.ts";

function isPending(board: Board, at: Point): boolean {
  return has(marksIn(board, PENDING, at[1]), at[0]);
}

/** Follows the runs of one colour from a cell, takes them out of `PENDING` and counts their cells. */
function gather(board: Board, x: number, y: number, colour: number): number {
  const pending = marksIn(board, PENDING, y);
  if (x < 0 || !has(pending, x) || pieceAt(board, x, y) !== colour) return 0;
  setMarks(board, PENDING, y, pending ^ (1 << x));
  let size = 1;
  if (has(marksIn(board, ACROSS, y), x))
    size += gather(board, x - 1, y, colour) + gather(board, x + 1, y, colour);
  if (has(marksIn(board, DOWN, y), x))
    size += gather(board, x, y - 1, colour) + gather(board, x, y + 1, colour);
  return size;
}

/** `x` and `y` are a crossing of the group or, if it has none, the first cell of its run. */
function leaveArrow(
  board: Board,
  x: number,
  y: number,
  swap: Swap | undefined,
  report: Wave | undefined,
): void {
  const colour = pieceAt(board, x, y);
  // The swapped tiles are unlike, so at most one of them has the group's colour.
  const swapped = swap && (pieceAt(board, swap.to[0], swap.to[1]) === colour ? swap.to : swap.from);
  const swappedWasPending = swapped && isPending(board, swapped);
  const size = gather(board, x, y, colour);
  if (size < 4) return;

  const across = has(marksIn(board, ACROSS, y), x);
  const down = has(marksIn(board, DOWN, y), x);
  const straight = across ? ROW_ARROW : COLUMN_ARROW;
  const arrow = size === 4 ? straight : FOUR_WAY_ARROW;
  const onSwapped = swappedWasPending && !isPending(board, swapped);
  const column = onSwapped ? swapped[0] : x + (down ? 0 : size >> 1);
  const row = onSwapped ? swapped[1] : y + (across ? 0 : size >> 1);
  put(board, column, row, arrow);
  report?.made.push({ at: [column, row], arrow: arrowOf(arrow), colour });
}

/** Nearly every wave is plain threes, which this rules out without following any run. */
function mayHoldFour(board: Board, rows: number): boolean {
  let long = 0;
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    const y = firstOf(rest);
    const across = marksIn(board, ACROSS, y);
    const down = marksIn(board, DOWN, y);
    long |= (across & (down | (across >> 3))) | (marksIn(board, DOWN, y - 1) & marksIn(board, DOWN, y + 2));
  }
  return long !== 0;
}

/** Turns one cell of each group of four or more in the matched `rows` into an arrow. */
export function leaveArrows(
  board: Board,
  rows: number,
  swap: Swap | undefined,
  report: Wave | undefined,
): void {
  if (!mayHoldFour(board, rows)) return;
  for (let y = 0; y < board.height; y++) {
    setMarks(board, PENDING, y, marksIn(board, ACROSS, y) | marksIn(board, DOWN, y));
  }
  for (let y = 0; y < board.height; y++) {
    const crossings = marksIn(board, ACROSS, y) & marksIn(board, DOWN, y);
    while ((crossings & marksIn(board, PENDING, y)) !== 0) {
      leaveArrow(board, firstOf(crossings & marksIn(board, PENDING, y)), y, swap, report);
    }
  }
  for (let y = 0; y < board.height; y++) {
    while (marksIn(board, PENDING, y) !== 0)
      leaveArrow(board, firstOf(marksIn(board, PENDING, y)), y, swap, report);
  }
}
