import { arrowsIn, type Board, either, looseIn, pairIn, SWAPS_DOWN, SWAPS_RIGHT, setMarks } from "./board.ts";

// A pair of masks, moved by a column without one half spilling into the other.
const movedRight = (pair: number) => (pair << 1) & ~0x10001;
const movedLeft = (pair: number) => (pair >>> 1) & 0x7fff7fff;

/**
 * Marks every legal swap in `SWAPS_RIGHT` and `SWAPS_DOWN`, and tells whether the player has any move.
 * Whatever changes the board calls this last, so the marks of an unfinished game are always true.
 */
export function findMoves(board: Board): boolean {
  let moves = 0;
  let risingAbove = 0;
  for (let y = 0; y < board.height; y++) {
    // The cells that would match if they took the tile on that side.
    let fromLeft = 0;
    let fromRight = 0;
    let fromAbove = 0;
    let fromBelow = 0;
    for (let pair = 1; pair <= 3; pair++) {
      const row = pairIn(board, pair, y);
      const above = pairIn(board, pair, y - 1);
      const below = pairIn(board, pair, y + 1);
      const left = movedRight(row);
      const right = movedLeft(row);
      const twoLeft = left & movedRight(left);
      const twoRight = right & movedLeft(right);
      const twoAbove = above & pairIn(board, pair, y - 2);
      const twoBelow = below & pairIn(board, pair, y + 2);
      const across = twoLeft | twoRight | (left & right);
      const down = twoAbove | twoBelow | (above & below);
      fromLeft |= ~row & left & (twoRight | down);
      fromRight |= ~row & right & (twoLeft | down);
      fromAbove |= ~row & above & (twoBelow | across);
      fromBelow |= ~row & below & (twoAbove | across);
    }
    const loose = looseIn(board, y);
    const sideways = ((either(fromLeft) & loose) >> 1) | (either(fromRight) & loose);
    const withRowAbove = (either(fromAbove) & loose) | risingAbove;
    setMarks(board, SWAPS_RIGHT, y, sideways);
    setMarks(board, SWAPS_DOWN, y - 1, withRowAbove);
    risingAbove = either(fromBelow) & loose;
    moves |= sideways | withRowAbove;
  }
  for (let y = 0; y < board.height && moves === 0; y++) moves = arrowsIn(board, y);
  return moves !== 0;
}
