import type { Random } from "../../core/random.ts";
import { BAND, firstOf, withoutFirst } from "./bits.ts";
import { type Board, cellsIn, cloneBoard, matchedIn, placesWhere, put } from "./board.ts";
import { findMatches, wouldMatch } from "./matches.ts";
import { GAP } from "./pieces.ts";
import { findMoves } from "./swaps.ts";

// A move needs only three cells alike, so a layout that allows one gets it in about one deal of 43 at worst.
const DEALS = 1000;
const REPAIRS = 30;
const DRAWS = 12;

/** Exactly `1 + below(random, colours)`, in two halves so that no tile waits for floating point. */
export const anyColour = (random: Random, colours: number): number => {
  const draw = random.next();
  const low = Math.imul(draw & 0xffff, colours) >>> 16;
  return 1 + ((Math.imul(draw >>> 16, colours) + low) >>> 16);
};

/** A colour for an empty cell: one that makes no match, if a few draws can find it. */
export const drawColour = (board: Board, place: number, colours: number, random: Random): number => {
  for (let draw = 1; ; draw++) {
    const colour = anyColour(random, colours);
    if (draw === DRAWS || !wouldMatch(board, place, colour)) return colour;
  }
};

function fillGaps(board: Board, colours: number, random: Random): void {
  for (let band = 0; band < board.places; band += BAND) {
    for (let gaps = cellsIn(board, GAP, band); gaps !== 0; gaps = withoutFirst(gaps)) {
      const place = band + firstOf(gaps);
      put(board, place, drawColour(board, place, colours, random));
    }
  }
}

/** Takes back the dealt tiles that stand in a match, and tells whether there were any. */
function takeBackMatches(board: Board, layout: Board): boolean {
  if (!findMatches(board)) return false;
  const dealt = placesWhere(board, (_, band) => matchedIn(board, band) & cellsIn(layout, GAP, band));
  for (const place of dealt) put(board, place, GAP);
  return dealt.length > 0;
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
