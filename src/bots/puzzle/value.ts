import { firstOf, sizeOf } from "../../puzzle/board/bits.ts";
import type { Board } from "../../puzzle/board/board.ts";
import { countOf, maskOf, pieceAt } from "../../puzzle/board/board.ts";
import { COLLECTIBLE, detailOf, OBSTACLE, SPREADER } from "../../puzzle/board/pieces.ts";
import { movesLeft, spreaderCount } from "../../puzzle/queries.ts";
import type { PuzzleState } from "../../puzzle/state.ts";

function hitsLeft(board: Board): number {
  let hits = 0;
  for (let y = 0; y < board.height; y++) {
    for (let rest = maskOf(board, OBSTACLE, y); rest !== 0; rest &= rest - 1) {
      hits += detailOf(pieceAt(board, firstOf(rest), y));
    }
  }
  return hits;
}

/** Cracks count too, or nothing would tell a first hit on a rock from a wasted move. */
function obstacleProgress({ board, setup, obstaclesBroken }: PuzzleState): number {
  const { obstacleTarget } = setup.level;
  if (obstaclesBroken >= obstacleTarget) return 1;
  const cracked = 1 - hitsLeft(board) / Math.max(1, hitsLeft(setup.board));
  return (obstaclesBroken / obstacleTarget + cracked) / 2;
}

/** A collectible counts in part for how far it has sunk. Only as many count as are still needed. */
function collectibleProgress({ board, setup, collected }: PuzzleState): number {
  const { collectibleTarget } = setup.level;
  if (collected >= collectibleTarget) return 1;
  let needed = collectibleTarget - collected;
  let depth = 0;
  for (let y = board.height - 1; y > 0 && needed > 0; y--) {
    const counting = Math.min(needed, sizeOf(maskOf(board, COLLECTIBLE, y)));
    depth += counting * y;
    needed -= counting;
  }
  return (collected + depth / board.height) / collectibleTarget;
}

/** In spreaders. Under one, so that a power is worth using on a single spreader. */
const WORTH_OF_A_POWER = 0.8;

/** The spreaders that are left, less those that the charge in hand will see to. */
function spreadersToMatch(state: PuzzleState): number {
  const { party, setup } = state;
  const spreaders = spreaderCount(state);
  if (!party) return spreaders;
  let powers = 0;
  for (const [index, { charge }] of party.allies.entries())
    powers += charge / (setup.party?.allies[index]?.power?.charge ?? 1);
  return Math.max(spreaders / 2, spreaders - WORTH_OF_A_POWER * powers);
}

/** From 0 to 1. */
function progressOf(state: PuzzleState): number {
  const { level, board } = state.setup;
  if (level.spreaderTarget) {
    const atFirst = Math.max(1, countOf(board, SPREADER));
    return atFirst / (atFirst + spreadersToMatch(state));
  }
  if (level.collectibleTarget > 0 && level.obstacleTarget > 0) {
    return (collectibleProgress(state) + obstacleProgress(state)) / 2;
  }
  if (level.collectibleTarget > 0) return collectibleProgress(state);
  if (level.obstacleTarget > 0) return obstacleProgress(state);
  return Math.min(1, state.score / Math.max(1, level.targetScore));
}

/** How well a game stands, from 0 to 1. A win is 0.9 or more, a quick one most; the rest is progress to the goal. */
export function puzzleValue(state: PuzzleState): number {
  if (state.outcome?.won) return 0.9 + (0.1 * movesLeft(state)) / state.setup.level.maxMoves;
  return (state.outcome ? 0.6 : 0.8) * progressOf(state);
}
