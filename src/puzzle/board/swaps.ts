import { BAND, bandOf, movedDown, movedUp } from "./bits.ts";
import {
  arrowsIn,
  type Board,
  cellsIn,
  foursIn,
  onesIn,
  SWAPS_DOWN,
  SWAPS_RIGHT,
  setMarks,
  twosIn,
} from "./board.ts";
import { GAP, HOLE, OBSTACLE, SPREADER } from "./pieces.ts";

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
export const findMoves = (board: Board): boolean => {
  const { stride, places, firstColumn } = board;
  const hasRight = ~(firstColumn << (stride - 1));
  const hasTwoRight = hasRight & ~(firstColumn << (stride - 2));
  let moves = 0;
  let ones = onesIn(board, 0);
  let twos = twosIn(board, 0);
  let fours = foursIn(board, 0);
  // What the last band found, for the rows at the top of this one.
  let lastLikeBelow = 0;
  let lastLikeTwoBelow = 0;
  let lastLikeBelowRight = 0;
  let lastRightAndBelow = 0;
  let lastSwapsDown = 0;
  for (let band = 0; band < places; band += BAND) {
    const next = band + BAND;
    const nextOnes = onesIn(board, next);
    const nextTwos = twosIn(board, next);
    const nextFours = foursIn(board, next);
    const onesBelow = movedUp(ones, nextOnes, stride);
    const twosBelow = movedUp(twos, nextTwos, stride);
    const foursBelow = movedUp(fours, nextFours, stride);
    const onesTwoBelow = movedUp(onesBelow, nextOnes >>> stride, stride);
    const twosTwoBelow = movedUp(twosBelow, nextTwos >>> stride, stride);
    const foursTwoBelow = movedUp(foursBelow, nextFours >>> stride, stride);
    const colours = ones | twos | fours;
    const coloursBelow = onesBelow | twosBelow | foursBelow;

    const likeRight =
      colours & hasRight & ~((ones ^ (ones >> 1)) | (twos ^ (twos >> 1)) | (fours ^ (fours >> 1)));
    const likeTwoRight =
      colours & hasTwoRight & ~((ones ^ (ones >> 2)) | (twos ^ (twos >> 2)) | (fours ^ (fours >> 2)));
    const likeBelow = colours & ~((ones ^ onesBelow) | (twos ^ twosBelow) | (fours ^ foursBelow));
    const likeTwoBelow = colours & ~((ones ^ onesTwoBelow) | (twos ^ twosTwoBelow) | (fours ^ foursTwoBelow));
    const likeBelowRight =
      colours &
      hasRight &
      ~((ones ^ (onesBelow >> 1)) | (twos ^ (twosBelow >> 1)) | (fours ^ (foursBelow >> 1)));
    const rightAndBelow =
      coloursBelow &
      hasRight &
      ~((onesBelow ^ (ones >> 1)) | (twosBelow ^ (twos >> 1)) | (foursBelow ^ (fours >> 1)));
    const twoBelow =
      coloursBelow &
      ~((onesBelow ^ onesTwoBelow) | (twosBelow ^ twosTwoBelow) | (foursBelow ^ foursTwoBelow));

    // The other pairs are those same ones, seen from a neighbour.
    const likeAbove = movedDown(likeBelow, lastLikeBelow, stride);
    const twoAbove = movedDown(likeAbove, lastLikeBelow << stride, stride);
    const twoLeft = (likeRight & hasTwoRight) << 2;
    const twoRight = (likeRight >> 1) & hasRight;
    const leftAndRight = likeTwoRight << 1;
    const leftAndBelow = likeBelowRight << 1;
    const aboveAndBelow = movedDown(likeTwoBelow, lastLikeTwoBelow, stride);
    const rightAndAbove = movedDown(likeBelowRight, lastLikeBelowRight, stride);
    const leftAndAbove = movedDown(rightAndBelow, lastRightAndBelow, stride) << 1;

    // The cells that would match if they took the tile on that side.
    const fromLeft =
      (leftAndAbove & (leftAndBelow | twoAbove)) | (leftAndBelow & twoBelow) | (leftAndRight & twoRight);
    const fromRight =
      (rightAndAbove & (rightAndBelow | twoAbove)) | (rightAndBelow & twoBelow) | (leftAndRight & twoLeft);
    const fromAbove =
      (leftAndAbove & (rightAndAbove | twoLeft)) | (rightAndAbove & twoRight) | (aboveAndBelow & twoBelow);
    const fromBelow =
      (leftAndBelow & (rightAndBelow | twoLeft)) | (rightAndBelow & twoRight) | (aboveAndBelow & twoAbove);

    const loose = ~(
      cellsIn(board, HOLE, band) |
      cellsIn(board, GAP, band) |
      cellsIn(board, OBSTACLE, band) |
      cellsIn(board, SPREADER, band)
    );
    const sideways = (((fromLeft & loose) >>> 1) | (fromRight & loose)) & ~likeRight;
    const sinking = fromAbove & loose & ~likeAbove;
    const rising = fromBelow & loose & ~likeBelow;
    setMarks(board, SWAPS_RIGHT, band, sideways);
    setMarks(board, SWAPS_DOWN, band - BAND, lastSwapsDown | (sinking << (BAND - stride)));
    lastSwapsDown = rising | (sinking >>> stride);
    moves |= sideways | sinking | rising;

    lastLikeBelow = likeBelow;
    lastLikeTwoBelow = likeTwoBelow;
    lastLikeBelowRight = likeBelowRight;
    lastRightAndBelow = rightAndBelow;
    ones = nextOnes;
    twos = nextTwos;
    fours = nextFours;
  }
  setMarks(board, SWAPS_DOWN, bandOf(places - 1), lastSwapsDown);
  for (let band = 0; band < places && moves === 0; band += BAND) moves = arrowsIn(board, band);
  return moves !== 0;
};
