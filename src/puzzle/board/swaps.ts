import { arrowsIn, type Board, either, looseIn, pairIn, SWAPS_DOWN, SWAPS_RIGHT, setMarks } from "./board.ts";

/**
 * Marks every legal swap in `SWAPS_RIGHT` and `SWAPS_DOWN`, and tells whether the player has any move.
 * Whatever changes the board calls this last, so the marks of an unfinished game are always true.
 *
 * It asks which of a cell's neighbours have the same colour as each other, or as the cell itself (`like…`):
 *
 *           a           The tile on the left makes a match here if it is like the one on the right and that
 *           A           is like the next (`leftAndRight & twoRight`), or like those above and below
 *     l  L  ·  R  r     (`leftAndAbove & leftAndBelow`), and so on.
 *           B
 *           b
 */
export function findMoves(board: Board): boolean {
  let moves = 0;
  let risingAbove = 0;
  // The three pairs of colour masks of this row and the one below, carried down so that each is read once.
  let here1 = pairIn(board, 1, 0);
  let here2 = pairIn(board, 2, 0);
  let here3 = pairIn(board, 3, 0);
  let below1 = pairIn(board, 1, 1);
  let below2 = pairIn(board, 2, 1);
  let below3 = pairIn(board, 3, 1);
  let twoAbove = 0;
  let likeAbove = 0;
  let likeBelow = either((here1 & below1) | (here2 & below2) | (here3 & below3));
  let aboveAndBelow = 0;
  let leftAndAbove = 0;
  let rightAndAbove = 0;
  for (let y = 0; y < board.height; y++) {
    const next1 = pairIn(board, 1, y + 2);
    const next2 = pairIn(board, 2, y + 2);
    const next3 = pairIn(board, 3, y + 2);
    // The constants keep one half of a shifted pair from spilling into the other.
    const likeRight = either(
      ((here1 & (here1 >> 1)) | (here2 & (here2 >> 1)) | (here3 & (here3 >> 1))) & 0x7fff7fff,
    );
    const leftAndRight =
      either(((here1 & (here1 >> 2)) | (here2 & (here2 >> 2)) | (here3 & (here3 >> 2))) & 0x3fff3fff) << 1;
    const likeBelowRight = either(
      ((here1 & (below1 >> 1)) | (here2 & (below2 >> 1)) | (here3 & (below3 >> 1))) & 0x7fff7fff,
    );
    const rightAndBelow = either(
      ((below1 & (here1 >> 1)) | (below2 & (here2 >> 1)) | (below3 & (here3 >> 1))) & 0x7fff7fff,
    );
    const leftAndBelow = likeBelowRight << 1;
    const twoBelow = either((below1 & next1) | (below2 & next2) | (below3 & next3));
    const twoLeft = likeRight << 2;
    const twoRight = likeRight >> 1;

    // The cells that would match if they took the tile on that side.
    const fromLeft =
      (leftAndAbove & (leftAndBelow | twoAbove)) | (leftAndBelow & twoBelow) | (leftAndRight & twoRight);
    const fromRight =
      (rightAndAbove & (rightAndBelow | twoAbove)) | (rightAndBelow & twoBelow) | (leftAndRight & twoLeft);
    const fromAbove =
      (leftAndAbove & (rightAndAbove | twoLeft)) | (rightAndAbove & twoRight) | (aboveAndBelow & twoBelow);
    const fromBelow =
      (leftAndBelow & (rightAndBelow | twoLeft)) | (rightAndBelow & twoRight) | (aboveAndBelow & twoAbove);

    const loose = looseIn(board, y);
    const sideways = (((fromLeft & loose) >> 1) | (fromRight & loose)) & ~likeRight;
    const withRowAbove = ((fromAbove & loose) | risingAbove) & ~likeAbove;
    setMarks(board, SWAPS_RIGHT, y, sideways);
    setMarks(board, SWAPS_DOWN, y - 1, withRowAbove);
    risingAbove = fromBelow & loose;
    moves |= sideways | withRowAbove;

    aboveAndBelow = either((here1 & next1) | (here2 & next2) | (here3 & next3));
    leftAndAbove = rightAndBelow << 1;
    rightAndAbove = likeBelowRight;
    twoAbove = likeAbove;
    likeAbove = likeBelow;
    likeBelow = twoBelow;
    here1 = below1;
    here2 = below2;
    here3 = below3;
    below1 = next1;
    below2 = next2;
    below3 = next3;
  }
  for (let y = 0; y < board.height && moves === 0; y++) moves = arrowsIn(board, y);
  return moves !== 0;
}
