import { below, type Random } from "../core/random.ts";
import { required } from "../core/required.ts";
import type { PuzzleAction } from "./actions.ts";
import { BAND, firstOf, sizeOf, withoutFirst } from "./board/bits.ts";
import { arrowsIn, type Board, cellsIn, SWAPS_DOWN, SWAPS_RIGHT } from "./board/board.ts";
import type { PuzzleState } from "./state.ts";

const movesIn = (board: Board, band: number): number =>
  sizeOf(cellsIn(board, SWAPS_RIGHT, band)) +
  sizeOf(cellsIn(board, SWAPS_DOWN, band)) +
  sizeOf(arrowsIn(board, band));

const countMoves = (board: Board): number => {
  let count = 0;
  for (let band = 0; band < board.places; band += BAND) count += movesIn(board, band);
  return count;
};

const nthOf = (cells: number, index: number): number => {
  let rest = cells | 0;
  for (let skipped = 0; skipped < index; skipped++) rest = withoutFirst(rest);
  return firstOf(rest);
};

/** Moves are numbered row by row: the swaps to the right, then those down, then the taps. */
const moveAt = ({ board, setup }: PuzzleState, index: number): PuzzleAction | undefined => {
  const { stride, places } = board;
  const row = (1 << stride) - 1;
  let left = index | 0;
  let band = 0;
  for (; band + BAND < places && left >= movesIn(board, band); band += BAND) left -= movesIn(board, band);
  const right = cellsIn(board, SWAPS_RIGHT, band);
  const down = cellsIn(board, SWAPS_DOWN, band);
  const arrows = arrowsIn(board, band);
  for (let start = band; start < band + BAND; start += stride) {
    const swaps = ((right >>> start) & row) | (((down >>> start) & row) << stride);
    if (left < sizeOf(swaps)) return setup.swaps[(start << 1) + nthOf(swaps, left)];
    left -= sizeOf(swaps);
    const taps = (arrows >>> start) & row;
    if (left < sizeOf(taps)) return setup.taps[start + nthOf(taps, left)];
    left -= sizeOf(taps);
  }
  return undefined;
};

export function listMoves(state: PuzzleState): PuzzleAction[] {
  const listed: PuzzleAction[] = [];
  const count = state.outcome ? 0 : countMoves(state.board);
  for (let index = 0; index < count; index++) listed.push(required(moveAt(state, index), "move"));
  return listed;
}

/** The same draw as `pick(random, listMoves(state))`, without building the list. */
export const anyMove = (state: PuzzleState, random: Random): PuzzleAction =>
  required(moveAt(state, below(random, countMoves(state.board))), "move");
