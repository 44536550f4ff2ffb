import type { Point, Size } from "../../core/grid.ts";
import { BAND, bandOf, bitOf, firstOf, has, sizeOf, withoutFirst } from "./bits.ts";
import {
  COLLECTIBLE,
  COLUMN_ARROW,
  CURE,
  FOUR_WAY_ARROW,
  GAP,
  HOLE,
  isLoose,
  OBSTACLE,
  type Piece,
  ROW_ARROW,
  SPREADER,
} from "./pieces.ts";

/**
 * The whole board in one typed array, so that a clone is one copy. First come 32 layers for each band (see
 * `bits.ts`): one for each face, with the cells that show it, and then the marks that the rules work with. A blank
 * band above and below lets a scan look past the edge. After the layers come the pieces, by place.
 */
export interface Board extends Size {
  readonly words: Int32Array;
  /** The places in a row: 8 or 16. Those beyond the width are holes. */
  readonly stride: number;
  /** The places in all the rows. */
  readonly places: number;
  /** Its bits in any band. */
  readonly firstColumn: number;
}

/** Cells in a horizontal run, and in a vertical one. */
export const ACROSS = 16;
export const DOWN = 17;
/** Cells that the coming wave strikes. */
export const STRUCK = 18;
/** Cells that a search has yet to visit. */
export const PENDING = 19;
/** Cells that can be swapped with the one to their right, and with the one below. */
export const SWAPS_RIGHT = 20;
export const SWAPS_DOWN = 21;
/** Only on a setup's board: cells that cannot be converted, and each column's lowest. */
export const IMMUNE = 22;
export const EXITS = 23;

type Mark =
  | typeof ACROSS
  | typeof DOWN
  | typeof STRUCK
  | typeof PENDING
  | typeof SWAPS_RIGHT
  | typeof SWAPS_DOWN
  | typeof IMMUNE
  | typeof EXITS;

/** After the eight bands of the largest board, and the two blank ones. */
const PIECES = 320;

/** A board of holes. */
export function emptyBoard({ width, height }: Size): Board {
  const stride = width <= 8 ? 8 : 16;
  const places = height * stride;
  const words = new Int32Array(PIECES + places);
  for (let band = 0; band < PIECES; band += BAND) words[band | HOLE] = -1;
  return { width, height, words, stride, places, firstColumn: stride === 8 ? 0x01010101 : 0x00010001 };
}

const POOL_WORDS = 8192;
let pool = new ArrayBuffer(0);
let pooled = POOL_WORDS;

/** Boards are cut from a shared buffer, because getting one of its own takes as long as a move. */
function copyOf(words: Int32Array): Int32Array {
  if (pooled + words.length > POOL_WORDS) {
    pool = new ArrayBuffer(POOL_WORDS * Int32Array.BYTES_PER_ELEMENT);
    pooled = 0;
  }
  const copy = new Int32Array(pool, pooled * Int32Array.BYTES_PER_ELEMENT, words.length);
  pooled += words.length;
  copy.set(words);
  return copy;
}

export function cloneBoard({ width, height, words, stride, places, firstColumn }: Board): Board {
  return { width, height, words: copyOf(words), stride, places, firstColumn };
}

export const placeOf = (board: Board, x: number, y: number): number => Math.imul(y, board.stride) + x;

export const columnOf = (board: Board, place: number): number => place & (board.stride - 1);

export const rowOf = (board: Board, place: number): number => place >> firstOf(board.stride);

export const pointOf = (board: Board, place: number): Point => [columnOf(board, place), rowOf(board, place)];

export const pieceIn = (board: Board, place: number): Piece => board.words[(place + PIECES) | 0] ?? 0;

export const pieceAt = (board: Board, x: number, y: number): Piece => pieceIn(board, placeOf(board, x, y));

const flip = (words: Int32Array, index: number, bit: number): void => {
  words[index] = (words[index] ?? 0) ^ bit;
};

/** Only this and the next two functions change a cell, so the layers cannot drift from the pieces. */
export const put = ({ words }: Board, place: number, piece: Piece): void => {
  const layers = (place + 32) & -32;
  flip(words, layers | ((words[(place + PIECES) | 0] ?? 0) & 15), 1 << place);
  flip(words, layers | (piece & 15), 1 << place);
  words[(place + PIECES) | 0] = piece;
};

/**
 * Copies a column's tiles down by `drop` places, from the cell at `lowest` upwards, for as long as a loose tile has a
 * cell to go to. Returns the first place that it did not fill.
 */
export const lowerTiles = ({ words, stride }: Board, lowest: number, drop: number): number => {
  let place = lowest | 0;
  for (let from = place - drop; from >= 0; from = (from - stride) | 0, place = (place - stride) | 0) {
    const leaving = words[(place + PIECES) | 0] ?? 0;
    const piece = words[(from + PIECES) | 0] ?? 0;
    if (leaving === HOLE || !isLoose(piece)) break;
    const layers = (place + 32) & -32;
    flip(words, layers | (leaving & 15), 1 << place);
    flip(words, layers | (piece & 15), 1 << place);
    words[(place + PIECES) | 0] = piece;
  }
  return place;
};

