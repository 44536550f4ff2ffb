import {
  ACROSS,
  addMarks,
  arrowsIn,
  type Board,
  blockersIn,
  clearColours,
  coloursIn,
  DOWN,
  everyRow,
  firstOf,
  marksIn,
  maskOf,
  pieceAt,
  put,
  STRUCK,
  setMarks,
  sizeOf,
  WHOLE_ROW,
} from "../board/board.ts";
import {
  COLUMN_ARROW,
  CURE,
  coveredBy,
  detailOf,
  faceOf,
  GAP,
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

/** In steps along rows and columns. */
export const CURE_REACH = 2;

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

function matchedIn(board: Board, y: number): number {
  return marksIn(board, ACROSS, y) | marksIn(board, DOWN, y);
}

function hittableIn(board: Board, y: number): number {
  return maskOf(board, CURE, y) | blockersIn(board, y);
}

/** Marks the matched cells as struck, and what can be hit beside them. Tells whether that takes in a cure. */
function markMatches(board: Board, rows: number): boolean {
  let cures = 0;
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    const y = firstOf(rest);
    const matched = matchedIn(board, y);
    addMarks(board, STRUCK, y, matched);
    const hittable = hittableIn(board, y);
    if (hittable === 0) continue;
    const beside = matchedIn(board, y - 1) | matchedIn(board, y + 1) | (matched << 1) | (matched >> 1);
    addMarks(board, STRUCK, y, beside & hittable);
    cures |= marksIn(board, STRUCK, y) & maskOf(board, CURE, y);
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

/** What is left of a cure, a spreader or an obstacle once it has been hit. Counts what the hit destroys. */
function afterHit(state: PuzzleState, piece: Piece, x: number, y: number): Piece {
  if (piece === CURE) return GAP;
  if (faceOf(piece) === SPREADER) {
    state.spreadersCleared++;
    return coveredBy(piece);
  }
  if (detailOf(piece) > 1) return withDetail(OBSTACLE, detailOf(piece) - 1);
  state.obstaclesBroken++;
  return obstacleAt(state.setup, x, y).leaves;
}

function reportCleared(board: Board, y: number, cells: number, report: Wave): void {
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const x = firstOf(rest);
    report.cleared.push({ at: [x, y], colour: pieceAt(board, x, y) });
  }
}

function hit(state: PuzzleState, x: number, y: number, report: Wave | undefined): void {
  const piece = pieceAt(state.board, x, y);
  const after = afterHit(state, piece, x, y);
  put(state.board, x, y, after);
  report?.hits.push({
    at: [x, y],
    before: describePiece(state.setup, piece, x, y),
    after: describePiece(state.setup, after, x, y),
  });
}

/**
 * The one place where tiles are removed, be it by a match, an arrow, a booster or the bonus. It visits each
 * marked cell in and beside `markedRows` once, so nothing is hit twice in a wave and what a hit reveals
 * survives. Returns how many colours it removed.
 */
export function strike(state: PuzzleState, markedRows: number, report: Wave | undefined): number {
  const { board } = state;
  let rows = (markedRows | (markedRows << 1) | (markedRows >> 1)) & everyRow(board);
  if (markMatches(board, rows)) {
    markCured(board, report);
    rows = everyRow(board);
  }
  let removed = 0;
  for (; rows !== 0; rows &= rows - 1) {
    const y = firstOf(rows);
    const struck = marksIn(board, STRUCK, y);
    if (struck === 0) continue;
    const colours = struck & coloursIn(board, y);
    if (report) reportCleared(board, y, colours, report);
    clearColours(board, y, colours);
    removed += sizeOf(colours);
    for (let rest = struck & hittableIn(board, y); rest !== 0; rest &= rest - 1) {
      hit(state, firstOf(rest), y, report);
    }
    setMarks(board, STRUCK, y, 0);
  }
  return removed;
}
