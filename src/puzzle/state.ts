import * as z from "zod";
import { type Random, unknownLuck } from "../core/random.ts";
import type { Outcome } from "../core/rules.ts";
import { type Board, cloneBoard, countOf, pointsWith } from "./board/board.ts";
import { COLLECTIBLE, faceOf, OBSTACLE } from "./board/pieces.ts";
import { newParty, type Party } from "./party/party.ts";
import { obstacleAt, type PuzzleSetup } from "./setup.ts";

export const OUTCOMES = {
  cleared: { won: true, reason: "spreaders cleared" },
  goalsMet: { won: true, reason: "goals met" },
  scored: { won: true, reason: "score reached" },
  outOfMoves: { won: false, reason: "out of moves" },
  dead: { won: false, reason: "no moves" },
  gaveUp: { won: false, reason: "gave up" },
} as const;

const countsOf = <Count extends z.ZodType>(count: Count) =>
  z.object({
    movesUsed: count,
    score: count,
    collected: count,
    obstaclesBroken: count,
    spreadersCleared: count,
  });

/** What a game counts. A count listed here is in the state's type, starts at 0, and is saved and restored. */
export const countsSchema = countsOf(z.int().min(0));

type Counts = z.infer<typeof countsSchema>;

const NOTHING_COUNTED: Counts = countsOf(z.int().default(0)).parse({});

/** Read the board through `cellAt`. How many spreaders there are is never stored: see `spreaderCount`. */
export interface PuzzleState extends Counts {
  readonly setup: PuzzleSetup;
  readonly board: Board;
  random: Random;
  /** Collectibles that have yet to enter from the top for the target to be within reach. */
  collectiblesDue: number;
  outcome: Outcome | undefined;
  /** Present if the setup has one. */
  party: Party | undefined;
}

export function collectiblesDue(setup: PuzzleSetup, board: Board, collected: number): number {
  let due = setup.level.collectibleTarget - collected - countOf(board, COLLECTIBLE);
  for (const at of pointsWith(board, OBSTACLE)) {
    if (faceOf(obstacleAt(setup, ...at).leaves) === COLLECTIBLE) due--;
  }
  return Math.max(0, due);
}

/**
 * Every state is built here, and the compiler lets it leave out no field. Spreading the counts would give
 * states different shapes, which slows every rule that reads one.
 */
const stateOf = (
  setup: PuzzleSetup,
  board: Board,
  random: Random,
  counts: Counts,
  collectiblesDue: number,
  outcome: Outcome | undefined,
  party: Party | undefined,
): Required<PuzzleState> => {
  const { movesUsed, score, collected, obstaclesBroken, spreadersCleared } = counts;
  return {
    setup,
    board,
    random,
    movesUsed,
    score,
    collected,
    obstaclesBroken,
    spreadersCleared,
    collectiblesDue,
    outcome,
    party,
  };
};

/** A game on this board: by default, one about to begin. */
export function newState(
  setup: PuzzleSetup,
  board: Board,
  random: Random,
  counts = NOTHING_COUNTED,
  outcome?: Outcome,
  party = setup.party && newParty(setup.party),
): PuzzleState {
  return stateOf(
    setup,
    board,
    random,
    counts,
    collectiblesDue(setup, board, counts.collected),
    outcome,
    party,
  );
}

const copyWith = (state: PuzzleState, board: Board, random: Random, setup = state.setup): PuzzleState => {
  return stateOf(setup, board, random, state, state.collectiblesDue, state.outcome, state.party);
};

export function cloneState(state: PuzzleState): PuzzleState {
  return copyWith(state, cloneBoard(state.board), state.random.clone());
}

/** A clone that overwrites a `spare` board of the same level, which costs far less than a new one. */
export function cloneOnto(spare: Board, state: PuzzleState): PuzzleState {
  spare.words.set(state.board.words);
  return copyWith(state, spare, state.random.clone());
}

/** A clone whose win plays no bonus: for looking ahead, where a long one would only cost time. */
export function withoutBonus(state: PuzzleState): PuzzleState {
  return copyWith(state, cloneBoard(state.board), state.random.clone(), { ...state.setup, bonus: false });
}

export function viewState(state: PuzzleState): PuzzleState {
  return copyWith(state, state.board, unknownLuck());
}
