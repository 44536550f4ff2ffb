import { indexOf, type Point } from "../../../core/grid.ts";
import { type Cell, cellsOf } from "../../../puzzle/cell.ts";
import type { PuzzleSetup } from "../../../puzzle/setup.ts";
import type { PuzzleState } from "../../../puzzle/state.ts";
import { Effects } from "../../kit/board/effects.ts";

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

/** Two pieces that have gone this share of the way to changing places. */
interface Swapping {
  readonly from: Point;
  readonly to: Point;
  readonly amount: number;
}

/** What the board shows at this instant. */
export class Scene {
  readonly setup: PuzzleSetup;
  readonly pieces = new Set<Piece>();
  readonly effects = new Effects();
  swapping: Swapping | undefined;
  readonly #byCell = new Map<number, Piece>();

  constructor(state: PuzzleState) {
    this.setup = state.setup;
    this.show(state);
  }

  show(state: PuzzleState): void {
    this.pieces.clear();
    this.#byCell.clear();
    for (const [y, row] of cellsOf(state).entries())
      for (const [x, cell] of row.entries()) this.put([x, y], cell);
    this.effects.redraw();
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

  #index(at: Point): number {
    return indexOf(this.setup.level, at);
  }
}
