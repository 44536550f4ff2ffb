import { required } from "../core/required.ts";
import type { PuzzleAction } from "./actions.ts";
import { BAND, firstOf, sizeOf, withoutFirst } from "./board/bits.ts";
import { arrowsIn, type Board, cellsIn, SWAPS_DOWN, SWAPS_RIGHT } from "./board/board.ts";
import type { PuzzleState } from "./state.ts";

/** A cell has two swaps, so those of half a band fill an integer. */
const HALF = 16;

function countMoves(board: Board): number {
  let count = 0;
  for (let band = 0; band < board.places; band += BAND) {
    const arrows = arrowsIn(board, band);
    count += sizeOf(cellsIn(board, SWAPS_RIGHT, band)) + sizeOf(cellsIn(board, SWAPS_DOWN, band));
    if (arrows !== 0) count += sizeOf(arrows);
  }
  return count;
}

/** Puts a blank row after each row of half a band. */
const spacedOut = (cells: number, stride: number): number =>
  stride === HALF ? cells & 0xffff : (cells & 0xff) | ((cells & 0xff00) << 8);

/** Row by row: the swaps to the right, then those down, then the taps. */
export function listMoves({ board, setup, outcome }: PuzzleState): PuzzleAction[] {
  if (outcome) return [];
  const { stride, places } = board;
  const listed = new Array<PuzzleAction>(countMoves(board));
  const allSwaps = setup.swaps;
  const upperRow = stride === HALF ? 0 : 0xff;
  let count = 0;
  for (let band = 0; band < places; band += BAND) {
    const right = cellsIn(board, SWAPS_RIGHT, band);
    const down = cellsIn(board, SWAPS_DOWN, band);
    const arrows = arrowsIn(board, band);
    for (let start = band; start < band + BAND; start += HALF) {
      let swaps = spacedOut(right >> start, stride) | (spacedOut(down >> start, stride) << stride);
      for (let taps = (arrows >> start) & 0xffff; ; taps = withoutFirst(taps)) {
        // A tap in the upper of two rows comes before the swaps of the lower.
        const due = (taps & upperRow) === 0 ? swaps : swaps & 0xffff;
        for (let rest = due; rest !== 0; rest = withoutFirst(rest)) {
          const swap = allSwaps[(start << 1) | firstOf(rest)];
          if (swap !== undefined) listed[count++] = swap;
        }
        if (taps === 0) break;
        swaps ^= due;
        listed[count++] = required(setup.taps[start | firstOf(taps)], "tap");
      }
    }
  }
  return listed;
}
