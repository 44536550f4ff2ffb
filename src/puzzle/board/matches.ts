import { ACROSS, type Board, DOWN, either, maskOf, pairIn, setMarks } from "./board.ts";

/** "long" when some group is more than a plain three, and so leaves an arrow. */
export type Found = "none" | "threes" | "long";

/** Marks every run of three or more in `ACROSS` and `DOWN`. */
export function findMatches(board: Board): Found {
  let matched = 0;
  let long = 0;
  let topsAbove = 0;
  let topsTwoAbove = 0;
  for (let y = 0; y < board.height; y++) {
    let leftPairs = 0;
    let topPairs = 0;
    for (let pair = 1; pair <= 3; pair++) {
      const row = pairIn(board, pair, y);
      leftPairs |= row & (row >>> 1) & (row >>> 2);
      topPairs |= row & pairIn(board, pair, y + 1) & pairIn(board, pair, y + 2);
    }
    // The cells where three in a row begin. None begins in the last two bits of a half.
    const lefts = either(leftPairs & 0x3fff3fff);
    const tops = either(topPairs);
    const across = lefts | (lefts << 1) | (lefts << 2);
    const down = tops | topsAbove | topsTwoAbove;
    setMarks(board, ACROSS, y, across);
    setMarks(board, DOWN, y, down);
    matched |= across | down;
    long |= (lefts & (lefts >> 1)) | (tops & topsAbove) | (across & down);
    topsTwoAbove = topsAbove;
    topsAbove = tops;
  }
  if (matched === 0) return "none";
  return long === 0 ? "threes" : "long";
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
