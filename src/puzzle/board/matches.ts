import { BAND, bandOf, has, movedDown, movedLeft, movedRight, movedUp } from "./bits.ts";
import { ACROSS, type Board, cellsIn, DOWN, foursIn, onesIn, setMarks, twosIn } from "./board.ts";

/** Marks every run of three or more in `ACROSS` and `DOWN`, and tells whether there is one. */
export const findMatches = (board: Board): boolean => {
  const { stride, places } = board;
  const hasRight = ~(board.firstColumn << (stride - 1));
  let any = 0;
  let lastOnes = 0;
  let lastTwos = 0;
  let lastFours = 0;
  let lastLikeAbove = 0;
  let lastDown = 0;
  let band = 0;
  for (; band < places; band += BAND) {
    const ones = onesIn(board, band);
    const twos = twosIn(board, band);
    const fours = foursIn(board, band);
    const colours = ones | twos | fours;
    const likeRight =
      colours & hasRight & ~((ones ^ (ones >> 1)) | (twos ^ (twos >> 1)) | (fours ^ (fours >> 1)));
    const likeAbove =
      colours &
      ~(
        (ones ^ movedDown(ones, lastOnes, stride)) |
        (twos ^ movedDown(twos, lastTwos, stride)) |
        (fours ^ movedDown(fours, lastFours, stride))
      );
    // The ends of three in a line. A vertical three may reach back into the last band.
    const lefts = likeRight & (likeRight >> 1);
    const bottoms = likeAbove & movedDown(likeAbove, lastLikeAbove, stride);
    const middles = bottoms >>> stride;
    setMarks(board, ACROSS, band, lefts | (lefts << 1) | (lefts << 2));
    setMarks(
      board,
      DOWN,
      band - BAND,
      lastDown | (bottoms << (BAND - stride)) | (bottoms << (BAND - 2 * stride)),
    );
    lastDown = bottoms | middles | (middles >>> stride);
    any |= lefts | bottoms;
    lastOnes = ones;
    lastTwos = twos;
    lastFours = fours;
    lastLikeAbove = likeAbove;
  }
  setMarks(board, DOWN, band - BAND, lastDown);
  return any !== 0;
};

/** Whether putting this colour in an empty cell would make a match. */
export const wouldMatch = (board: Board, place: number, colour: number): boolean => {
  const { stride, firstColumn } = board;
  const band = bandOf(place);
  const here = cellsIn(board, colour, band);
  const previous = cellsIn(board, colour, band - BAND);
  const next = cellsIn(board, colour, band + BAND);
  // The cells that have the colour on that side.
  const left = movedRight(here, firstColumn);
  const right = movedLeft(here, firstColumn);
  const above = movedDown(here, previous, stride);
  const below = movedUp(here, next, stride);
  const across = (left & (right | movedRight(left, firstColumn))) | (right & movedLeft(right, firstColumn));
  const down =
    (above & (below | movedDown(above, previous << stride, stride))) |
    (below & movedUp(below, next >>> stride, stride));
  return has(across | down, place);
};
