import { type Point, samePoint } from "../../core/grid.ts";
import { below, type Random } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import {
  type Board,
  coloursIn,
  firstOf,
  marksIn,
  maskOf,
  PENDING,
  pieceAt,
  put,
  setMarks,
} from "../board/board.ts";
import { ageOf, coveredBy, GAP, graceOf, SPREADER, spreaderPiece, typeIndexOf } from "../board/pieces.ts";
import { cellAt } from "../cell.ts";
import type { Placed, PuzzleEvent, Travel } from "../events.ts";
import type { Level } from "../level.ts";
import { spreaderTypeOf } from "../setup.ts";
import type { PuzzleState } from "../state.ts";

/** A spreader's column and row and its target's, four bits each, so that finding them builds no objects. */
type Claim = number;

const claimOf = (fromX: number, fromY: number, x: number, y: number): Claim =>
  (fromX << 12) | (fromY << 8) | (x << 4) | y;

const sourceOf = (claim: Claim): Point => [claim >> 12, (claim >> 8) & 15];
const targetOf = (claim: Claim): Point => [(claim >> 4) & 15, claim & 15];

/** Takes a move off every spreader's grace, and mutates those whose time has come. Returns how many there are. */
export function age(state: PuzzleState, emit?: Emit<PuzzleEvent>): number {
  let spreaders = 0;
  const { board, setup } = state;
  const aged: Placed[] | undefined = emit && [];
  for (let y = 0; y < board.height; y++) {
    for (let rest = maskOf(board, SPREADER, y); rest !== 0; rest &= rest - 1) {
      const x = firstOf(rest);
      const piece = pieceAt(board, x, y);
      spreaders++;
      const { mutatesAfter, mutatesInto } = spreaderTypeOf(setup, piece);
      if (graceOf(piece) === 0 && mutatesAfter === 0) continue;
      const mutates = ageOf(piece) + 1 === mutatesAfter;
      const spreaderType = mutates ? mutatesInto : typeIndexOf(piece);
      const lived = mutates || mutatesAfter === 0 ? 0 : ageOf(piece) + 1;
      put(board, x, y, spreaderPiece(spreaderType, coveredBy(piece), Math.max(0, graceOf(piece) - 1), lived));
      if (mutates) emit?.({ type: "mutated", at: [x, y], cell: cellAt(state, [x, y]) });
      else aged?.push({ at: [x, y], cell: cellAt(state, [x, y]) });
    }
  }
  if (aged?.length) emit?.({ type: "aged", spreaders: aged });
  return spreaders;
}

/** The cells of a row that a spreader may take: colours and gaps that are not immune. */
export function convertibleIn({ board, setup }: PuzzleState, y: number): number {
  return (coloursIn(board, y) | maskOf(board, GAP, y)) & ~(setup.immune[y] ?? 0);
}

/** Every target of every spreader out of grace. With `random`, a one-target kind has made its choice. */
function claimsOf(state: PuzzleState, random?: Random): Claim[] {
  const { board, setup } = state;
  for (let y = 0; y < board.height; y++) setMarks(board, PENDING, y, convertibleIn(state, y));
  const claims: Claim[] = [];
  let count = 0;
  for (let y = 0; y < board.height; y++) {
    for (let rest = maskOf(board, SPREADER, y); rest !== 0; rest &= rest - 1) {
      const x = firstOf(rest);
      const piece = pieceAt(board, x, y);
      if (graceOf(piece) > 0) continue;
      const { steps, onlyColours, oneTarget } = spreaderTypeOf(setup, piece);
      const first = count;
      for (const { right, down } of steps) {
        // Beyond the edge no cell is marked, so this needs no bounds.
        const open = (marksIn(board, PENDING, y + down) >> (x + right)) & 1;
        if (onlyColours && open && !onlyColours.includes(pieceAt(board, x + right, y + down))) continue;
        // Written first and then counted or not, which spares a branch.
        claims[count] = claimOf(x, y, x + right, y + down);
        count += open;
      }
      if (random && oneTarget && count > first) {
        claims[first] = claims[first + below(random, count - first)] ?? 0;
        count = first + 1;
      }
    }
  }
  while (claims.length > count) claims.pop();
  return claims;
}

/** How many spreaders the cap and the spread limit let be born in one move. */
export function roomToSpread(level: Level, spreaders: number): number {
  const room = Math.max(0, level.maxSpreaders - spreaders);
  return level.spreadLimit === 0 ? room : Math.min(room, level.spreadLimit);
}

/**
 * Moves the first claim on each target to the front, and counts them: being wanted twice makes a cell no
 * likelier to go. It uses up the marks that `claimsOf` left.
 */
function keepDistinct(board: Board, claims: Claim[]): number {
  let kept = 0;
  for (const claim of claims) {
    const x = (claim >> 4) & 15;
    const y = claim & 15;
    const unclaimed = marksIn(board, PENDING, y);
    claims[kept] = claim;
    kept += (unclaimed >> x) & 1;
    setMarks(board, PENDING, y, unclaimed & ~(1 << x));
  }
  return kept;
}

function convert(state: PuzzleState, room: number, emit: Emit<PuzzleEvent> | undefined): void {
  const { board, setup, random } = state;
  const claims = claimsOf(state, random);
  const targets = keepDistinct(board, claims);
  const births: Travel[] | undefined = emit && [];
  for (let born = 0; born < room && born < targets; born++) {
    const drawn = born + below(random, targets - born);
    const from = sourceOf(claims[drawn] ?? 0);
    const to = targetOf(claims[drawn] ?? 0);
    claims[drawn] = claims[born] ?? 0;
    const parent = pieceAt(board, from[0], from[1]);
    const covered = pieceAt(board, to[0], to[1]);
    put(
      board,
      to[0],
      to[1],
      spreaderPiece(typeIndexOf(parent), covered, spreaderTypeOf(setup, parent).grace, 0),
    );
    births?.push({ from, to, cell: cellAt(state, to) });
  }
  if (births?.length) emit?.({ type: "spread", births });
}

/** The spreaders' turn, once a move. `heldBack` says that the move destroyed one of them. */
export function spread(state: PuzzleState, heldBack: boolean, emit: Emit<PuzzleEvent> | undefined): void {
  const spreaders = age(state, emit);
  const room = roomToSpread(state.setup.level, spreaders);
  if (spreaders === 0 || room === 0) return;
  if (!heldBack) {
    convert(state, room, emit);
  } else if (emit) {
    const sources = claimsOf(state).map(sourceOf);
    const ready = sources.filter((at, index) => sources.findIndex((other) => samePoint(at, other)) === index);
    if (ready.length > 0) emit({ type: "held_back", spreaders: ready });
  }
}
