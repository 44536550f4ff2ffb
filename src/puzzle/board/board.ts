import type { Point, Size } from "../../core/grid.ts";
import { COLUMN_ARROW, FOUR_WAY_ARROW, GAP, HOLE, type Piece, SPREADER } from "./pieces.ts";

/**
 * The whole board in one typed array, so that a clone is one copy. Each row is 32 words:
 *
 *      0-15  the pieces
 *     16-23  a mask for each face, in which bit x says that column x shows it; two faces share a word
 *     24-31  marks: masks that the rules work with
 *
 * Two blank rows above and below let a scan look past the edge.
 */
export interface Board extends Size {
  readonly words: Int32Array;
}

/** Cells in a horizontal run, and in a vertical one. */
export const ACROSS = 24;
export const DOWN = 25;
/** Cells that the coming wave strikes. */
export const STRUCK = 26;
/** Cells that a search has yet to visit. */
export const PENDING = 27;
/** Cells that can be swapped with the one to their right, and with the one below. */
export const SWAPS_RIGHT = 28;
export const SWAPS_DOWN = 29;

type Mark =
  typeof ACROSS | typeof DOWN | typeof STRUCK | typeof PENDING | typeof SWAPS_RIGHT | typeof SWAPS_DOWN;

export const WHOLE_ROW = 0xffff;

const STRAIGHT_ARROWS = COLUMN_ARROW / 2;
const BLOCKERS = SPREADER / 2;

// A move calls these accessors a thousand times, so they suit V8. They spell their offsets out, to stay small
// enough to inline, and are constants, because a function declaration is checked for reassignment at every call.

/** A board of holes. */
export function emptyBoard({ width, height }: Size): Board {
  const words = new Int32Array((height + 4) * 32);
  for (let y = 0; y < height; y++) words[((y + 2) << 5) | 16] = WHOLE_ROW << 16;
  return { width, height, words };
}

export function cloneBoard({ width, height, words }: Board): Board {
  return { width, height, words: words.slice() };
}

export const pieceAt = (board: Board, x: number, y: number): Piece => board.words[((y + 2) << 5) | x] ?? 0;

/** This and `clearColours` are the only ways to change a cell, so the masks cannot drift from the pieces. */
export const put = ({ words }: Board, x: number, y: number, piece: Piece): void => {
  const row = (y + 2) << 5;
  const leaving = ((words[row | x] ?? 0) & 15) + 33;
  const arriving = (piece & 15) + 33;
  words[row | x] = piece;
  // A shift counts modulo 32, so `slot << 4` picks the half of the word.
  words[row | (leaving >> 1)] = (words[row | (leaving >> 1)] ?? 0) ^ (1 << (x + (leaving << 4)));
  words[row | (arriving >> 1)] = (words[row | (arriving >> 1)] ?? 0) ^ (1 << (x + (arriving << 4)));
};

/** Turns these cells of a row, which all hold colours, into gaps. */
export const clearColours = ({ words }: Board, y: number, cells: number): void => {
  const row = (y + 2) << 5;
  const kept = ~(cells | (cells << 16));
  words[row | 17] = (words[row | 17] ?? 0) & kept;
  words[row | 18] = (words[row | 18] ?? 0) & kept;
  words[row | 19] = (words[row | 19] ?? 0) & kept;
  words[row | 22] = (words[row | 22] ?? 0) | (cells << 16);
  for (let rest = cells; rest !== 0; rest &= rest - 1) words[row | firstOf(rest)] = GAP;
};

/** The masks of faces `2 * pair - 1` and `2 * pair`, side by side. Pairs 1 to 3 are the colours. */
export const pairIn = (board: Board, pair: number, y: number): number =>
  board.words[((y + 2) << 5) | 16 | pair] ?? 0;

/** The cells that either mask of a pair holds. */
export const either = (pair: number): number => (pair | (pair >>> 16)) & 0xffff;

export const maskOf = (board: Board, face: number, y: number): number =>
  (pairIn(board, (face + 1) >> 1, y) >>> ((face + 1) << 4)) & 0xffff;

export const coloursIn = (board: Board, y: number): number =>
  either(pairIn(board, 1, y) | pairIn(board, 2, y) | pairIn(board, 3, y));

export const arrowsIn = (board: Board, y: number): number =>
  either(pairIn(board, STRAIGHT_ARROWS, y)) | maskOf(board, FOUR_WAY_ARROW, y);

/** Obstacles and spreaders. */
export const blockersIn = (board: Board, y: number): number => either(pairIn(board, BLOCKERS, y));

export const looseIn = (board: Board, y: number): number =>
  WHOLE_ROW ^ (maskOf(board, HOLE, y) | maskOf(board, GAP, y) | blockersIn(board, y));

/** A mask in which bit y stands for row y. */
export const everyRow = (board: Board): number => (1 << board.height) - 1;

export const marksIn = (board: Board, mark: Mark, y: number): number =>
  board.words[((y + 2) << 5) | mark] ?? 0;

export const setMarks = (board: Board, mark: Mark, y: number, mask: number): void => {
  board.words[((y + 2) << 5) | mark] = mask;
};

export const addMarks = (board: Board, mark: Mark, y: number, mask: number): void => {
  setMarks(board, mark, y, marksIn(board, mark, y) | mask);
};

export const has = (mask: number, x: number): boolean => ((mask >> x) & 1) === 1;

/** The leftmost column of a mask. `mask &= mask - 1` steps on to the next. */
export const firstOf = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** Adds up the bits in pairs, fours and eights: a loop would cost a mispredicted branch a row. */
export const sizeOf = (mask: number): number => {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 31;
};

export function countOf(board: Board, face: number): number {
  let count = 0;
  for (let y = 0; y < board.height; y++) count += sizeOf(maskOf(board, face, y));
  return count;
}

/** The cells in a mask of each row, in reading order. */
export function pointsWhere(board: Board, maskIn: (board: Board, y: number) => number): Point[] {
  const points: Point[] = [];
  for (let y = 0; y < board.height; y++) {
    for (let rest = maskIn(board, y); rest !== 0; rest &= rest - 1) points.push([firstOf(rest), y]);
  }
  return points;
}
