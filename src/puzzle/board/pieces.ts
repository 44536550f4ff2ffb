/**
 * What a cell holds, as one integer. The low four bits are its face, and faces 1 to 6 are the colours.
 * Above them an obstacle keeps its hits left, a collectible its type, and a spreader all of its state.
 */
export type Piece = number;

export const HOLE = 0;
export const ROW_ARROW = 7;
export const COLUMN_ARROW = 8;
export const FOUR_WAY_ARROW = 9;
export const COLLECTIBLE = 10;
export const CURE = 11;
export const GAP = 12;
export const OBSTACLE = 13;
export const SPREADER = 14;

export const faceOf = (piece: Piece): number => piece & 15;

export const isColour = (piece: Piece): boolean => piece > HOLE && piece < ROW_ARROW;

export const isArrow = (piece: Piece): boolean => piece >= ROW_ARROW && piece <= FOUR_WAY_ARROW;

/** Whether it can be swapped, fall and slide. */
export const isLoose = (piece: Piece): boolean => piece !== HOLE && (piece & 15) < GAP;

export const withDetail = (face: typeof OBSTACLE | typeof COLLECTIBLE, detail: number): Piece =>
  face | (detail << 4);

export const detailOf = (piece: Piece): number => piece >> 4;

/** `covered` is a colour or `GAP`, and `spreaderType` a place in `setup.spreaderTypes`. */
export const spreaderPiece = (spreaderType: number, covered: Piece, grace: number, age: number): Piece =>
  SPREADER | ((covered === GAP ? 0 : covered) << 4) | (grace << 7) | (age << 14) | (spreaderType << 21);

export const coveredBy = (spreader: Piece): Piece => (spreader >> 4) & 7 || GAP;

export const graceOf = (spreader: Piece): number => (spreader >> 7) & 127;

/** Moves lived. Only a spreader that mutates counts them. */
export const ageOf = (spreader: Piece): number => (spreader >> 14) & 127;

export const typeIndexOf = (spreader: Piece): number => spreader >> 21;
