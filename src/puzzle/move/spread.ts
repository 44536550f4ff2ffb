import { type Point, pointAt } from "../../core/grid.ts";
import { below, type Random } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import {
  addMarks,
  countOf,
  firstOf,
  has,
  marksIn,
  maskOf,
  PENDING,
  pieceAt,
  put,
  setMarks,
} from "../board/board.ts";
import {
  ageOf,
  coveredBy,
  faceOf,
  graceOf,
  SPREADER,
  spreaderPiece,
  strainIndexOf,
} from "../board/pieces.ts";
import { cellAt } from "../cell.ts";
import type { Placed, PuzzleEvent, Travel } from "../events.ts";
import { type Strain, strainOf } from "../setup.ts";
import type { PuzzleState } from "../state.ts";

/** A spreader's cell and its target's, a byte each, so that finding them builds no objects. */
type Claim = number;

export function endsOf({ board }: PuzzleState, claim: Claim): { from: Point; to: Point } {
  return { from: pointAt(board, claim >> 8), to: pointAt(board, claim & 255) };
}

/** Takes a move off every spreader's grace, and mutates those whose time has come. */
export function age(state: PuzzleState, emit?: Emit<PuzzleEvent>): void {
  const { board, setup } = state;
  const aged: Placed[] | undefined = emit && [];
  for (let y = 0; y < board.height; y++) {
    for (let rest = maskOf(board, SPREADER, y); rest !== 0; rest &= rest - 1) {
      const x = firstOf(rest);
      const piece = pieceAt(board, x, y);
      const { mutatesAfter, mutatesInto } = strainOf(setup, piece);
      if (graceOf(piece) === 0 && mutatesAfter === 0) continue;
      const mutates = ageOf(piece) + 1 === mutatesAfter;
      const strain = mutates ? mutatesInto : strainIndexOf(piece);
      const lived = mutates || mutatesAfter === 0 ? 0 : ageOf(piece) + 1;
      put(board, x, y, spreaderPiece(strain, coveredBy(piece), Math.max(0, graceOf(piece) - 1), lived));
      if (mutates) emit?.({ type: "mutated", at: [x, y], cell: cellAt(state, [x, y]) });
      else aged?.push({ at: [x, y], cell: cellAt(state, [x, y]) });
    }
  }
  if (aged?.length) emit?.({ type: "aged", spreaders: aged });
}

export function canConvert({ board, setup }: PuzzleState, strain: Strain, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x >= board.width || y >= board.height) return false;
  return has(strain.prey, faceOf(pieceAt(board, x, y))) && !has(setup.immune[y] ?? 0, x);
}

/** Every target of every spreader out of grace. With `random`, a one-target kind has made its choice. */
export function claimsOf(state: PuzzleState, random?: Random): Claim[] {
  const { board, setup } = state;
  const claims: Claim[] = [];
  for (let y = 0; y < board.height; y++) {
    for (let rest = maskOf(board, SPREADER, y); rest !== 0; rest &= rest - 1) {
      const x = firstOf(rest);
      const piece = pieceAt(board, x, y);
      if (graceOf(piece) > 0) continue;
      const strain = strainOf(setup, piece);
      const from = y * board.width + x;
      const first = claims.length;
      for (const step of strain.steps) {
        if (!canConvert(state, strain, x + step[0], y + step[1])) continue;
        claims.push((from << 8) | (from + step[1] * board.width + step[0]));
      }
      if (random && strain.kind.oneTarget && claims.length > first) {
        claims[first] = claims[first + below(random, claims.length - first)] ?? 0;
        claims.length = first + 1;
      }
    }
  }
  return claims;
}

/** How many spreaders the cap and the spread limit let be born in one move. */
export function roomToSpread({ board, setup: { level } }: PuzzleState): number {
  const room = Math.max(0, level.maxSpreaders - countOf(board, SPREADER));
  return level.spreadLimit === 0 ? room : Math.min(room, level.spreadLimit);
}

/** One claim a target, the first in reading order, so that being wanted twice makes a cell no likelier to go. */
function distinct({ board }: PuzzleState, claims: Claim[]): Claim[] {
  for (let y = 0; y < board.height; y++) setMarks(board, PENDING, y, 0);
  return claims.filter((claim) => {
    const x = (claim & 255) % board.width;
    const y = ((claim & 255) - x) / board.width;
    if (has(marksIn(board, PENDING, y), x)) return false;
    addMarks(board, PENDING, y, 1 << x);
    return true;
  });
}

function convert(state: PuzzleState, room: number, emit: Emit<PuzzleEvent> | undefined): void {
  const { board, setup, random } = state;
  const claims = distinct(state, claimsOf(state, random));
  const births: Travel[] | undefined = emit && [];
  for (let born = 0; born < room && born < claims.length; born++) {
    const drawn = born + below(random, claims.length - born);
    const { from, to } = endsOf(state, claims[drawn] ?? 0);
    claims[drawn] = claims[born] ?? 0;
    const parent = pieceAt(board, from[0], from[1]);
    const covered = pieceAt(board, to[0], to[1]);
    put(board, to[0], to[1], spreaderPiece(strainIndexOf(parent), covered, strainOf(setup, parent).grace, 0));
    births?.push({ from, to, cell: cellAt(state, to) });
  }
  if (births?.length) emit?.({ type: "spread", births });
}

/** The spreaders' turn, once a move. `heldBack` says that the move destroyed one of them. */
export function spread(state: PuzzleState, heldBack: boolean, emit: Emit<PuzzleEvent> | undefined): void {
  if (countOf(state.board, SPREADER) === 0) return;
  age(state, emit);
  const room = roomToSpread(state);
  if (room === 0) return;
  if (!heldBack) {
    convert(state, room, emit);
  } else if (emit) {
    const ready = [...new Set(claimsOf(state).map((claim) => claim >> 8))];
    if (ready.length > 0)
      emit({ type: "held-back", spreaders: ready.map((cell) => pointAt(state.board, cell)) });
  }
}
