import { contains, type Point } from "../core/grid.ts";
import { required } from "../core/required.ts";
import { pieceAt, pointOf } from "./board/board.ts";
import {
  ageOf,
  COLLECTIBLE,
  COLUMN_ARROW,
  CURE,
  coveredBy,
  detailOf,
  faceOf,
  GAP,
  graceOf,
  HOLE,
  isArrow,
  isColour,
  OBSTACLE,
  type Piece,
  ROW_ARROW,
} from "./board/pieces.ts";
import type { Travel } from "./events.ts";
import type { Reveal } from "./level.ts";
import { obstacleAt, type PuzzleSetup, spreaderTypeOf } from "./setup.ts";
import type { PuzzleState } from "./state.ts";

export type Arrow = "row" | "column" | "four-way";

/** What a cell holds, in plain words. Colours are 1 to 6. */
export type Cell =
  | { readonly kind: "hole" | "gap" | "cure" }
  | { readonly kind: "colour"; readonly colour: number }
  | { readonly kind: "arrow"; readonly arrow: Arrow }
  | { readonly kind: "collectible"; readonly type: string }
  | {
      readonly kind: "obstacle";
      readonly type: string;
      readonly hits: number;
      readonly fullHits: number;
      readonly hides?: Reveal;
    }
  | {
      readonly kind: "spreader";
      readonly type: string;
      /** At 1 or 0, it spreads after the next move. */
      readonly grace: number;
      readonly covers?: number;
      readonly mutatesIn?: number;
    };

export function arrowOf(piece: Piece): Arrow {
  if (piece === ROW_ARROW) return "row";
  return piece === COLUMN_ARROW ? "column" : "four-way";
}

export function describePiece(setup: PuzzleSetup, piece: Piece, x: number, y: number): Cell {
  if (isColour(piece)) return { kind: "colour", colour: piece };
  if (isArrow(piece)) return { kind: "arrow", arrow: arrowOf(piece) };
  switch (faceOf(piece)) {
    case HOLE:
      return { kind: "hole" };
    case GAP:
      return { kind: "gap" };
    case CURE:
      return { kind: "cure" };
    case COLLECTIBLE:
      return { kind: "collectible", type: required(setup.collectibleTypes[detailOf(piece)], "collectible") };
    case OBSTACLE: {
      const { type, fullHits, hides } = obstacleAt(setup, x, y);
      return { kind: "obstacle", type, hits: detailOf(piece), fullHits, ...(hides && { hides }) };
    }
    default: {
      const { type, mutatesAfter } = spreaderTypeOf(setup, piece);
      return {
        kind: "spreader",
        type,
        grace: graceOf(piece),
        ...(coveredBy(piece) !== GAP && { covers: coveredBy(piece) }),
        ...(mutatesAfter > 0 && { mutatesIn: mutatesAfter - ageOf(piece) }),
      };
    }
  }
}

/** Beyond the edge, all is hole. */
export function cellAt({ setup, board }: PuzzleState, at: Point): Cell {
  const [x, y] = at;
  return describePiece(setup, contains(board, at) ? pieceAt(board, x, y) : HOLE, x, y);
}

/** The journey of the tile that has just arrived at the place `to`. A new one comes from a row above the board. */
export function travel(state: PuzzleState, from: number, to: number): Travel {
  const at = pointOf(state.board, to);
  return { from: pointOf(state.board, from), to: at, cell: cellAt(state, at) };
}

/** `cells[y][x]`. */
export function cellsOf(state: PuzzleState): Cell[][] {
  return state.setup.level.layout.map((row, y) => row.map((_, x) => cellAt(state, [x, y])));
}
