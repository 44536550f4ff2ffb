import { contains, type Point } from "../core/grid.ts";
import {
  cellsIn,
  countOf,
  IMMUNE,
  isMarked,
  pieceAt,
  placeOf,
  pointsWhere,
  pointsWith,
} from "./board/board.ts";
import { COLLECTIBLE, faceOf, GAP, HOLE, isLoose, SPREADER } from "./board/pieces.ts";
import type { Level } from "./level.ts";
import type { PuzzleState } from "./state.ts";

/** The multiples of a level's target score that earn a second and a third star. */
export const STAR_MULTIPLES = { two: 1.5, three: 2 };

/** The share of its moves that a win must leave to earn three stars at any score. */
export const THREE_STAR_SHARE = 0.5;

const UNBREAKABLE = [HOLE, GAP, COLLECTIBLE];

/** The figures that goals are judged by. */
export interface Tally {
  readonly score: number;
  readonly movesLeft: number;
  readonly spreaders: number;
  readonly collected: number;
  readonly obstaclesBroken: number;
}

export type Goal = { readonly met: boolean } & (
  | { readonly kind: "spreaders"; readonly left: number }
  | {
      readonly kind: "collectibles" | "obstacles" | "score";
      readonly reached: number;
      readonly target: number;
    }
);

export interface PuzzleResult {
  readonly won: boolean;
  readonly stars: number;
  readonly score: number;
  readonly movesUsed: number;
  readonly movesLeft: number;
  readonly collected: number;
  readonly obstaclesBroken: number;
  readonly spreadersCleared: number;
  readonly spreadersLeft: number;
}

export function movesLeft(state: PuzzleState): number {
  return state.setup.level.maxMoves - state.movesUsed;
}

export function spreaderCount(state: PuzzleState): number {
  return countOf(state.board, SPREADER);
}

export function spreaderCells(state: PuzzleState): Point[] {
  return pointsWith(state.board, SPREADER);
}

export function isImmune({ setup: { board } }: PuzzleState, at: Point): boolean {
  return contains(board, at) && isMarked(board, IMMUNE, placeOf(board, ...at));
}

/** Whether the cell holds something that can be swapped. */
export function canMove({ board }: PuzzleState, at: Point): boolean {
  return contains(board, at) && isLoose(pieceAt(board, ...at));
}

/** Whether a hammer or a bomb has any effect on the cell. */
export function canBreak({ board }: PuzzleState, at: Point): boolean {
  return contains(board, at) && !UNBREAKABLE.includes(faceOf(pieceAt(board, ...at)));
}

/** Some cell that a booster can be used on, by which to ask whether one can be used at all. */
export function anyBreakable(state: PuzzleState): Point {
  return (
    pointsWhere(state.board, (board, band) => ~cellsIn(board, HOLE, band)).find((at) =>
      canBreak(state, at),
    ) ?? [0, 0]
  );
}

export function tallyOf(state: PuzzleState): Tally {
  const { score, collected, obstaclesBroken } = state;
  return { score, movesLeft: movesLeft(state), spreaders: spreaderCount(state), collected, obstaclesBroken };
}

/** All that must be met to win. */
export function goalsOf(state: PuzzleState): Goal[] {
  return goalsAt(state.setup.level, tallyOf(state));
}

/** The goals as they stand at a tally, such as an event's. */
export function goalsAt(level: Level, tally: Tally): Goal[] {
  if (level.spreaderTarget) return [{ kind: "spreaders", left: tally.spreaders, met: tally.spreaders === 0 }];
  const targets = [
    { kind: "collectibles", reached: tally.collected, target: level.collectibleTarget } as const,
    { kind: "obstacles", reached: tally.obstaclesBroken, target: level.obstacleTarget } as const,
  ].filter(({ target }) => target > 0);
  const score = { kind: "score", reached: tally.score, target: level.targetScore } as const;
  return (targets.length > 0 ? targets : [score]).map((goal) => ({
    ...goal,
    met: goal.reached >= goal.target,
  }));
}

/** The scores at which a win earns its second and its third star. */
export function starScores({ targetScore }: Level): { two: number; three: number } {
  return { two: Math.ceil(STAR_MULTIPLES.two * targetScore), three: STAR_MULTIPLES.three * targetScore };
}

/** The last move on which a win leaves enough moves for three stars. */
export function threeStarMove({ maxMoves }: Level): number {
  return Math.floor(maxMoves * (1 - THREE_STAR_SHARE));
}

/** 0 unless the level is won. */
export function starsOf(state: PuzzleState): number {
  if (!state.outcome?.won) return 0;
  const { two, three } = starScores(state.setup.level);
  if (state.score >= three || state.movesUsed <= threeStarMove(state.setup.level)) return 3;
  return state.score >= two ? 2 : 1;
}

export function puzzleResult(state: PuzzleState): PuzzleResult {
  const { score, movesUsed, collected, obstaclesBroken, spreadersCleared } = state;
  return {
    won: state.outcome?.won ?? false,
    stars: starsOf(state),
    score,
    movesUsed,
    movesLeft: movesLeft(state),
    collected,
    obstaclesBroken,
    spreadersCleared,
    spreadersLeft: spreaderCount(state),
  };
}
