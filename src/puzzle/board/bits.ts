/*
 * A set of cells is kept as bits. Cells are numbered in reading order, and that number is a cell's `place`. Each 32
 * places are a `band`, which fits one integer and is named by its first place: 0, 32, 64. A band is four rows of a
 * narrow board, or two of a wide one, so a rule treats all of an 8×8 board in two steps.
 *
 * A move calls these helpers hundreds of times, so they suit V8. It always inlines one-liners, but larger functions
 * only until a budget is spent, which is why the hottest loops spell some things out. The helpers are constants,
 * because a function declaration is checked for reassignment at every call. `| 0` keeps a sum out of floating point.
 */

export const BAND = 32;

export const bandOf = (place: number): number => place & -32;

/** A place's bit in its band: a shift counts modulo 32. */
export const bitOf = (place: number): number => 1 << place;

export const has = (bits: number, place: number): boolean => ((bits >> place) & 1) === 1;

/** The lowest bit that is set. */
export const firstOf = (bits: number): number => 31 - Math.clz32(bits & ((~bits + 1) | 0));

export const withoutFirst = (bits: number): number => bits & ((bits | 0) - 1);

export const lastOf = (bits: number): number => 31 - Math.clz32(bits);

/** Adds up the bits in pairs, fours and eights: a loop would cost a mispredicted branch. */
export const sizeOf = (bits: number): number => {
  const pairs = (bits | 0) - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
};

/** The same cells, a column further left. `edge` is the board's `firstColumn`. */
export const movedLeft = (bits: number, edge: number): number => (bits & ~edge) >>> 1;

export const movedRight = (bits: number, edge: number): number => (bits << 1) & ~edge;

/** The same cells, a row lower. The top row comes from the `previous` band. */
export const movedDown = (bits: number, previous: number, stride: number): number =>
  (bits << stride) | (previous >>> (32 - stride));

export const movedUp = (bits: number, next: number, stride: number): number =>
  (bits >>> stride) | (next << (32 - stride));
