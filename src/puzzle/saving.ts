import * as z from "zod";
import type { Json } from "../core/json.ts";
import { randomSchema } from "../core/random.ts";
import { findMoves } from "./board/swaps.ts";
import { boardFromWords, wordsOf } from "./notation.ts";
import { fitsSetup, partySchema } from "./party/party.ts";
import type { PuzzleSetup } from "./setup.ts";
import { countsSchema, newState, OUTCOMES, type PuzzleState } from "./state.ts";

const savedSchema = z.object({
  board: z.array(z.array(z.string())),
  random: randomSchema,
  ...countsSchema.shape,
  ending: z.enum(Object.values(OUTCOMES).map(({ reason }) => reason)).nullable(),
  party: partySchema.optional(),
});

export function serialize(state: PuzzleState): Json {
  return {
    board: wordsOf(state),
    random: state.random.getState(),
    ...countsSchema.parse(state),
    ending: state.outcome?.reason ?? null,
    party: state.party,
  } satisfies Record<keyof typeof savedSchema.shape, Json | undefined>;
}

export function restore(json: unknown, setup: PuzzleSetup): PuzzleState {
  const { board: words, random, ending, party, ...counts } = savedSchema.parse(json);
  const board = boardFromWords(words, setup);
  const outcome = Object.values(OUTCOMES).find(({ reason }) => reason === ending);
  const movesLeft = setup.level.maxMoves - counts.movesUsed;
  if (movesLeft < 0) throw new Error("More moves are used than the level has");
  if (!outcome && (movesLeft === 0 || !findMoves(board))) throw new Error("An unfinished level has no move");
  if (!fitsSetup(party, setup.party)) throw new Error("The saved squads are not those of this level");
  return newState(setup, board, random, counts, outcome, party);
}
