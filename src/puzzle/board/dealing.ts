import { below, type Random } from "../../core/random.ts";
import { ACROSS, type Board, cloneBoard, DOWN, firstOf, marksIn, maskOf, put } from "./board.ts";
import { findMatches, wouldMatch } from "./matches.ts";
import { GAP } from "./pieces.ts";
import { findMoves } from "./swaps.ts";

// A move needs only three cells alike, so a layout that allows one gets it in about one deal of 43 at worst.
const DEALS = 1000;
const REPAIRS = 30;
const DRAWS = 12;

/** A colour for an empty cell: one that makes no match, if a few draws can find it. */
export function drawColour(board: Board, x: number, y: number, colours: number, random: Random): number {
  for (let draw = 1; ; draw++) {
    const colour = 1 + below(random, colours);
    if (draw === DRAWS || !wouldMatch(board, x, y, colour)) return colour;
  }
}

function fillGaps(board: Board, colours: number, random: Random): void {
  for (let y = 0; y < board.height; y++) {
    for (let gaps = maskOf(board, GAP, y); gaps !== 0; gaps &= gaps - 1) {
      const x = firstOf(gaps);
      put(board, x, y, drawColour(board, x, y, colours, random));
    }
  }
}

/** Takes back the dealt tiles that stand in a match, and tells whether there were any. */
function takeBackMatches(board: Board, layout: Board): boolean {
  if (findMatches(board) === 0) return false;
  let any = false;
  for (let y = 0; y < board.height; y++) {
    const dealt = (marksIn(board, ACROSS, y) | marksIn(board, DOWN, y)) & maskOf(layout, GAP, y);
    for (let rest = dealt; rest !== 0; rest &= rest - 1) put(board, firstOf(rest), y, GAP);
    any ||= dealt !== 0;
  }
  return any;
}

/** A board with a move, and no match that the layout does not force. Nothing if the layout allows no move. */
export function dealOpening(layout: Board, colours: number, random: Random): Board | undefined {
  for (let deal = 0; deal < DEALS; deal++) {
    const board = cloneBoard(layout);
    fillGaps(board, colours, random);
    for (let repair = 0; repair < REPAIRS && takeBackMatches(board, layout); repair++) {
      fillGaps(board, colours, random);
    }
    if (findMoves(board)) return board;
  }
  return undefined;
}
