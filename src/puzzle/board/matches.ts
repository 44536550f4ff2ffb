import { ACROSS, type Board, DOWN, either, maskOf, pairIn, setMarks } from "./board.ts";

/** Marks every run of three or more in `ACROSS` and `DOWN`. Returns the rows that hold one, as a mask. */
export function findMatches(board: Board): number {
  let rows = 0;
  // A row's three pairs of colour masks are carried down from the step before, so each is read once.
  let first = pairIn(board, 1, 0);
  let second = pairIn(board, 2, 0);
  let third = pairIn(board, 3, 0);
  let likeAbove = 0;
  let middlesAbove = 0;
  let downAbove = 0;
  for (let y = 0; y < board.height; y++) {
    const likeRight = either(
      ((first & (first >> 1)) | (second & (second >> 1)) | (third & (third >> 1))) & 0x7fff7fff,
    );
    const lefts = likeRight & (likeRight >> 1);
    const across = lefts | (lefts << 1) | (lefts << 2);

    const firstBelow = pairIn(board, 1, y + 1);
    const secondBelow = pairIn(board, 2, y + 1);
    const thirdBelow = pairIn(board, 3, y + 1);
    const likeBelow = either((first & firstBelow) | (second & secondBelow) | (third & thirdBelow));
    const middles = likeAbove & likeBelow;

    setMarks(board, ACROSS, y, across);
    setMarks(board, DOWN, y - 1, downAbove | middles);
    if (across !== 0) rows |= 1 << y;
    if (middles !== 0) rows |= 0b111 << (y - 1);
    downAbove = middlesAbove | middles;
    middlesAbove = middles;
    likeAbove = likeBelow;
    first = firstBelow;
    second = secondBelow;
    third = thirdBelow;
  }
  setMarks(board, DOWN, board.height - 1, downAbove);
  return rows;
}

/** Whether putting this colour in an empty cell would make a match. */
export function wouldMatch(board: Board, x: number, y: number, colour: number): boolean {
  const row = maskOf(board, colour, y);
  const across = ((row << 1) & ((row << 2) | (row >> 1))) | ((row >> 1) & (row >> 2));
  const above = maskOf(board, colour, y - 1);
  const below = maskOf(board, colour, y + 1);
  const down = (above & (below | maskOf(board, colour, y - 2))) | (below & maskOf(board, colour, y + 2));
  return (((across | down) >> x) & 1) === 1;
}
