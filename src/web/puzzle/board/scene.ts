import { indexOf, type Point, samePoint } from "../../../core/grid.ts";
import { type Cell, cellAt, cellsOf } from "../../../puzzle/cell.ts";
import type { PuzzleState } from "../../../puzzle/state.ts";
import type { Pen } from "../../art/pen.ts";

/** A cell's contents as they are on show, which may be anywhere between cells. */
export interface Piece {
  cell: Cell;
  at: Point;
  scale: number;
  /** Above 0 it is pressed flat, below 0 stretched tall. */
  squash: number;
  /** It shows only over the board, so that it comes out from behind the frame. */
  falling: boolean;
}

/** Something that passes over the board, drawn for a progress from 0 to 1. */
export type Effect = (pen: Pen, progress: number) => void;

/** Two pieces that have gone this share of the way to changing places. */
export interface Lean {
  readonly from: Point;
  readonly to: Point;
  readonly amount: number;
}

/** What the board shows at this instant. Animations change it, and call `changed` to have it drawn. */
export class Scene {
  readonly pieces = new Set<Piece>();
  readonly effects = new Set<{ readonly draw: Effect; progress: number }>();
  lean: Lean | undefined;
  jolt: Point = [0, 0];
  /** The position that the pieces are in or on their way to. */
  destination: PuzzleState;
  changed = () => {};
  readonly #byCell = new Map<number, Piece>();

  constructor(state: PuzzleState) {
    this.destination = state;
    this.show(state);
  }

  show(state: PuzzleState, destination = state): void {
    this.destination = destination;
    this.pieces.clear();
    this.#byCell.clear();
    for (const [y, row] of cellsOf(state).entries())
      for (const [x, cell] of row.entries()) this.put([x, y], cell);
    this.changed();
  }

  pieceAt(at: Point): Piece | undefined {
    return this.#byCell.get(this.#index(at));
  }

  /** Frees a cell. Its piece stays on show until it is given another cell or deleted from `pieces`. */
  lift(at: Point): Piece | undefined {
    const piece = this.pieceAt(at);
    this.#byCell.delete(this.#index(at));
    return piece;
  }

  assign(at: Point, piece: Piece): void {
    this.#byCell.set(this.#index(at), piece);
  }

  /** A piece that belongs to no cell yet. */
  add(at: Point, cell: Cell): Piece {
    const piece = { cell, at, scale: 1, squash: 0, falling: false };
    this.pieces.add(piece);
    return piece;
  }

  /** Replaces what a cell holds. */
  put(at: Point, cell: Cell): void {
    const old = this.lift(at);
    if (old) this.pieces.delete(old);
    if (cell.kind !== "gap" && cell.kind !== "hole") this.assign(at, this.add(at, cell));
  }

  /** Whether a cell already shows what it will hold when all has come to rest, so that it can be played. */
  isSettled(at: Point): boolean {
    const piece = this.pieceAt(at);
    if (!piece || !samePoint([Math.round(piece.at[0]), Math.round(piece.at[1])], at)) return false;
    return JSON.stringify(piece.cell) === JSON.stringify(cellAt(this.destination, at));
  }

  #index(at: Point): number {
    return indexOf(this.destination.setup.level, at);
  }
}