/** Turns these cells of a band, which all hold colours, into gaps. Returns how many they are. */
export const clearColours = ({ words }: Board, band: number, cells: number): number => {
  const layers = band + 32;
  let count = 0;
  flip(words, layers | GAP, cells);
  for (let rest = cells | 0; rest !== 0; rest = withoutFirst(rest), count++) {
    const place = band | firstOf(rest);
    flip(words, layers | (words[(place + PIECES) | 0] ?? 0), 1 << place);
    words[(place + PIECES) | 0] = GAP;
  }
  return count;
};

/** The cells of a band that show a face, or have a mark. */
export const cellsIn = (board: Board, layer: number, band: number): number =>
  board.words[layer | ((band + 32) | 0)] ?? 0;

export const setMarks = (board: Board, mark: Mark, band: number, cells: number): void => {
  board.words[mark | ((band + 32) | 0)] = cells;
};

export const addMarks = (board: Board, mark: Mark, band: number, cells: number): void => {
  setMarks(board, mark, band, cellsIn(board, mark, band) | cells);
};

export const isMarked = (board: Board, mark: Mark, place: number): boolean =>
  has(cellsIn(board, mark, bandOf(place)), place);

export const addMark = (board: Board, mark: Mark, place: number): void => {
  addMarks(board, mark, bandOf(place), bitOf(place));
};

export const removeMark = (board: Board, mark: Mark, place: number): void => {
  setMarks(board, mark, bandOf(place), cellsIn(board, mark, bandOf(place)) & ~bitOf(place));
};

export const coloursIn = (board: Board, band: number): number =>
  cellsIn(board, 1, band) |
  cellsIn(board, 2, band) |
  cellsIn(board, 3, band) |
  cellsIn(board, 4, band) |
  cellsIn(board, 5, band) |
  cellsIn(board, 6, band);

/** The cells whose colour's number has that bit. Comparing three bits takes half the steps of comparing six colours. */
export const onesIn = (board: Board, band: number): number =>
  cellsIn(board, 1, band) | cellsIn(board, 3, band) | cellsIn(board, 5, band);

export const twosIn = (board: Board, band: number): number =>
  cellsIn(board, 2, band) | cellsIn(board, 3, band) | cellsIn(board, 6, band);

export const foursIn = (board: Board, band: number): number =>
  cellsIn(board, 4, band) | cellsIn(board, 5, band) | cellsIn(board, 6, band);

export const arrowsIn = (board: Board, band: number): number =>
  cellsIn(board, ROW_ARROW, band) | cellsIn(board, COLUMN_ARROW, band) | cellsIn(board, FOUR_WAY_ARROW, band);

export const blockersIn = (board: Board, band: number): number =>
  cellsIn(board, OBSTACLE, band) | cellsIn(board, SPREADER, band);

/** Whether the board holds anything but colours, arrows, gaps and holes. If not, a move skips most rules. */
export const isCluttered = (board: Board): boolean => {
  let clutter = 0;
  for (let band = 0; band < board.places; band += BAND) {
    clutter |=
      cellsIn(board, OBSTACLE, band) |
      cellsIn(board, SPREADER, band) |
      cellsIn(board, CURE, band) |
      cellsIn(board, COLLECTIBLE, band);
  }
  return clutter !== 0;
};

export const looseIn = (board: Board, band: number): number =>
  ~(cellsIn(board, HOLE, band) | cellsIn(board, GAP, band) | blockersIn(board, band));

export const matchedIn = (board: Board, band: number): number =>
  cellsIn(board, ACROSS, band) | cellsIn(board, DOWN, band);

/** One row of a layer, in which bit x stands for column x. It may be up to two rows beyond the edge. */
export function maskOf(board: Board, layer: number, y: number): number {
  const start = placeOf(board, 0, y);
  return (cellsIn(board, layer, bandOf(start)) >>> start) & ((1 << board.stride) - 1);
}

export function countOf(board: Board, face: number): number {
  let count = 0;
  for (let band = 0; band < board.places; band += BAND) count += sizeOf(cellsIn(board, face, band));
  return count;
}

/** The places that `cells` gives for each band, in reading order. */
export function placesWhere(board: Board, cells: (board: Board, band: number) => number): number[] {
  const places: number[] = [];
  for (let band = 0; band < board.places; band += BAND) {
    for (let rest = cells(board, band); rest !== 0; rest = withoutFirst(rest))
      places.push(band + firstOf(rest));
  }
  return places;
}

export function pointsWhere(board: Board, cells: (board: Board, band: number) => number): Point[] {
  return placesWhere(board, cells).map((place) => pointOf(board, place));
}

export function pointsWith(board: Board, face: number): Point[] {
  return pointsWhere(board, (_, band) => cellsIn(board, face, band));
}
