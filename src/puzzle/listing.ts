import { required } from "../core/required.ts";
import type { PuzzleAction } from "./actions.ts";
import { bandOf, firstOf, withoutFirst } from "./board/bits.ts";
import { arrowsIn, cellsIn, SWAPS_DOWN, SWAPS_RIGHT } from "./board/board.ts";
import type { PuzzleState } from "./state.ts";

/** A cell has two swaps, so those of half a band fill an integer. */
const HALF = 16;

/** Puts a blank row after each row of half a band. */
const spacedOut = (cells: number, stride: number): number =>
  stride === HALF ? cells & 0xffff : (cells & 0xff) | ((cells & 0xff00) << 8);

/** Row by row: the swaps to the right, then those down, then the taps. */
export function listMoves({ board, setup, outcome }: PuzzleState): PuzzleAction[] {
  const listed: PuzzleAction[] = [];
  if (outcome !== undefined) return listed;
  const { stride, places } = board;
  const allSwaps = setup.swaps;
  const upperRow = stride === HALF ? 0 : 0xff;
  for (let start = 0; start < places; start += HALF) {
    const band = bandOf(start);
    let swaps =
      spacedOut(cellsIn(board, SWAPS_RIGHT, band) >> start, stride) |
      (spacedOut(cellsIn(board, SWAPS_DOWN, band) >> start, stride) << stride);
    let taps = (arrowsIn(board, band) >> start) & 0xffff;
    for (;;) {
      // A tap in the upper of two rows comes before the swaps of the lower.
      const due = (taps & upperRow) === 0 ? swaps : swaps & 0xffff;
      for (let rest = due | 0; rest !== 0; rest = withoutFirst(rest)) {
        const swap = allSwaps[(start << 1) | firstOf(rest)];
        if (swap !== undefined) listed.push(swap);
      }
      if (taps === 0) break;
      listed.push(required(setup.taps[start | firstOf(taps)], "tap"));
      swaps ^= due;
      taps = withoutFirst(taps);
    }
  }
  return listed;
}
