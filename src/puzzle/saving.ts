import * as z from "zod";
import type { Json } from "../core/json.ts";
import { randomSchema } from "../core/random.ts";
import { findMoves } from "./board/swaps.ts";
import { boardFromWords, wordsOf } from "./notation.ts";
import type { PuzzleSetup } from "./setup.ts";
import { collectiblesDue, freshState, OUTCOMES, type PuzzleState } from "./state.ts";

const count = z.int().min(0);

const savedSchema = z.object({
  board: z.array(z.array(z.string())),
  random: randomSchema,
  movesUsed: count,
  score: count,
  collected: count,
  obstaclesBroken: count,
  spreadersCleared: count,
  ending: z.enum(Object.values(OUTCOMES).map(({ reason }) => reason)).nullable(),
});

export function serialize(state: PuzzleState): Json {
  return {
    board: wordsOf(state),
    random: state.random.getState(),
    movesUsed: state.movesUsed,
    score: state.score,
    collected: state.collected,
    obstaclesBroken: state.obstaclesBroken,
    spreadersCleared: state.spreadersCleared,
    ending: state.outcome?.reason ?? null,
  };
}

export function restore(json: unknown, setup: PuzzleSetup): PuzzleState {
  const { board: words, random, ending, ...tally } = savedSchema.parse(json);
  const board = boardFromWords(words, setup);
  const outcome = Object.values(OUTCOMES).find(({ reason }) => reason === ending);
  const movesLeft = setup.level.maxMoves - tally.movesUsed;
  if (movesLeft < 0) throw new Error("More moves are used than the level has");
  if (!outcome && (movesLeft === 0 || !findMoves(board))) throw new Error("An unfinished level has no move");
  return Object.assign(freshState(setup, board, random), tally, {
    collectiblesDue: collectiblesDue(setup, board, tally.collected),
    outcome,
  });
}
