import { shuffled } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import { type Board, cloneBoard, coloursIn, pieceIn, placesWhere, put } from "../board/board.ts";
import { drawColour } from "../board/dealing.ts";
import { findMatches, wouldMatch } from "../board/matches.ts";
import { GAP } from "../board/pieces.ts";
import { findMoves } from "../board/swaps.ts";
import { travel } from "../cell.ts";
import type { PuzzleEvent } from "../events.ts";
import type { PuzzleState } from "../state.ts";

const TRIES = 100;

/** Deals the board's own tiles onto `mixed`, passing over one that would match. Returns where each came from. */
function rearrange({ board, random }: PuzzleState, mixed: Board, places: readonly number[]): number[] {
  const bag = shuffled(random, places);
  return places.map((place) => {
    const fitting = bag.findLastIndex((from) => !wouldMatch(mixed, place, pieceIn(board, from)));
    // It is nearly always the last, and `pop` is many times faster than `splice`.
    const from = required(fitting === bag.length - 1 ? bag.pop() : bag.splice(fitting, 1)[0], "tile");
    put(mixed, place, pieceIn(board, from));
    return from;
  });
}

function redraw({ setup, random }: PuzzleState, mixed: Board, places: readonly number[]): readonly number[] {
  for (const place of places) put(mixed, place, drawColour(mixed, place, setup.level.colours, random));
  return places;
}

/** Mixes the colours into a board with a move and no match. If it cannot, it says so and leaves the board be. */
export function reshuffle(state: PuzzleState, emit?: Emit<PuzzleEvent>): boolean {
  const places = placesWhere(state.board, coloursIn);
  const mixed = cloneBoard(state.board);
  for (let attempt = 0; attempt < 2 * TRIES; attempt++) {
    const redrawn = attempt >= TRIES;
    for (const place of places) put(mixed, place, GAP);
    const origins = (redrawn ? redraw : rearrange)(state, mixed, places);
    if (findMatches(mixed) || !findMoves(mixed)) continue;
    state.board.words.set(mixed.words);
    emit?.({
      type: "shuffled",
      redrawn,
      tiles: places.map((to, index) => travel(state, origins[index] ?? to, to)),
    });
    return true;
  }
  return false;
}
