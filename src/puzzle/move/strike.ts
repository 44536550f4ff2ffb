import {
  ACROSS,
  addMarks,
  arrowsIn,
  type Board,
  DOWN,
  firstOf,
  marksIn,
  maskOf,
  pieceAt,
  put,
  STRUCK,
  setMarks,
  WHOLE_ROW,
} from "../board/board.ts";
import {
  COLUMN_ARROW,
  CURE,
  coveredBy,
  detailOf,
  faceOf,
  GAP,
  isColour,
  OBSTACLE,
  type Piece,
  ROW_ARROW,
  SPREADER,
  withDetail,
} from "../board/pieces.ts";
import { arrowOf, describePiece } from "../cell.ts";
import type { Wave } from "../events.ts";
import { obstacleAt } from "../setup.ts";
import type { PuzzleState } from "../state.ts";

const CURE_REACH = 2;

/** Fires each arrow that is marked as struck, which marks its lines, and so on down the chain. */
export function fireArrows(board: Board, report: Wave | undefined): void {
  for (let y = 0; y < board.height; ) {
    const struck = marksIn(board, STRUCK, y) & arrowsIn(board, y);
    if (struck === 0) {
      y++;
      continue;
    }
    const x = firstOf(struck);
    const arrow = pieceAt(board, x, y);
    put(board, x, y, GAP);
    report?.fired.push({ at: [x, y], arrow: arrowOf(arrow) });
    if (arrow !== COLUMN_ARROW) addMarks(board, STRUCK, y, WHOLE_ROW);
    if (arrow === ROW_ARROW) continue;
    for (let row = 0; row < board.height; row++) addMarks(board, STRUCK, row, 1 << x);
    y = 0;
  }
}

/** Marks the matched cells as struck, and what can be hit beside them. Tells whether that takes in a cure. */
function markMatches(board: Board): boolean {
  let cures = 0;
  let above = 0;
  let matched = marksIn(board, ACROSS, 0) | marksIn(board, DOWN, 0);
  for (let y = 0; y < board.height; y++) {
    const below = marksIn(board, ACROSS, y + 1) | marksIn(board, DOWN, y + 1);
    const beside = above | below | (matched << 1) | (matched >> 1);
    const curesHere = maskOf(board, CURE, y);
    const hittable = curesHere | maskOf(board, OBSTACLE, y) | maskOf(board, SPREADER, y);
    const struck = marksIn(board, STRUCK, y) | matched | (beside & hittable);
    setMarks(board, STRUCK, y, struck);
    cures |= struck & curesHere;
    above = matched;
    matched = below;
  }
  return cures !== 0;
}

function markCured(board: Board, report: Wave | undefined): void {
  for (let y = 0; y < board.height; y++) {
    for (let cures = marksIn(board, STRUCK, y) & maskOf(board, CURE, y); cures !== 0; cures &= cures - 1) {
      const x = firstOf(cures);
      for (let row = y - CURE_REACH; row <= y + CURE_REACH; row++) {
        for (let spreaders = maskOf(board, SPREADER, row); spreaders !== 0; spreaders &= spreaders - 1) {
          const column = firstOf(spreaders);
          if (Math.abs(column - x) + Math.abs(row - y) > CURE_REACH) continue;
          addMarks(board, STRUCK, row, 1 << column);
          report?.cured.push({ from: [x, y], to: [column, row] });
        }
      }
    }
  }
}

/** What is left of a piece that is not a colour once it has been hit. Counts what the hit destroys. */
function afterHit(state: PuzzleState, piece: Piece, x: number, y: number): Piece {
  switch (faceOf(piece)) {
    case CURE:
      return GAP;
    case SPREADER:
      state.spreadersCleared++;
      return coveredBy(piece);
    case OBSTACLE:
      if (detailOf(piece) > 1) return withDetail(OBSTACLE, detailOf(piece) - 1);
      state.obstaclesBroken++;
      return obstacleAt(state.setup, x, y).leaves;
    default:
      return piece;
  }
}

function hit(state: PuzzleState, piece: Piece, x: number, y: number, report: Wave | undefined): void {
  const after = afterHit(state, piece, x, y);
  if (after === piece) return;
  put(state.board, x, y, after);
  report?.hits.push({
    at: [x, y],
    before: describePiece(state.setup, piece, x, y),
    after: describePiece(state.setup, after, x, y),
  });
}

/**
 * The one place where tiles are removed, be it by a match, an arrow, a booster or the bonus. It visits each
 * marked cell once, so nothing is hit twice in a wave and what a hit reveals survives. Returns the colours removed.
 */
export function strike(state: PuzzleState, report: Wave | undefined): number {
  const { board } = state;
  if (markMatches(board)) markCured(board, report);
  let removed = 0;
  for (let y = 0; y < board.height; y++) {
    for (let struck = marksIn(board, STRUCK, y); struck !== 0; struck &= struck - 1) {
      const x = firstOf(struck);
      const piece = pieceAt(board, x, y);
      if (isColour(piece)) {
        put(board, x, y, GAP);
        removed++;
        report?.cleared.push({ at: [x, y], colour: piece });
      } else {
        hit(state, piece, x, y, report);
      }
    }
    setMarks(board, STRUCK, y, 0);
  }
  return removed;
}
