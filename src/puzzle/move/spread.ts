import { below, type Random } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { BAND, bandOf, firstOf, has, withoutFirst } from "../board/bits.ts";
import {
  type Board,
  cellsIn,
  coloursIn,
  columnOf,
  IMMUNE,
  maskOf,
  PENDING,
  pieceIn,
  placeOf,
  pointOf,
  put,
  removeMark,
  rowOf,
  setMarks,
} from "../board/board.ts";
import { ageOf, coveredBy, GAP, graceOf, SPREADER, spreaderPiece, typeIndexOf } from "../board/pieces.ts";
import { cellAt, travel } from "../cell.ts";
import type { Placed, PuzzleEvent, Travel } from "../events.ts";
import type { Level } from "../level.ts";
import { woundAllies } from "../party/changes.ts";
import { spreaderTypeOf } from "../setup.ts";
import type { PuzzleState } from "../state.ts";

/** A spreader's place and its target's, eight bits each, so that finding them builds no objects. */
type Claim = number;

const claimOf = (source: number, target: number): Claim => (source << 8) | target;
const sourceOf = (claim: Claim): number => claim >> 8;
const targetOf = (claim: Claim): number => claim & 255;

/** Takes a move off every spreader's grace, and mutates those whose time has come. Returns how many there are. */
export const age = (state: PuzzleState, emit?: Emit<PuzzleEvent>): number => {
  let spreaders = 0;
  const { board, setup } = state;
  const aged: Placed[] | undefined = emit && [];
  for (let band = 0; band < board.places; band += BAND) {
    for (let rest = cellsIn(board, SPREADER, band); rest !== 0; rest = withoutFirst(rest)) {
      const place = band + firstOf(rest);
      const piece = pieceIn(board, place);
      spreaders++;
      const { mutatesAfter, mutatesInto } = spreaderTypeOf(setup, piece);
      if (graceOf(piece) === 0 && mutatesAfter === 0) continue;
      const mutates = ageOf(piece) + 1 === mutatesAfter;
      const spreaderType = mutates ? mutatesInto : typeIndexOf(piece);
      const lived = mutates || mutatesAfter === 0 ? 0 : ageOf(piece) + 1;
      put(
        board,
        place,
        spreaderPiece(spreaderType, coveredBy(piece), Math.max(0, graceOf(piece) - 1), lived),
      );
      if (!emit) continue;
      const at = pointOf(board, place);
      if (mutates) emit({ type: "mutated", at, cell: cellAt(state, at) });
      else aged?.push({ at, cell: cellAt(state, at) });
    }
  }
  if (aged?.length) emit?.({ type: "aged", spreaders: aged });
  return spreaders;
};

/** The cells of a band that a spreader may take: colours and gaps that are not immune. */
function convertibleIn({ board, setup }: PuzzleState, band: number): number {
  return (coloursIn(board, band) | cellsIn(board, GAP, band)) & ~cellsIn(setup.board, IMMUNE, band);
}

export function isConvertible(state: PuzzleState, place: number): boolean {
  return has(convertibleIn(state, bandOf(place)), place);
}

/** Every target of every spreader out of grace. With `random`, a one-target kind has made its choice. */
function claimsOf(state: PuzzleState, random?: Random): Claim[] {
  const { board, setup } = state;
  for (let band = 0; band < board.places; band += BAND)
    setMarks(board, PENDING, band, convertibleIn(state, band));
  const claims: Claim[] = [];
  let count = 0;
  for (let band = 0; band < board.places; band += BAND) {
    for (let rest = cellsIn(board, SPREADER, band); rest !== 0; rest = withoutFirst(rest)) {
      const place = band + firstOf(rest);
      const piece = pieceIn(board, place);
      if (graceOf(piece) > 0) continue;
      const { steps, onlyColours, oneTarget } = spreaderTypeOf(setup, piece);
      const x = columnOf(board, place);
      const y = rowOf(board, place);
      const first = count;
      for (const { right, down } of steps) {
        const target = place + placeOf(board, right, down);
        // Beyond the edge no cell is marked, so this needs no bounds.
        const open = (maskOf(board, PENDING, y + down) >> (x + right)) & 1;
        if (onlyColours && open && !onlyColours.includes(pieceIn(board, target))) continue;
        // Written first and then counted or not, which spares a branch.
        claims[count] = claimOf(place, target);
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
    const target = targetOf(claim);
    claims[kept] = claim;
    kept += (cellsIn(board, PENDING, bandOf(target)) >> target) & 1;
    removeMark(board, PENDING, target);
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
    const parent = pieceIn(board, from);
    const { grace } = spreaderTypeOf(setup, parent);
    put(board, to, spreaderPiece(typeIndexOf(parent), pieceIn(board, to), grace, 0));
    births?.push(travel(state, from, to));
  }
  if (births?.length) emit?.({ type: "spread", births });
  if (state.party) woundAllies(state, Math.min(room, targets), emit);
}

/** The spreaders' turn, once a move. `heldBack` says that the move destroyed one of them. */
export const spread = (state: PuzzleState, heldBack: boolean, emit: Emit<PuzzleEvent> | undefined): void => {
  const spreaders = age(state, emit);
  const room = spreaders && roomToSpread(state.setup.level, spreaders);
  if (room === 0) return;
  if (!heldBack) {
    convert(state, room, emit);
  } else if (emit) {
    const ready = [...new Set(claimsOf(state).map(sourceOf))].map((place) => pointOf(state.board, place));
    if (ready.length > 0) emit({ type: "held_back", spreaders: ready });
  }
};
