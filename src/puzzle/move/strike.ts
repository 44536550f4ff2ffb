import { manhattan } from "../../core/grid.ts";
import { BAND, firstOf, movedDown, movedLeft, movedRight, movedUp, withoutFirst } from "../board/bits.ts";
import {
  ACROSS,
  addMark,
  addMarks,
  arrowsIn,
  type Board,
  blockersIn,
  cellsIn,
  clearColours,
  coloursIn,
  columnOf,
  DOWN,
  matchedIn,
  pieceIn,
  placeOf,
  pointOf,
  pointsWhere,
  pointsWith,
  put,
  STRUCK,
  setMarks,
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
  for (let band = 0; band < board.places; ) {
    const struck = cellsIn(board, STRUCK, band) & arrowsIn(board, band);
    if (struck === 0) {
      band += BAND;
      continue;
    }
    const place = band + firstOf(struck);
    const x = columnOf(board, place);
    const arrow = pieceIn(board, place);
    put(board, place, GAP);
    report?.fired.push({ at: pointOf(board, place), arrow: arrowOf(arrow) });
    if (arrow !== COLUMN_ARROW) addMarks(board, STRUCK, band, ((1 << board.stride) - 1) << (place - x));
    if (arrow === ROW_ARROW) continue;
    for (let each = 0; each < board.places; each += BAND)
      addMarks(board, STRUCK, each, board.firstColumn << x);
    band = 0;
  }
}

const struckCuresIn = (board: Board, band: number): number =>
  cellsIn(board, STRUCK, band) & cellsIn(board, CURE, band);

function besideMatchesIn(board: Board, band: number): number {
  const matched = matchedIn(board, band);
  return (
    movedLeft(matched, board.firstColumn) |
    movedRight(matched, board.firstColumn) |
    movedDown(matched, matchedIn(board, band - BAND), board.stride) |
    movedUp(matched, matchedIn(board, band + BAND), board.stride)
  );
}

/** Marks as struck what can be hit beside a match. Tells whether any cure is struck. */
const markBesideMatches = (board: Board): boolean => {
  let cures = 0;
  for (let band = 0; band < board.places; band += BAND) {
    const hittable =
      cellsIn(board, CURE, band) | cellsIn(board, OBSTACLE, band) | cellsIn(board, SPREADER, band);
    if (hittable === 0) continue;
    addMarks(board, STRUCK, band, besideMatchesIn(board, band) & hittable);
    cures |= struckCuresIn(board, band);
  }
  return cures !== 0;
};

function markCured(board: Board, report: Wave | undefined): void {
  const spreaders = pointsWith(board, SPREADER);
  for (const from of pointsWhere(board, struckCuresIn)) {
    for (const to of spreaders) {
      if (manhattan(from, to) > CURE_REACH) continue;
      addMark(board, STRUCK, placeOf(board, ...to));
      report?.cured.push({ from, to });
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

function reportCleared(board: Board, band: number, cells: number, report: Wave): void {
  for (let rest = cells; rest !== 0; rest = withoutFirst(rest)) {
    const place = band + firstOf(rest);
    report.cleared.push({ at: pointOf(board, place), colour: pieceIn(board, place) });
  }
}

function hit(state: PuzzleState, place: number, report: Wave | undefined): void {
  const at = pointOf(state.board, place);
  const piece = pieceIn(state.board, place);
  const after = afterHit(state, piece, at[0], at[1]);
  put(state.board, place, after);
  report?.hits.push({
    at,
    before: describePiece(state.setup, piece, ...at),
    after: describePiece(state.setup, after, ...at),
  });
}

function hitAll(state: PuzzleState, band: number, cells: number, report: Wave | undefined): void {
  for (
    let rest = cells & (cellsIn(state.board, CURE, band) | blockersIn(state.board, band));
    rest !== 0;
    rest = withoutFirst(rest)
  ) {
    hit(state, band + firstOf(rest), report);
  }
}

/** Marks as struck what the matches reach: the cures and blockers beside them, and what those cures cure. */
export function markReached(board: Board, report: Wave | undefined): void {
  if (markBesideMatches(board)) markCured(board, report);
}

/**
 * The one place where tiles are removed, be it by a match, an arrow, a booster or the bonus. It visits each
 * matched or struck cell once, so nothing is hit twice in a wave and what a hit reveals survives. Returns how many
 * colours it removed.
 */
export const strike = (state: PuzzleState, report: Wave | undefined): number => {
  const { board } = state;
  let removed = 0;
  for (let band = 0; band < board.places; band += BAND) {
    const struck = cellsIn(board, STRUCK, band) | cellsIn(board, ACROSS, band) | cellsIn(board, DOWN, band);
    if (struck === 0) continue;
    const colours = struck & coloursIn(board, band);
    if (report) reportCleared(board, band, colours, report);
    removed += clearColours(board, band, colours);
    if (struck !== colours) hitAll(state, band, struck ^ colours, report);
    setMarks(board, STRUCK, band, 0);
  }
  return removed;
};
